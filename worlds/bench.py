"""All that one request over a socket works with, brought up to date, and the one way to save what it changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.news import publish_on_commit
from grammar import prepared
from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.worlds import Changes
from grammar.queries import speaker_of
from grammar.replicas import language_of
from worlds.language.dialogue import Dialogue, Draft, Turn
from worlds.live import LiveBuild
from worlds.models import Build, Seat, Step, StepKind

Result = TypeVar("Result")

ATTEMPTS = 10
ROW_BYTES = 200
"""What loading a step costs beyond its changes, counted as so many more bytes of them."""


class LostRaceError(Exception):
    """Another connection changed the build or the seat first. Nothing was saved, and the request can be run again."""


def settling_races(request: Callable[[], Result]) -> Result:
    for _ in range(ATTEMPTS):
        with suppress(LostRaceError):
            return request()
    raise Refusal("busy", "Others keep changing this build at the same moment. Try again.")


class Bench:
    def __init__(self, seat: Seat, live: LiveBuild, language: Language) -> None:
        self.seat = seat
        self.build = seat.build
        self.community = seat.build.community
        self.user_id = seat.user_id
        self.live = live
        self.world = live.world_of(seat.user_id)
        self.world.situate({"timezone": seat.user.timezone})
        self.language = language
        self.speaker = speaker_of(seat.user, seat.build.embargo)
        self.dialogue = Dialogue[int](
            settings.LIMITS,
            drafts=msgspec.convert(seat.drafts, list[Draft[int]]),
            undone=msgspec.convert(seat.undone, list[Turn[int]]),
        )
        self._unsaved: list[tuple[Step, Changes]] = []

    @property
    def next_version(self) -> int:
        return self.live.version + len(self._unsaved) + 1

    def recall(self, turns: int) -> None:
        """Give the dialogue its latest turns. Outside a definition they are kept only as step rows."""
        if not self.dialogue.drafts:
            latest = _latest_standing(turns)(self.build.pk, self.user_id) if turns else []
            self.dialogue.history = [Turn(words, (version,)) for words, version in reversed(latest)]

    def apply(self, kind: StepKind, words: str, changes: Changes) -> Step:
        """Change the world in memory. Unless `saving` then succeeds, the change is taken back."""
        step = Step(build=self.build, version=self.next_version, builder_id=self.user_id, kind=kind, words=words)
        inverse = self.world.apply(changes)
        self._unsaved.append((step, inverse))
        step.changes = msgspec.json.encode(changes.to_json()).decode()
        step.inverse = msgspec.json.encode(inverse.to_json()).decode()
        return step

    @contextmanager
    def saving(self) -> Iterator[None]:
        """One transaction for the applied steps, the dialogue, and whatever the caller writes inside it."""
        steps = [step for step, _ in self._unsaved]
        version, revision = self.live.version + len(steps), self.seat.revision + 1
        with transaction.atomic():
            if steps:
                self._save_steps(steps)
            drafts, undone = msgspec.to_builtins([self.dialogue.drafts, self.dialogue.undone])
            if not _revise_seat(self.seat.pk, self.seat.revision, drafts, undone):
                raise LostRaceError
            yield
            hint = {"type": "build.changed", "version": version, "user": self.user_id, "revision": revision}
            publish_on_commit(self.build.group, hint)
        self.live.version, self.seat.revision = version, revision
        self._unsaved.clear()

    def discard_unsaved(self) -> None:
        while self._unsaved:
            self.world.apply(self._unsaved.pop()[1])

    def _save_steps(self, steps: Sequence[Step]) -> None:
        size = sum(ROW_BYTES + len(step.changes) for step in steps)
        if not _advance_build(self.build.pk, self.live.version, steps[-1].version, size, timezone.now()):
            raise LostRaceError
        prepared.insert(steps)


@cache
def _latest_standing(turns: int) -> Callable[[int, int], list[tuple[str, int]]]:
    def steps(build_id: int, user_id: int) -> QuerySet[Step, tuple[str, int]]:
        standing = Step.objects.filter(build=build_id, builder=user_id, stands=True).order_by("-version")
        return standing.values_list("words", "version")[:turns]

    return prepared.select(steps)


@prepared.update
def _revise_seat(seat_id: int, revision: int, drafts: list[Any], undone: list[Any]) -> prepared.Change:
    values = {"drafts": drafts, "undone": undone, "revision": revision + 1}
    return Seat.objects.filter(pk=seat_id, revision=revision), values


@prepared.update
def _advance_build(build_id: int, version: int, new_version: int, size: int, now: datetime) -> prepared.Change:
    values = {"version": new_version, "bytes_until_checkpoint": F("bytes_until_checkpoint") - size, "updated_at": now}
    return Build.objects.filter(pk=build_id, version=version), values


def usable_seat(build_id: int, user_id: int) -> Seat:
    """With its user, build and community: this one query says whether anything in memory is out of date."""
    for seat in _usable_seats(build_id, user_id):
        return seat
    raise Seat.DoesNotExist


@prepared.select
def _usable_seats(build_id: int, user_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.usable().select_related("build__community", "build__embargo", "user")
    return seats.filter(build=build_id, user=user_id)


@contextmanager
def bench_at(seat: Seat, live: LiveBuild) -> Iterator[Bench]:
    language = language_of(seat.build.community)
    with live.current(seat.build):
        bench = Bench(seat, live, language)
        try:
            yield bench
        finally:
            bench.discard_unsaved()
