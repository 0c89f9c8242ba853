"""Who may do what in a contest."""

from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from contests.models import Board, Contest, Entrant, Round, Scoring
from contests.rows import rows_of
from grammar.models import Membership, Role
from grammar.roles import role_of


class Part:
    """One person's part in one contest. A bar is the reason why they may not do something, or None if they may."""

    def __init__(self, user: User, contest: Contest) -> None:
        self._user, self._contest = user, contest
        self._role = role_of(user, contest.community)
        self._passed: dict[int, bool] = {}

    @cached_property
    def entrant(self) -> Entrant | None:
        return self._contest.entrants.filter(user=self._user).first()

    @cached_property
    def judges(self) -> bool:
        return self._role is not None and self._contest.judges.filter(pk=self._user.pk).exists()

    @property
    def runs(self) -> bool:
        """The community's owners run it too, so that it outlives its organiser."""
        needed = Role.ORGANISER if self._user.pk == self._contest.organiser_id else Role.OWNER
        return self._role is not None and self._role.includes(needed) and self.entrant is None

    @property
    def competes(self) -> bool:
        return self.entrant is not None and self._bar is None

    @property
    def bar_to_joining(self) -> str | None:
        if self.runs or self._user.pk == self._contest.organiser_id:
            return "Those who run a contest cannot enter it."
        return "Judges cannot enter." if self.judges else self._bar

    def bar_to_entering(self, round: Round) -> str | None:
        if self._bar or self.entrant is None:
            return self.bar_to_joining or "Join the contest first."
        if self.entrant.joined_at >= round.ends_at:
            return "You joined after this round ended."
        if round.requires is None:
            return None
        if round.requires not in self._passed:
            self._passed[round.requires] = self.entrant.pk in _passing(round)
        return None if self._passed[round.requires] else f"It is for those who pass round {round.requires}."

    def bar_to_voting(self, round: Round) -> str | None:
        if round.scoring == Scoring.JUDGES:
            return "The judges alone decide this round."
        if self._bar or round.open_vote:
            return self._bar
        return self.bar_to_entering(round) and "Only this round's entrants can vote."

    def marks(self, round: Round) -> bool:
        return round.scoring != Scoring.VOTES and self.judges

    @property
    def _bar(self) -> str | None:
        if self._role is None:
            if self._user.memberships.filter(community=self._contest.community_id, banned=True).exists():
                return "You are banned from this contest's community, and take no part in it while the ban lasts."
            return "Only members of its community can take part in this contest."
        if self.entrant and self.entrant.disqualified:
            return f"You were disqualified from this contest: {self.entrant.reason}"
        return None


def refuse_if(bar: str | None) -> None:
    if bar:
        raise PermissionDenied(bar)


def require_running(user: User, contest: Contest) -> None:
    if not Part(user, contest).runs:
        raise PermissionDenied("Only the contest's organiser can do that.")


def banned_from(contest: Contest, person: str = "user") -> Exists:
    """For rows that name a person in that field: whether the contest's community has banned them."""
    return Exists(Membership.objects.filter(community=contest.community_id, user=OuterRef(person), banned=True))


def admitted_to(round: Round) -> QuerySet[Entrant]:
    """A ban keeps someone out of the rounds that close while it lasts, and leaves earlier results alone."""
    entrants = Entrant.objects.filter(contest=round.contest_id, disqualified=False, joined_at__lt=round.ends_at)
    entrants = entrants.exclude(pk__in=round.banned) if round.closed else entrants.exclude(banned_from(round.contest))
    return entrants if round.requires is None else entrants.filter(pk__in=_passing(round))


def _passing(round: Round) -> set[int]:
    """Those who passed the round that this one requires: nobody, until that has closed."""
    final = Board.objects.filter(round__contest=round.contest_id, round__number=round.requires or 0, round__closed=True)
    return {row.entrant for board in final for row in rows_of(board) if row.passed}
