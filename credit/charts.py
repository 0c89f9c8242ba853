"""Citations over time, and across rules."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from statistics import mean, median

from django.db.models import Count, TextField
from django.db.models.functions import Cast, Substr

from credit.leaderboards import counted_rules
from grammar.models import Community, Rule
from grammar.periods import Period

MOST_BARS = 100
LEAST_BARS = 12
BAR_HOURS = (1, 6, 24, 7 * 24, 30 * 24, 365 * 24)
_HOUR = timedelta(hours=1)
_EPOCH = datetime.fromtimestamp(0, UTC)


def use_over_time(rule: Rule) -> dict[str, object]:
    """From its first use to its latest, in the narrowest bars of which there are not too many."""
    # Both databases write a time as `2027-01-04 11:...`. TruncHour would have SQLite call Python for every row.
    hour = Substr(Cast("created_at", TextField()), 1, len("2027-01-04 11"))
    counts = rule.citations.counted().values_list(hour, "own").annotate(times=Count("*"))
    uses = [((datetime.fromisoformat(f"{hour}:00Z") - _EPOCH) // _HOUR, own, times) for hour, own, times in counts]
    if not uses:
        return {"hours": BAR_HOURS[0], "bars": []}
    first, last = min(uses)[0], max(uses)[0]
    width = next((hours for hours in BAR_HOURS if last - first < hours * MOST_BARS), BAR_HOURS[-1])
    bars: Counter[tuple[int, bool]] = Counter()
    for number, own, times in uses:
        bars[number // width, own] += times
    shown = range(min(first // width, last // width - LEAST_BARS + 1), last // width + 1)
    return {
        "hours": width,
        "bars": [
            {"at": _EPOCH + bar * width * _HOUR, "citations": bars[bar, False], "own_uses": bars[bar, True]}
            for bar in shown
        ],
    }


def citation_distribution(community: Community, period: Period) -> dict[str, object]:
    """How many rules have 0, 1, 2 to 3, 4 to 7, ... citations."""
    counts = [rule.citations for rule in counted_rules(community, period)]
    cited = [count for count in counts if count]
    bins = Counter(count.bit_length() for count in counts)
    return {
        "rules": len(counts),
        "cited": len(cited),
        "median": median(cited or [0]),
        "mean": mean(cited or [0]),
        "bins": [
            {"least": 2**bits // 2, "most": 2**bits - 1, "rules": bins[bits]}
            for bits in range(max(bins, default=-1) + 1)
        ],
    }
