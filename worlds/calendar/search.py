"""Looking events up: by when they start and by their words through the indexes, and by anything else one by one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import NamedTuple, TypeAlias

from grammar.engine.limits import Budget
from worlds.calendar.entries import DAY_SECONDS, Event, in_utc
from worlds.calendar.store import Store
from worlds.calendar.texts import folded
from worlds.calendar.zones import Zones

Span: TypeAlias = tuple[float, float]
"""From a moment, up to but not including another."""

HORIZON_DAYS = 366
"""How far a series with no end in sight is followed, when a command sets no last day."""
STEPS_PER_EVENT = 30

_EARLIEST, _LATEST = -12e9, 223e9
"""Just outside the years that an event may fall in."""


class Mention(NamedTuple):
    """Some of an event's fields, and `folded` phrases of which one of them must contain one."""

    fields: tuple[str, ...]
    phrases: frozenset[str]

    def is_in(self, event: Event) -> bool:
        for field in self.fields:
            for text in event.attendees if field == "attendee" else (getattr(event, field),):
                whole = folded(text)
                for phrase in self.phrases:
                    if phrase in whole:
                        return True
        return False


@dataclass(frozen=True, slots=True)
class Query:
    spans: tuple[Span, ...] = ((-inf, inf),)
    """An event must start in one of these."""
    mentions: tuple[Mention, ...] = ()
    tests: tuple[Callable[[Event], bool], ...] = ()

    def __and__(self, other: Query) -> Query:
        spans = {(max(a, c), min(b, d)) for a, b in self.spans for c, d in other.spans if max(a, c) < min(b, d)}
        return Query(tuple(sorted(spans)), self.mentions + other.mentions, self.tests + other.tests)

    def admits(self, event: Event) -> bool:
        return (
            any(low <= event.start < high for low, high in self.spans)
            and all(mention.is_in(event) for mention in self.mentions)
            and all(test(event) for test in self.tests)
        )


def starting(low: float = -inf, high: float = inf) -> Query:
    return Query(((low, high),))


def passing(test: Callable[[Event], bool]) -> Query:
    return Query(tests=(test,))


class Found(NamedTuple):
    events: list[Event]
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
        events = list(self.find((low - 2 * DAY_SECONDS, high)).events)
        for uid in self.store.sprawling:
            longest = max(item.seconds for item in self.store.entries[uid].items)
            if longest > DAY_SECONDS:
                events += self._events(uid, low - longest - DAY_SECONDS, low - 2 * DAY_SECONDS)
        return sorted((event for event in events if event.end > low or event.start >= low), key=chronological)

    def _look(self, low: float, high: float, mentions: tuple[Mention, ...]) -> Found:
        store = self.store
        uids: Iterable[str] = {*store.brief_between(*_walls(low, high)), *store.sprawling}
        for mention in mentions:
            uids = {uid for phrase in mention.phrases for uid in store.texts.owners(phrase)}.intersection(uids)
        found = Found([], {})
        for uid in uids:
            end = high
            if high == inf and (entry := store.entries[uid]).rule and entry.main:
                begins = entry.main.start.replace(tzinfo=self.zones.home).timestamp()
                horizon = max(low, self._now, begins) + HORIZON_DAYS * DAY_SECONDS
                if entry.until is None or entry.until > in_utc(horizon + HORIZON_DAYS * DAY_SECONDS):
                    end = found.horizons[uid] = horizon
            events = self._events(uid, low, end)
            found.events.extend(event for event in events if all(mention.is_in(event) for mention in mentions))
        return found

    def _events(self, uid: str, low: float, high: float) -> list[Event]:
        entry, (first, last) = self.store.entries[uid], _walls(low, high)
        if entry.rule and entry.main:  # Paid for beforehand, so that a span of centuries is refused and not followed.
            days = (min(last, entry.until or last) - max(first, entry.main.start)).days
            self._budget.spend(max(days, 0) * (STEPS_PER_EVENT * 24 if "HOUR" in entry.rule else 4))
        events = [event for event in entry.events(uid, first, last, self.zones) if low <= event.start < high]
        self._budget.spend(STEPS_PER_EVENT * (1 + len(events)) + len(entry.overrides))
        return events


def chronological(event: Event) -> tuple[int, int, str, str]:
    return event.start, event.end, event.title, event.id


def _walls(low: float, high: float) -> tuple[datetime, datetime]:
    """Wall times that take in a span, in whatever zone."""
    return in_utc(max(low - DAY_SECONDS, _EARLIEST)), in_utc(min(high + DAY_SECONDS, _LATEST))
