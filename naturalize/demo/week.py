"""The story: a language grows, the study's contest is played to its end, and a second one is left running."""

from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from itertools import cycle
from random import Random
from string import Template
from typing import Any

from django.utils import timezone

from accounts.friends import befriend
from accounts.models import User
from contests import entering, organising, voting
from contests.api.plans import ContestPlanSerializer
from contests.boards import refresh_all
from contests.models import Contest, Entry, Phase, Round
from contests.presets import DAY, PRESETS, STUDY_THEMES
from contests.schedule import settle
from contests.standings import entries_in
from gallery.services import like, publish, remix
from grammar.embargoes import share_held_back
from grammar.models import Community
from grammar.moderation.rules import report_rule
from naturalize.demo import material
from naturalize.demo.players import Player
from worlds.live import world_json
from worlds.models import Build
from worlds.services import create_build

LENGTH = timedelta(days=5)
NOT_YET = timedelta(days=30)
"""Rounds are planned this far ahead and then hurried on, so that a running service's clock never ends one early."""


class Week:
    def __init__(
        self, community: Community, organiser: User, builders: Sequence[User], wait: Callable[[timedelta], None]
    ) -> None:
        self._community, self._organiser, self._builders, self._wait = community, organiser, builders, wait
        self._chance = Random(0)
        self._colours = cycle(material.COLOURS)
        self._finished: list[Build] = []

    def play(self) -> Iterator[str]:
        """Says what it is about to do."""
        yield "Teaching phrases"
        self._first_steps()
        self._teach()
        yield "Playing the study's contest"
        self._study()
        yield "Filling the gallery"
        self._show_off()
        yield "Starting another contest"
        self._open_contest()

    def _first_steps(self) -> None:
        wishes = cycle(material.WISHES)
        for user, neighbour in zip(self._builders, [*self._builders[1:], self._organiser], strict=True):
            befriend(neighbour, user=user)
            befriend(user, user=neighbour)
            player = self._at(user, "First steps")
            player.says(*self._varied(material.FIRST_STEPS))
            player.wishes(next(wishes))
            player.wishes(next(wishes))
        self._wait(DAY / 2)

    def _teach(self) -> None:
        teachers = cycle(self._builders[index] for index in (0, 1, 0, 2, 1, 0, 3, 2, 1, 4))
        for (phrase, steps), user in zip(material.LESSONS.items(), teachers, strict=False):
            self._at(user, phrase.capitalize()).teaches(phrase, "{" + "; ".join(steps) + "}")
        blossom = self._community.rules.filter(pattern="C blossom").latest("pk")
        report_rule(
            blossom, reporter=self._builders[-1], reason="A sample report: is this a duplicate of “C flower N”?"
        )
        self._wait(DAY / 2)

    def _study(self) -> None:
        study = PRESETS[0]
        plans = study.rounds(timezone.now() + NOT_YET)
        plans[0]["target"] = self._target("orchard")
        plans[3]["scoring"] = "both"
        contest = self._contest("The study, again", study.description, plans)
        qualifier, *days, language = contest.rounds.all()
        self._end(qualifier, Phase.UPCOMING)
        self._golf(qualifier, "orchard")
        self._wait(DAY / 2)
        self._end(qualifier, Phase.OPEN)
        self._end(language, Phase.UPCOMING)
        for day in days:
            self._finished += self._themed(day, hours=16)
            self._wait(DAY / 4)
            self._end(day, Phase.VOTING)
        self._end(language, Phase.OPEN)

    def _show_off(self) -> None:
        items = []
        for build in self._chance.sample(self._finished, 12):
            title = build.name.rpartition(" ")[2].capitalize()
            items.append(publish(build, by=build.owner, title=title, listed=True, timelapse=True))
            for fan in self._chance.sample(self._builders, self._chance.randint(1, 5)):
                if fan != build.owner:
                    like(items[-1], by=fan)
        remixer = next(user for user in self._builders if user != items[0].author)
        player = Player(remixer, remix(items[0], by=remixer), self._pause)
        player.says("select origin; left 5", "pink tree")
        player.build.refresh_from_db()
        publish(player.build, by=remixer, title=f"{items[0].title} in spring", listed=True, timelapse=True)

    def _open_contest(self) -> None:
        start = timezone.now() + NOT_YET
        times = {"opens_at": start, "ends_at": start + DAY}
        themes = [themes[-1] for themes in STUDY_THEMES]
        plans = [
            {"name": "Word golf", "format": "target", "target": self._target("stairs"), "prizes": ["Glory"], **times},
            {"name": "People's choice", "format": "themed", "categories": themes, "open_vote": True, **times},
            {"name": "Best teacher", "format": "language", **times},
        ]
        plans[1]["closes_at"] = start + 2 * DAY
        contest = self._contest("Open house", "It is running now: join, beat the shortest entry, and vote.", plans)
        golf, choice, language = contest.rounds.all()
        for round in (golf, language):
            self._end(round, Phase.UPCOMING)
        self._golf(golf, "stairs")
        self._themed(choice, hours=2)
        refresh_all(contest)

    def _contest(self, name: str, description: str, rounds: list[dict[str, Any]]) -> Contest:
        judges = [self._organiser.username] if any("scoring" in plan for plan in rounds) else []
        form = ContestPlanSerializer(
            data={"name": name, "description": description, "rounds": rounds, "judges": judges}
        )
        form.is_valid(raise_exception=True)
        contest = organising.create_contest(self._community, self._organiser, **form.validated_data)
        for user in self._builders:
            entering.join(contest, user)
        return contest

    def _target(self, name: str) -> Any:
        part, times = material.TARGETS[name]
        player = self._at(self._organiser, f"Target: {name}")
        player.says(f"repeat {times} [{part}]")
        player.build.refresh_from_db()
        return world_json(player.build, self._organiser.pk)["cells"]

    def _golf(self, round: Round, name: str) -> None:
        """Some spell it all out, some teach a phrase, and some think of a loop."""
        part, times = material.TARGETS[name]
        for index, user in enumerate(self._chance.sample(self._builders, len(self._builders))):
            entry, player = self._entering(round, user)
            if index % 3 == 0:
                player.says(*[part] * times)
            elif index % 3 == 1:
                player.teaches(f"{name} piece", part)
                player.says(*[f"{name} piece"] * (times - 1))
            else:
                player.says(*["go home"] * (index > 2), f"repeat {times} [{part}]")
            player.hands_in(entry)

    def _themed(self, round: Round, *, hours: int) -> list[Build]:
        """Plays it as far as the middle of the vote."""
        self._end(round, Phase.UPCOMING)
        builds = []
        for user, theme in zip(self._chance.sample(self._builders, len(self._builders)), cycle(round.categories)):
            entry, player = self._entering(round, user, theme)
            player.says(*self._varied(material.STRUCTURES[theme]))
            player.wishes(self._chance.choice(material.WISHES))
            player.hands_in(entry)
            builds.append(player.build.pk)
            self._wait(timedelta(hours=hours) / len(self._builders))
        self._end(round, Phase.OPEN)
        entries = list(entries_in(round).order_by("entrant"))
        for user in self._builders:
            for theme in round.categories:
                others = [each for each in entries if each.category == theme and each.entrant.user != user]
                voting.vote(others[-1] if self._chance.random() < 0.1 else others[0], user)
        if round.scoring != "votes":
            for entry in entries:
                voting.mark(entry, self._organiser, self._chance.randint(5, 10))
        return list(Build.objects.filter(pk__in=builds).order_by("pk"))

    def _end(self, round: Round, phase: Phase) -> None:
        self._pause()
        organising.end_phase(round, self._organiser, phase)
        settle(round.contest_id)
        share_held_back()

    def _entering(self, round: Round, user: User, category: str = "") -> tuple[Entry, Player]:
        entry = entering.begin_entry(round, user, category)
        assert entry.build is not None
        return entry, Player(user, entry.build, self._pause)

    def _at(self, user: User, name: str) -> Player:
        return Player(user, create_build(self._community, owner=user, name=name), self._pause)

    def _varied(self, lines: Sequence[str]) -> list[str]:
        values = {"a": next(self._colours), "b": self._chance.choice(material.STONES), "n": self._chance.randint(3, 5)}
        return [Template(line).substitute(values) for line in lines]

    def _pause(self) -> None:
        self._wait(timedelta(seconds=self._chance.randint(20, 200)))
