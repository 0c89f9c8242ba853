"""Contests follow citations, bans and their community's settings, without `grammar` knowing of them."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from contests.boards import mark_stale, tell_watchers
from contests.models import Format, Round
from contests.schedule import take_tally
from grammar import prepared
from grammar.citations import citations_changed, citations_flipping
from grammar.models import Community
from grammar.moderation.bans import ban_changed
from grammar.people.services import community_closing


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


@receiver(ban_changed)
def follow_bans(community: Community, user: User, **_: Any) -> None:
    for contest in community.contests.filter(entrants__user=user, rounds__closed=False).distinct():
        for round in contest.rounds.filter(opened=True, closed=False):
            mark_stale(round.pk)
        tell_watchers(contest)


@receiver(community_closing)
def close_to_the_public(community: Community, **_: Any) -> None:
    """Outsiders then see nothing of the community, until an organiser chooses again to show them a contest."""
    community.contests.update(public=False)


@prepared.select
def _language_rounds(user_id: int) -> QuerySet[Round, tuple[int, datetime]]:
    live = Round.objects.filter(format=Format.LANGUAGE, opened=True, closed=False, contest__entrants__user=user_id)
    return live.order_by().values_list("pk", "ends_at")
