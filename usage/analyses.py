"""The paper's analyses of how a community's utterances are understood."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet, Sum

from grammar.models import Community
from grammar.periods import Period
from usage.models import Tally, slot_at, start_of
from usage.tallies import KINDS

MOST_STRETCHES = 48
_SUMS = [Sum(name) for name in (*KINDS, "expressed")]


def tallies_in(community: Community, period: Period) -> QuerySet[Tally]:
    """The period's ends are rounded down to five minutes."""
    tallies = community.tallies.all()
    if period.since:
        tallies = tallies.filter(slot__gte=slot_at(period.since))
    if period.before:
        tallies = tallies.filter(slot__lt=slot_at(period.before))
    return tallies


def timeline(tallies: QuerySet[Tally]) -> dict[str, object]:
    """Stretches hold about equally many utterances, as on the paper's axis, so idle nights take up no room."""
    slots = list(tallies.values_list("slot").annotate(*_SUMS).order_by("slot"))
    total = sum(sum(counts) for _, *counts, _ in slots)
    stretches: dict[int, list[Sequence[Any]]] = {}
    earlier = 0
    for row in slots:
        stretches.setdefault(earlier * MOST_STRETCHES // total, []).append(row)
        earlier += sum(row[1:-1])
    return {
        "total": _figures(slots),
        "stretches": [{"at": start_of(rows[0][0]), **_figures(rows)} for rows in stretches.values()],
    }


def by_person(tallies: QuerySet[Tally]) -> list[dict[str, object]]:
    """Those who said most come first."""
    people = tallies.exclude(user=None).values_list("user__username").annotate(*_SUMS)
    return [{"user": row[0], **_figures([row])} for row in sorted(people, key=lambda row: (-sum(row[1:-1]), row[0]))]


def _figures(rows: Sequence[Sequence[Any]]) -> dict[str, object]:
    """Of rows that hold a key and then the sums."""
    *counts, expressed = (sum(row[column] for row in rows) for column in range(1, len(_SUMS) + 1))
    kinds = dict(zip(KINDS, counts, strict=True))
    exact = kinds["core"] + kinds["taught"]
    return {"utterances": sum(counts), **kinds, "expressiveness": expressed / exact if exact else None}
