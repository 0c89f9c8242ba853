"""The wall-clock times at which a repeating event falls, at a cost that does not grow with the age of the series."""

from bisect import bisect_left, bisect_right
from calendar import isleap, weekday
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice, takewhile
from math import lcm, prod

from dateutil.rrule import rrulestr

MOST_COUNTED = 20_000
MOST_TIMES_A_DAY = 24

_PERIODS = {"HOURLY": timedelta(hours=1), "DAILY": timedelta(days=1), "WEEKLY": timedelta(weeks=1)}
_CYCLIC = {"FREQ", "INTERVAL", "WKST", "BYDAY", "BYHOUR", "BYMINUTE", "BYSECOND"}
_BLOCK = timedelta(days=512)
_EPOCH = datetime.fromisoformat("2000-01-01")
_LAST_YEARS = range(9971, 9900, -1)
"""Started in one of these, dateutil gives up on a rule soon, and yet sees every kind of year first."""


def parts_of(rule: str) -> dict[str, str]:
    return {name: value for name, _, value in (part.partition("=") for part in rule.upper().split(";") if part)}


def rule_of(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def check_rule(rule: str, first: datetime) -> None:
    """Raises ValueError for a rule that is wrong, or that would take too long to follow."""
    parts = parts_of(rule)
    times = prod(len(parts.get(name, "").split(",")) for name in ("BYHOUR", "BYMINUTE", "BYSECOND"))
    if parts.get("FREQ") not in (*_PERIODS, "MONTHLY", "YEARLY"):
        raise ValueError("it must repeat hourly, daily, weekly, monthly or yearly")
    if times > (1 if parts["FREQ"] == "HOURLY" else MOST_TIMES_A_DAY):
        raise ValueError(f"it repeats more than {MOST_TIMES_A_DAY} times a day")
    if not 1 <= int(parts.get("INTERVAL", 1)) <= 1_000:
        raise ValueError("its interval is not from 1 to 1,000")
    alike = next(year for year in _LAST_YEARS if _kind_of(year) == _kind_of(first.year))
    if next(iter(rrulestr(rule, dtstart=first.replace(year=alike))), None) is None:
        raise ValueError("its rule never comes round")


def _kind_of(year: int) -> tuple[bool, int]:
    return isleap(year), weekday(year, 1, 1)


def last_of(rule: str, first: datetime, count: int) -> datetime:
    """When the last of so many occurrences falls. The first always counts, whether or not the rule gives it."""
    if not 1 <= count <= MOST_COUNTED:
        raise ValueError(f"its count is not from 1 to {MOST_COUNTED:,}")
    return max(islice(rrulestr(rule, dtstart=first).xafter(first), count - 1), default=first)


@lru_cache(maxsize=8_192)
def cycle_of(rule: str, first: datetime) -> tuple[timedelta, tuple[datetime, ...]] | None:
    """The whole weeks after which a rule does the same again, and its times until then. None if never."""
    parts = parts_of(rule)
    if parts["FREQ"] not in _PERIODS or not parts.keys() <= _CYCLIC:
        return None
    step, week = _PERIODS[parts["FREQ"]] * int(parts.get("INTERVAL", 1)), _PERIODS["WEEKLY"]
    period = timedelta(seconds=lcm(int(step.total_seconds()), int(week.total_seconds())))
    return period, tuple(takewhile((first + period).__gt__, rrulestr(rule, dtstart=first)))


def times_between(rule: str, first: datetime, low: datetime, high: datetime) -> Iterator[datetime]:
    """In order. Both bounds are included."""
    cycle = cycle_of(rule, first)
    origin, length = (first, cycle[0]) if cycle else (_EPOCH, _BLOCK)
    for block in range((max(low, first) - origin) // length, (high - origin) // length + 1):
        times, shift = (cycle[1], block * length) if cycle else (_block(rule, first, block), timedelta())
        for time in times[bisect_left(times, low - shift) : bisect_right(times, high - shift)]:
            yield time + shift


@lru_cache(maxsize=32_768)
def _block(rule: str, first: datetime, block: int) -> tuple[datetime, ...]:
    low = _EPOCH + block * _BLOCK
    times = rrulestr(rule, dtstart=_advanced(rule, first, low)).xafter(low, inc=True)
    return tuple(takewhile((low + _BLOCK).__gt__, times))


def _advanced(rule: str, first: datetime, target: datetime) -> datetime:
    """A later start for the same series, whole intervals on, whose own period is over before the target."""
    parts = parts_of(rule)
    interval = int(parts.get("INTERVAL", 1))
    if period := _PERIODS.get(parts["FREQ"]):
        return first + max((target - period - first) // (period * interval), 0) * period * interval
    if (first.month, first.day) == (2, 29):
        return first
    return first.replace(year=first.year + max((target.year - 1 - first.year) // interval, 0) * interval)
