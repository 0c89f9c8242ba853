"""Looking events up in a store, by when they start and by their words."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from math import inf
from typing import NamedTuple

from grammar.engine.limits import Budget
from worlds.calendar.entries import DAY_SECONDS, Event, chronological, in_utc
from worlds.calendar.queries import Mention, Query, Span
from worlds.calendar.runs import Run, in_runs
from worlds.calendar.sets import STEPS_PER_EVENT, Events
from worlds.calendar.store import Store
from worlds.calendar.zones import Zones

HORIZON_DAYS = 366
"""How far a series with no end in sight is followed, when a command sets no last day."""

_EARLIEST, _LATEST = -12e9, 223e9
"""Just outside the years that an event may fall in."""


class Found(NamedTuple):
    events: Events
    horizons: dict[str, float]
    """The endless series that were followed only so far."""


class Search:
    """Looks in a store that does not change meanwhile, and remembers what it found."""

    def __init__(self, store: Store, zones: Zones, now: int, budget: Budget) -> None:
        self.store, self.zones = store, zones
        self._now, self._budget = now, budget
        self._found: dict[tuple[Span, tuple[Mention, ...]], Found] = {}

    def find(self, span: Span, mentions: tuple[Mention, ...] = ()) -> Found:
        if (span, mentions) not in self._found:
            self._found[span, mentions] = self._look(*span, mentions)
        return self._found[span, mentions]

    def overlapping(self, low: int, high: int) -> list[Event]:
        """In order, with those that began earlier and are not yet over."""
        events = self.store.singles(self.zones, -inf, high)
        for uid in self.store.series:
            earliest = low - DAY_SECONDS - max(item.seconds for item in self.store.entries[uid].items)
            singles, runs = self._series(uid, earliest, high)
            events += [*singles, *Events(self._budget.spend, (), {uid: runs}).in_order()]
        under_way = (event for event in events if event.end > low or event.start >= low)
        return sorted(under_way, key=chronological)

    def _look(self, low: float, high: float, mentions: tuple[Mention, ...]) -> Found:
        store = self.store
        singles = store.singles(self.zones, low, high)
        self._budget.spend(len(singles))
        series: Iterable[str] = store.series
        for mention in mentions:
            owners = {uid for phrase in mention.phrases for uid in store.texts.owners(phrase)}
            singles, series = [event for event in singles if event.id in owners], owners.intersection(series)
        runs, horizons = {}, {}
        for uid in series:
            end = high
            if high == inf and (entry := store.entries[uid]).rule and entry.main:
                begins = entry.main.start.replace(tzinfo=self.zones.home).timestamp()
                horizon = max(low, self._now, begins) + HORIZON_DAYS * DAY_SECONDS
                if entry.until is None or entry.until > in_utc(horizon + HORIZON_DAYS * DAY_SECONDS):
                    end = horizons[uid] = horizon
            odd, places = self._series(uid, low, end)
            singles += odd
            if places:
                runs[uid] = places
        return Found(Events(self._budget.spend, singles, runs).where(Query(mentions=mentions)), horizons)

    def _series(self, uid: str, low: float, high: float) -> tuple[list[Event], dict[int, Run]]:
        entry, (first, last) = self.store.entries[uid], _walls(low, high)
        if entry.rule and entry.main:  # Paid for beforehand, so that a span of centuries is refused and not followed.
            days = (min(last, entry.until or last) - max(first, entry.main.start)).days
            self._budget.spend(max(days, 0) * (STEPS_PER_EVENT * 24 if "HOUR" in entry.rule else 4))
        singles, runs = in_runs(uid, entry, first, last, self.zones)
        exceptions = len(entry.overrides) + len(entry.skipped)
        self._budget.spend(STEPS_PER_EVENT * (4 + len(singles) + len(runs)) + 4 * exceptions)
        clipped = {place: run.only(starts) for place, run in runs.items() if (starts := run.between(low, high))}
        return [event for event in singles if low <= event.start < high], clipped


@lru_cache(maxsize=64)
def _walls(low: float, high: float) -> tuple[datetime, datetime]:
    """Wall times that take in a span, in whatever zone."""
    return in_utc(max(low - DAY_SECONDS, _EARLIEST)), in_utc(min(high + DAY_SECONDS, _LATEST))
