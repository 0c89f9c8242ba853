"""Votes and judges' marks in a themed round."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from contests.access import Part, refuse_if
from contests.models import Entry, Phase, Round
from contests.schedule import locked
from grammar.engine.errors import Refusal


@transaction.atomic
def vote(entry: Entry, user: User) -> None:
    """It takes the place of the user's other vote in the category."""
    round = _in_voting(entry.round)
    refuse_if(Part(user, round.contest).bar_to_voting(round))
    if entry.entrant.user_id == user.pk:
        raise Refusal("own_entry", "You cannot vote for your own entry.")
    round.votes.update_or_create(category=entry.category, voter=user, defaults={"entry": entry})


@transaction.atomic
def withdraw_vote(entry: Entry, user: User) -> None:
    _in_voting(entry.round)
    entry.votes.filter(voter=user).delete()


@transaction.atomic
def mark(entry: Entry, user: User, value: int) -> None:
    round = _in_voting(entry.round)
    if not Part(user, round.contest).marks(round):
        raise PermissionDenied("Only this round's judges give marks.")
    entry.marks.update_or_create(judge=user, defaults={"value": value})


def _in_voting(round: Round) -> Round:
    round = locked(round)
    if round.phase != Phase.VOTING:
        code = "too_early" if round.phase == Phase.OPEN else "too_late"
        raise Refusal(code, f"“{round.name}” is not taking votes or marks now.")
    return round
