"""Every rank comes from here: counted afresh from citation rows, so that undo and moderation show at once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from operator import attrgetter
from typing import TypeVar

from django.db.models import Count, QuerySet

from accounts.models import User
from grammar.domains import is_private
from grammar.indexes import h_index, ranked
from grammar.models import Citation, Community, Rule, RuleStatus
from grammar.periods import ALL_TIME, Period

AUTHOR_ORDERS = {
    "h_index": attrgetter("h_index", "citations"),
    "reach_index": attrgetter("reach_index", "h_index", "citations"),
    "citations": attrgetter("citations", "h_index"),
}
RULE_ORDERS = {"citations": attrgetter("citations", "people"), "people": attrgetter("people", "citations")}

FLAGGED_FROM_CITATIONS = 5
FLAGGED_FROM_SHARE = 0.75


@dataclass(slots=True)
class RuleStanding:
    id: int
    pattern: str
    author: str | None
    created_at: datetime
    citations: int = 0
    people: int = 0
    rank: int = 0


@dataclass(slots=True)
class AuthorStanding:
    user: str
    h_index: int
    reach_index: int
    citations: int
    rules: int
    rank: int = 0


@dataclass(frozen=True, slots=True)
class FlaggedAuthor:
    user: str
    citations: int
    share: float
    citers: Sequence[Mapping[str, object]]


Standing = TypeVar("Standing", RuleStanding, AuthorStanding)


def rule_standings(community: Community, period: Period = ALL_TIME, sort: str = "citations") -> list[RuleStanding]:
    """The rules that were cited in the period."""
    return _ranked([rule for rule in counted_rules(community, period) if rule.citations], RULE_ORDERS[sort])


def author_standings(community: Community, period: Period = ALL_TIME, sort: str = "h_index") -> list[AuthorStanding]:
    """Those who taught a rule in the period, or had one cited."""
    by_author = defaultdict(list)
    for rule in counted_rules(community, period):
        if rule.author is not None:
            by_author[rule.author].append(rule)
    standings = (
        AuthorStanding(
            user=author,
            h_index=h_index(rule.citations for rule in rules),
            reach_index=h_index(rule.people for rule in rules),
            citations=sum(rule.citations for rule in rules),
            rules=len(rules),
        )
        for author, rules in sorted(by_author.items())
    )
    return _ranked(standings, AUTHOR_ORDERS[sort])


def counted_rules(community: Community, period: Period) -> list[RuleStanding]:
    """The rules that earn credit and were taught or cited in the period, oldest first and not yet ranked."""
    by_rule = _earning_citations(community, period).values_list("rule")
    counts = {rule: counts for rule, *counts in by_rule.annotate(n=Count("*"), by=Count("user", distinct=True))}
    rules = _earning_rules(community).order_by("pk").values_list("pk", "pattern", "author__username", "created_at")
    return [
        RuleStanding(pk, pattern, author, created_at, *counts.get(pk, ()))
        for pk, pattern, author, created_at in rules
        if pk in counts or created_at in period
    ]


def flagged_authors(community: Community, period: Period = ALL_TIME) -> list[FlaggedAuthor]:
    """Those cited mostly by one or two accounts, most cited first. All deleted accounts count as one."""
    if is_private(community):  # A flag would tell who says a phrase, and how often.
        return []
    authors = dict(_earning_rules(community).exclude(author=None).values_list("pk", "author__username"))
    citers: dict[str, Counter[int | None]] = defaultdict(Counter)
    for rule, user, times in _earning_citations(community, period).values_list("rule", "user").annotate(n=Count("*")):
        if rule in authors:
            citers[authors[rule]][user] += times
    leading = {author: counts.most_common(2) for author, counts in citers.items()}
    accounts = User.objects.filter(pk__in={user for pair in leading.values() for user, _ in pair if user})
    names: dict[int | None, str] = dict(accounts.values_list("pk", "username"))
    flagged = []
    for author, pair in leading.items():
        total = citers[author].total()
        share = sum(times for _, times in pair) / total
        if total >= FLAGGED_FROM_CITATIONS and share >= FLAGGED_FROM_SHARE:
            named = [{"user": names.get(user), "citations": times} for user, times in pair]
            flagged.append(FlaggedAuthor(author, total, share, named))
    return sorted(flagged, key=lambda each: (-each.citations, each.user))


def _earning_rules(community: Community) -> QuerySet[Rule]:
    return community.rules.filter(status=RuleStatus.SHARED).exclude(author__is_system=True)


def _earning_citations(community: Community, period: Period) -> QuerySet[Citation]:
    rules = _earning_rules(community).values("pk")
    return Citation.objects.counted().filter(period.holding("created_at"), rule__in=rules, own=False)


def _ranked(standings: Iterable[Standing], merit: Callable[[Standing], tuple[int, ...]]) -> list[Standing]:
    """The greatest merit first."""
    places = ranked(standings, key=lambda standing: [-figure for figure in merit(standing)])
    return [replace(standing, rank=rank) for rank, standing in places]
