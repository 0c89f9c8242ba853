"""What an organiser can do."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.quotas import check_room
from contests.access import require_running
from contests.boards import refresh_all, tell_watchers
from contests.models import Board, Contest, Entrant, Format, Mark, Phase, Round, Target, Vote
from contests.plans import Plan, check_change, check_plans
from contests.schedule import lock, locked
from grammar.audit import audit
from grammar.embargoes import lift
from grammar.engine.errors import Refusal
from grammar.models import Community, Role
from grammar.roles import require, role_of
from worlds.voxels.domain import VOXELS

MOST_CONTESTS = 500
_ENDINGS = {Phase.UPCOMING: "open_round", Phase.OPEN: "end_round", Phase.VOTING: "end_voting"}


@transaction.atomic
def create_contest(
    community: Community, organiser: User, *, rounds: Sequence[Plan], judges: Sequence[User] = (), **details: Any
) -> Contest:
    require(organiser, community, Role.ORGANISER)
    if community.world != VOXELS.name:
        raise Refusal("wrong_world", "Contests are held in voxel communities.")
    advice = "Delete one in which nobody competed, or have someone else organise this one."
    check_room(Contest.objects.filter(organiser=organiser), MOST_CONTESTS, "contests", advice=advice)
    contest = community.contests.create(organiser=organiser, **{"public": community.public, **details})
    _arrange(contest, rounds, judges)
    audit(community, organiser, "create_contest", contest.name)
    return contest


@transaction.atomic
def change_contest(
    contest: Contest, organiser: User, *, rounds: Sequence[Plan], judges: Sequence[User] = (), **details: Any
) -> None:
    require_running(organiser, contest)
    lock(contest)
    Contest.objects.filter(pk=contest.pk).update(**details)
    contest.refresh_from_db()
    _arrange(contest, rounds, judges)
    refresh_all(contest)
    audit(contest.community, organiser, "change_contest", contest.name)
    tell_watchers(contest)


@transaction.atomic
def delete_contest(contest: Contest, organiser: User) -> None:
    require_running(organiser, contest)
    lock(contest)
    opened = contest.rounds.filter(opened=True)
    if opened.exists() and contest.entrants.exists():
        raise Refusal("contest_begun", "People have begun to compete in it, so it stays on record.")
    for round in opened:
        if round.embargo:
            lift(round.embargo)
    audit(contest.community, organiser, "delete_contest", contest.name)
    tell_watchers(contest)
    contest.delete()


@transaction.atomic
def end_phase(round: Round, organiser: User, phase: Phase) -> None:
    """Bring the round's next deadline forward to now. Naming the phase keeps a second click from ending another."""
    require_running(organiser, round.contest)
    round, now = locked(round), timezone.now()
    if round.phase != phase or phase not in _ENDINGS:
        return
    if phase == Phase.UPCOMING:
        required = round.contest.rounds.filter(number=round.requires or 0, closes_at__gt=now).first()
        if required:
            raise Refusal("too_early", f"Close “{required.name}” first: it decides who is admitted.")
        round.opens_at = min(round.opens_at, now)
    elif phase == Phase.OPEN:
        round.ends_at = now
        round.closes_at = round.closes_at if round.format == Format.THEMED else now
    else:
        round.closes_at = now
    round.save()
    audit(round.contest.community, organiser, _ENDINGS[phase], f"{round.contest.name}: {round.name}")
    tell_watchers(round.contest)


@transaction.atomic
def disqualify(entrant: Entrant, organiser: User, *, reason: str) -> None:
    """Every round of the contest, closed or not, is worked out again as if they had never taken part."""
    contest = entrant.contest
    require_running(organiser, contest)
    lock(contest)
    if not contest.entrants.filter(pk=entrant.pk, disqualified=False).update(disqualified=True, reason=reason):
        return
    Vote.objects.filter(round__contest=contest, voter=entrant.user_id or 0).delete()
    refresh_all(contest)
    audit(contest.community, organiser, "disqualify_entrant", contest.name, user=entrant.user, reason=reason)
    tell_watchers(contest)


def _arrange(contest: Contest, plans: Sequence[Plan], judges: Sequence[User]) -> None:
    """A plan replaces the round with its number."""
    check_plans(plans, has_judges=bool(judges))
    rounds = {round.number: round for round in contest.rounds.all()}
    for number, plan in enumerate(plans, 1):
        round = rounds.pop(number, None) or Round(contest=contest, number=number)
        check_change(round, plan)
        for field, value in plan.items():
            if field != "target":
                setattr(round, field, value)
        round.save()
        Board.objects.get_or_create(round=round)
        if not round.opened:
            Target.objects.filter(round=round).delete()
            if plan["target"]:
                Target.objects.create(round=round, cells=plan["target"])
    for round in rounds.values():
        if round.opened:
            raise Refusal("round_begun", f"“{round.name}” has opened, and cannot be removed.")
        round.delete()
    _appoint(contest, judges)


def _appoint(contest: Contest, judges: Sequence[User]) -> None:
    for judge in set(judges) - set(contest.judges.all()):
        if role_of(judge, contest.community) is None:
            raise Refusal("bad_judge", f"{judge.username} is not in this community, and so cannot judge.")
        if contest.entrants.filter(user=judge).exists():
            raise Refusal("bad_judge", f"{judge.username} is an entrant, and so cannot judge.")
    dismissed = contest.judges.exclude(pk__in=[judge.pk for judge in judges])
    still_open = contest.rounds.filter(closes_at__gt=timezone.now())
    Mark.objects.filter(entry__round__in=still_open, judge__in=dismissed).delete()
    contest.judges.set(judges)
