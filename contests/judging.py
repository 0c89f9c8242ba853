"""Judging a submission by running its steps again, from an empty world."""

import logging
from typing import Any, cast

import msgspec
from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.db.models import QuerySet

from contests.boards import mark_stale
from contests.models import Format, Round, Submission, Verdict
from contests.phrasebooks import StoredPhrasebook
from contests.scoring.likeness import Difference, difference
from contests.scoring.words import Command, bill_for
from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from grammar.engine.limits import Limits
from worlds.timelapse import Frame, timelapse_json
from worlds.voxels.changes import VoxelChanges
from worlds.voxels.domain import VOXELS
from worlds.voxels.world import VoxelWorld

logger = logging.getLogger(__name__)

LEASE_SECONDS = 30
QUERIES_OF_WORK = 20
"""All of an entry's steps may take as much work as this many commands at their limit."""


def judge_pending(submissions: QuerySet[Submission]) -> None:
    """Any number of workers may run this at once. The lease only spares them doing the same work."""
    pending = submissions.filter(verdict=Verdict.PENDING)
    for id in list(pending.order_by("pk").values_list("pk", flat=True)):
        one, lease = pending.filter(pk=id), f"judging:{id}"
        if cache.add(lease, True, LEASE_SECONDS):
            try:
                for submission in one.select_related("entry__round", "entry__entrant"):
                    one.update(**_outcome(submission))
                    mark_stale(submission.entry.round_id)
            finally:
                cache.delete(lease)


def compared(world: VoxelWorld, round: Round) -> Difference:
    # A target stays valid even if the site's limits are lowered after it was set.
    target = VoxelWorld.from_json({"cells": round.target.cells}, Limits())
    return difference(world.cells, target.cells, exact_position=round.exact_position)


def _outcome(submission: Submission) -> dict[str, Any]:
    """One that cannot be judged is rejected, so that it never holds up its round. An outage only delays it."""
    try:
        return {"verdict": Verdict.ACCEPTED, **_findings(submission)}
    except Refusal as refusal:
        return {"verdict": Verdict.REJECTED, "reason": refusal.message}
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Could not judge %s", submission)
        return {"verdict": Verdict.REJECTED, "reason": "The server could not judge it. Tell the organiser."}


def _findings(submission: Submission) -> dict[str, Any]:
    round, commands = submission.entry.round, msgspec.json.decode(submission.commands, type=list[Command])
    world, frames = _replayed(commands)
    if not world.cells:
        raise Refusal("empty_entry", "There is nothing in it.")
    targeted = round.format == Format.TARGET
    findings = _cost(submission, commands, world) if targeted else {"picture": VOXELS.thumbnail(world)}
    return {**findings, "timelapse": timelapse_json(frames, VOXELS)}


def _replayed(commands: list[Command]) -> tuple[VoxelWorld, list[Frame]]:
    world, frames = VOXELS.empty_world(settings.LIMITS), []
    work_left, bytes_left = QUERIES_OF_WORK * settings.LIMITS.query_steps, settings.TIMELAPSE_BYTES
    for command in commands:
        budget = settings.LIMITS.budget()
        changes = cast(VoxelChanges, world.trial(budget).run(read(command.formula)))
        world.apply(changes)
        frames.append(Frame(command.words, None, msgspec.json.encode(changes.to_json()).decode()))
        work_left -= budget.steps - budget.left
        bytes_left -= len(frames[-1].changes)
        if work_left < 0 or bytes_left < 0:
            raise Refusal("entry_too_large", "Its steps together do more than the judge will run. Undo the largest.")
    return world, frames


def _cost(submission: Submission, commands: list[Command], world: VoxelWorld) -> dict[str, Any]:
    round = submission.entry.round
    found = compared(world, round)
    if found.size:
        counts = zip(("missing", "extra", "the wrong colour"), map(len, found), strict=True)
        faults = ", ".join(f"{count:,} {fault}" for fault, count in counts if count)
        raise Refusal("not_the_target", f"It is not the target: {faults}.")
    bill = bill_for(commands, StoredPhrasebook(round, submission.entry.entrant.user_id, submission.last_definition))
    if bill.words > (round.word_limit or bill.words):
        raise Refusal("too_many_words", f"It costs {bill.words:,} words, and the limit is {round.word_limit:,}.")
    return {"words": bill.words, "bill": msgspec.to_builtins(bill)}
