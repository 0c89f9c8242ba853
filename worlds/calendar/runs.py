"""A series as runs of occurrences that differ only in their week, so that years of it cost little more than one."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from worlds.calendar.entries import DAY_SECONDS, Entry, Event, as_utc, in_utc, occurrence_id
from worlds.calendar.recurrence import cycle_of
from worlds.calendar.zones import Zones, steady_stretches

WEEK_SECONDS = 7 * DAY_SECONDS
_SHORTEST = timedelta(weeks=4)
"""Over less than this, runs save nothing."""


class Run(NamedTuple):
    """Occurrences with the same length, weekday and time of day on their reader's wall."""

    uid: str
    zone: tzinfo
    """The series' own."""
    like: Event
    starts: Sequence[int]
    """In order."""

    def event(self, start: int) -> Event:
        key = datetime.fromtimestamp(start, self.zone)
        return Event(occurrence_id(self.uid, key), start, start + self.like.end - self.like.start, *self.like[3:])

    def only(self, starts: Sequence[int]) -> Run:
        return Run(self.uid, self.zone, self.like, starts)

    def between(self, low: float, high: float) -> Sequence[int]:
        return self.starts[bisect_left(self.starts, low) : bisect_left(self.starts, high)]


def in_runs(uid: str, entry: Entry, low: datetime, high: datetime, zones: Zones) -> tuple[list[Event], dict[int, Run]]:
    """`entry.events`, as those that are like no others, and runs by their second of the reader's week."""
    main = entry.main
    cycle = cycle_of(entry.rule, main.start) if main and entry.rule and high - low > _SHORTEST else None
    if not main or not cycle or main.cancelled or main.seconds > WEEK_SECONDS or len(entry.patterns(zones)) > 1:
        return list(entry.events(uid, low, high, zones)), {}

    zone, period = zones.named(main.zone), int(cycle[0].total_seconds())
    lowest, highest = as_utc(max(low, main.start)), as_utc(min(high, entry.until or high))
    stretches = list(_stretches(zone, zones.home, lowest, highest, main.seconds))
    odd = {main.start, *entry.extra}
    exceptions = sorted(map(as_utc, {*odd, *entry.skipped, *entry.overrides}))
    starts: dict[int, list[int]] = defaultdict(list)
    for first in map(as_utc, cycle[1]):
        wall = lowest + (first - lowest) % period
        cuts = [each for each in exceptions if not (each - first) % period and each >= wall]
        for end, offset, home_offset in stretches:
            while wall < end:
                stop = min(end, cuts[0]) if cuts else end
                walls = range(wall, stop, period)
                if offset is None:
                    odd.update(map(in_utc, walls))
                elif walls:
                    starts[(wall - offset + home_offset) % WEEK_SECONDS] += range(wall - offset, stop - offset, period)
                wall += period * len(walls)
                if cuts and wall == cuts[0]:
                    wall = cuts.pop(0) + period

    runs = {}
    for place, each in starts.items():
        each.sort()
        like = main.event("", datetime.fromtimestamp(each[0], zone).replace(tzinfo=None), zones, in_series=True)
        runs[place] = Run(uid, zone, like, each)
    return list(entry.events(uid, low, high, zones, among=odd.difference(entry.skipped))), runs


def _stretches(zone: tzinfo, home: tzinfo, low: int, high: int, length: int) -> Iterator[tuple[int, int | None, int]]:
    """Where each ends on the series' wall, and both zones' offsets. None for events that a clock change may touch."""
    for begins, ends, offset, home_offset in steady_stretches(zone, home, low - DAY_SECONDS, high + 9 * DAY_SECONDS):
        yield min(begins + offset, high + 1), None, 0
        yield min(ends + offset - length, high + 1), offset, home_offset
    yield high + 1, None, 0
