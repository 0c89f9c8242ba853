"""Keeps each round's stored standings up to date, and tells those who are watching."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.news import publish_on_commit
from contests.models import Board, Contest, Round
from contests.standings import standings_of
from grammar.queueing import queue

GATHERING_SECONDS = 0.4
"""Changes are gathered for this long, so that a busy round's standings do not take up a whole worker."""
ROWS_PUSHED = 50
LONGEST_UNCHECKED = timedelta(minutes=1)


def mark_stale(round_id: int) -> None:
    """Only after the commit, so that the task which clears the mark is sure to see the change."""

    def mark() -> None:
        fresh = Board.objects.filter(pk=round_id, stale=False)
        # Looking first spares most of a busy round's accepts a write.
        if fresh.exists() and fresh.update(stale=True):
            queue("contests.tasks.refresh_standings", round_id, countdown=GATHERING_SECONDS)

    transaction.on_commit(mark, robust=True)


def boards_due() -> QuerySet[Board]:
    """Those whose message was lost, and those that a crash or a moderator may have left behind unannounced."""
    unchecked = Q(updated_at__lt=timezone.now() - LONGEST_UNCHECKED)
    return Board.objects.filter(Q(stale=True) | unchecked, round__opened=True, round__closed=False)


def refresh(round_id: int, *, unless_closed: bool = False) -> None:
    """Any number may run at once: the last to begin has seen the most, and its rows are the ones kept."""
    board = Board.objects.filter(pk=round_id)
    wanted = board.filter(round__closed=False) if unless_closed else board
    with transaction.atomic():
        if not wanted.update(stale=False, revision=F("revision") + 1):
            return
        revision = board.values_list("revision", flat=True).get()
    round = Round.objects.select_related("contest").get(pk=round_id)
    rows = standings_of(round)
    text = msgspec.json.encode(rows).decode()
    if board.filter(rows_revision__lt=revision).update(rows=text, rows_revision=revision, updated_at=timezone.now()):
        top = {"revision": revision, "count": len(rows), "results": rows[:ROWS_PUSHED]}
        news = msgspec.json.encode({"type": "standings", "round": round.number, **top}).decode()
        publish_on_commit(round.contest.group, {"type": "contest.standings", "text": news})


def refresh_all(contest: Contest) -> None:
    """In order, as one round's results decide who is admitted to a later one."""
    for round_id in contest.rounds.filter(opened=True).values_list("pk", flat=True):
        refresh(round_id)


def tell_watchers(contest: Contest) -> None:
    """That something other than standings has changed."""
    publish_on_commit(contest.group, {"type": "contest.changed"})
