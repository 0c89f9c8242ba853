"""What an entrant can do: join, begin an entry, see how it stands, and hand it in."""

from collections import defaultdict
from itertools import islice
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.quotas import check_room
from contests.access import Part, refuse_if
from contests.boards import mark_stale
from contests.judging import compared
from contests.models import Contest, Entrant, Entry, Format, Phase, Round, Submission, Verdict
from contests.phrasebooks import StoredPhrasebook
from contests.schedule import lock, locked
from contests.scoring.words import Command, bill_for
from grammar.engine.errors import Refusal
from grammar.models import Citation, Definition
from grammar.queueing import queue
from grammar.roles import enrol
from worlds.live import live_build
from worlds.models import Build, StepKind
from worlds.services import create_build
from worlds.voxels.cells import unpack
from worlds.voxels.world import VoxelWorld

MOST_STEPS = 5_000
MOST_WAITING = 3
MOST_SUBMISSIONS = 200
MOST_VOXELS_SHOWN = 20_000


@transaction.atomic
def join(contest: Contest, user: User) -> Entrant:
    lock(contest)
    refuse_if(Part(user, contest).bar_to_joining)
    if not contest.rounds.filter(requires=None, ends_at__gt=timezone.now()).exists():
        raise Refusal("too_late", "Every round that a newcomer could enter has ended.")
    enrol(user, contest.community)
    for round in contest.rounds.filter(format=Format.LANGUAGE, opened=True, closed=False):
        mark_stale(round.pk)
    return contest.entrants.get_or_create(user=user)[0]


@transaction.atomic
def begin_entry(round: Round, user: User, category: str = "") -> Entry:
    """The user's entry, with an empty build if it has none. So to delete its build is to start again."""
    round = _taking_entries(round, user)
    if round.format == Format.LANGUAGE:
        raise Refusal("no_entries", "A language round has no entries: teach phrases, and let others use them.")
    named = {each.casefold(): each for each in round.categories or [""]}.get(category.casefold())
    if named is None:
        choices = ", ".join(round.categories)
        raise Refusal("no_such_category", f"The categories are: {choices}." if choices else "It has no categories.")
    entry, _ = round.entries.get_or_create(entrant=round.contest.entrants.get(user=user), category=named)
    if entry.build is None:
        name = f"{round.name[:55]}: {named or 'my entry'}"
        entry.build = create_build(round.contest.community, owner=user, name=name, embargo=round.embargo)
        entry.save()
    return entry


@transaction.atomic
def submit(entry: Entry, user: User) -> Submission:
    """Copy the steps that stand, for a worker to judge. Handing in the same work twice keeps its first time."""
    now = timezone.now().replace(microsecond=0)
    _taking_entries(entry.round, user)
    # Locked so that the steps are those of one moment.
    build = _build_of(entry, Build.objects.select_for_update(no_key=True))
    source = f"{build.pk}:{build.version}"
    if earlier := entry.submissions.filter(source=source).first():
        return earlier
    if entry.submissions.filter(verdict=Verdict.PENDING).count() >= MOST_WAITING:
        raise Refusal("still_judging", "Your earlier submissions are still being judged. Try again in a moment.")
    check_room(
        entry.submissions.all(), MOST_SUBMISSIONS, "submissions of this entry", advice="The one that counts stands."
    )
    submission = entry.submissions.create(
        source=source,
        commands=msgspec.json.encode(_commands(build)).decode(),
        last_definition=_last_definition(build),
        submitted_at=now,
    )
    queue("contests.tasks.judge_submission", submission.pk)
    return submission


def progress(entry: Entry) -> dict[str, Any]:
    """What the judge would find in a target entry's build now."""
    build = _build_of(entry, Build.objects.all())
    live = live_build(build)
    with live.current(build):
        world = live.world_of(None)
        assert isinstance(world, VoxelWorld)
        found = compared(world, entry.round)
    ghost = {
        kind: [[*unpack(cell), colour] for cell, colour in islice(cells.items(), MOST_VOXELS_SHOWN)]
        for kind, cells in found._asdict().items()
    }
    bill = bill_for(_commands(build), StoredPhrasebook(entry.round, build.owner_id, _last_definition(build)))
    return {"version": build.version, "ghost": ghost, "bill": msgspec.to_builtins(bill)}


def _taking_entries(round: Round, user: User) -> Round:
    round = locked(round)
    refuse_if(Part(user, round.contest).bar_to_entering(round))
    if round.phase == Phase.UPCOMING:
        raise Refusal("too_early", f"“{round.name}” has not opened yet.")
    if round.phase != Phase.OPEN:
        raise Refusal("too_late", f"“{round.name}” has ended, and takes no more entries.")
    return round


def _build_of(entry: Entry, builds: QuerySet[Build]) -> Build:
    if build := builds.filter(pk=entry.build_id or 0).first():
        return build
    raise Refusal("no_build", "This entry's build was deleted. Enter the round again for a new one.")


def _commands(build: Build) -> list[Command]:
    steps = build.steps.filter(stands=True, kind=StepKind.ACCEPT).order_by("version")
    rows = list(steps.values_list("use", "words", "formula", "definition")[: MOST_STEPS + 1])
    if len(rows) > MOST_STEPS:
        raise Refusal("too_many_steps", f"An entry can have {MOST_STEPS:,} steps. Undo some, or start again.")
    cited: defaultdict[object, list[int]] = defaultdict(list)
    for use, rule in Citation.objects.filter(use__in=steps.values("use")).values_list("use", "rule"):
        cited[use].append(rule)
    return [Command(words, formula, tuple(cited[use]), definition) for use, words, formula, definition in rows]


def _last_definition(build: Build) -> int:
    own = Definition.objects.filter(community=build.community_id, author=build.owner_id)
    last: int = own.aggregate(last=Max("pk", default=0))["last"]
    return last
