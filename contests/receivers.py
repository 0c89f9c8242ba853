"""Language rounds follow citations, without `grammar` knowing of contests."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from contests.boards import mark_stale
from contests.models import Format, Round
from contests.schedule import take_tally
from grammar import prepared
from grammar.citations import citations_changed, citations_flipping


@receiver(citations_changed)
def follow_citations(user_id: int, **_: Any) -> None:
    for round_id, _ends_at in _language_rounds(user_id):
        mark_stale(round_id)


@receiver(citations_flipping)
def protect_ended_rounds(user_id: int, **_: Any) -> None:
    """An undo or redo that comes between a round's end and the worker's closing it must not reach the result."""
    for round_id, ends_at in _language_rounds(user_id):
        if ends_at <= timezone.now():
            take_tally(Round.objects.get(pk=round_id))


@prepared.select
def _language_rounds(user_id: int) -> QuerySet[Round, tuple[int, datetime]]:
    live = Round.objects.filter(format=Format.LANGUAGE, opened=True, closed=False, contest__entrants__user=user_id)
    return live.order_by().values_list("pk", "ends_at")
