"""Language rounds follow citations, without `grammar` knowing of contests."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from contests.boards import mark_stale
from contests.models import Board, Format, Round
from contests.schedule import take_tally
from grammar import prepared
from grammar.citations import citations_changed, citations_flipping


@receiver(citations_changed)
def follow_citations(user_id: int, **_: Any) -> None:
    if rounds := [round_id for (round_id,) in _live_language_rounds(user_id)]:
        mark_stale(Board.objects.filter(pk__in=rounds))


@prepared.select
def _live_language_rounds(user_id: int) -> QuerySet[Round, tuple[int]]:
    live = Round.objects.filter(format=Format.LANGUAGE, opened=True, closed=False)
    return live.filter(contest__entrants__user=user_id).values_list("pk")


@receiver(citations_flipping)
def protect_ended_rounds(user_id: int, **_: Any) -> None:
    """An undo or redo that comes between a round's end and the worker's closing it must not reach the result."""
    ended = Round.objects.filter(format=Format.LANGUAGE, closed=False, ends_at__lte=timezone.now())
    for round in ended.filter(contest__entrants__user=user_id):
        take_tally(round)
