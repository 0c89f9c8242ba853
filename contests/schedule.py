"""Opening and closing rounds. Each happens once, however often and however late it is asked for."""

from django.core.cache import cache
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from contests.access import banned_from
from contests.boards import refresh, tell_watchers
from contests.judging import judge_pending
from contests.models import Contest, Format, Mark, Round, Submission, Tally, Target, Verdict
from contests.standings import uses_in
from grammar.embargoes import impose, lift
from grammar.models import RuleStatus
from grammar.queueing import queue


def lock(contest: Contest) -> None:
    """Whatever a deadline applies to takes this first, and only then reads its round and the clock."""
    Contest.objects.select_for_update(no_key=True).get(pk=contest.pk)


def locked(round: Round) -> Round:
    lock(round.contest)
    return round.contest.rounds.get(pk=round.pk)


def rounds_due() -> QuerySet[Round]:
    now = timezone.now()
    return Round.objects.filter(Q(opened=False, opens_at__lte=now) | Q(closes_at__lte=now), closed=False)


def keep_time(contest: Contest) -> None:
    """For requests, which should not have to wait for the next sweep. Closing is slow, so a task does that."""
    due = list(rounds_due().filter(contest=contest))
    for round in due:
        if not round.opened:
            _open(round)
    asked = f"settling:{contest.pk}"
    if any(round.closes_at <= timezone.now() for round in due) and not cache.get(asked):
        cache.set(asked, True, 1)  # Everyone's page asks at once.
        queue("contests.tasks.settle_contest", contest.pk)


def settle(contest_id: int) -> None:
    """Do all that is due, earlier rounds first."""
    for round in rounds_due().filter(contest=contest_id):
        _open(round)
        if round.closes_at <= timezone.now():
            judge_pending(Submission.objects.filter(entry__round=round))
            _close(round)


def take_tally(round: Round) -> None:
    if not Tally.objects.filter(round=round).exists():
        Tally.objects.bulk_create([Tally(round=round, uses=uses_in(round, round.ends_at))], ignore_conflicts=True)


@transaction.atomic
def _open(round: Round) -> None:
    """The target is shown only after this, so nothing that is pinned here can have been made to fit it."""
    round = locked(round)
    if round.opened or timezone.now() < round.opens_at:
        return
    community = round.contest.community
    if round.format != Format.LANGUAGE:
        reason = f"the round “{round.name}” of “{round.contest.name}”"
        round.embargo = impose(community, reason=reason, pin_language=round.format == Format.TARGET)
    if round.format == Format.TARGET:
        shared = community.rules.filter(status=RuleStatus.SHARED).values_list("pk", flat=True)
        Target.objects.filter(round=round).update(free_rules=list(shared))
    round.opened = True
    round.save()
    tell_watchers(round.contest)


@transaction.atomic
def _close(round: Round) -> None:
    round = locked(round)
    awaited = (
        Submission.objects.filter(entry__round=round, verdict=Verdict.PENDING).exists()
        or round.contest.rounds.filter(number=round.requires or 0, closed=False).exists()
    )
    if round.closed or awaited or timezone.now() < round.closes_at:
        return
    if round.format == Format.LANGUAGE:
        take_tally(round)
    _leave_out_the_banned(round)
    round.closed = True
    round.save()
    refresh(round.pk)
    if round.embargo:
        lift(round.embargo)
    tell_watchers(round.contest)


def _leave_out_the_banned(round: Round) -> None:
    """For good, so that neither lifting a ban nor a later one changes a final result."""
    contest = round.contest
    round.banned = list(contest.entrants.filter(banned_from(contest)).values_list("pk", flat=True))
    round.votes.filter(banned_from(contest, "voter")).delete()
    Mark.objects.filter(banned_from(contest, "judge"), entry__round=round).delete()
