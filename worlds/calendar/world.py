"""A calendar as one person sees it: in their time zone, at their moment, with their selection."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

import msgspec

from grammar.engine.domain import Value
from grammar.engine.errors import Refusal
from grammar.engine.limits import Budget, Limits
from grammar.engine.tokens import Token
from worlds.calendar.changes import CalendarChanges, Shown, as_json, between, shown
from worlds.calendar.entries import Entry
from worlds.calendar.lexicon import names_among
from worlds.calendar.outcome import too_many_events
from worlds.calendar.search import Search
from worlds.calendar.situation import Situation
from worlds.calendar.store import Store
from worlds.calendar.trial import CalendarTrial
from worlds.calendar.zones import Zones

LISTED = timedelta(days=60)
"""A calendar's JSON lists the events this far on either side of now."""
LISTING_STEPS = 40_000_000


class CalendarWorld:
    def __init__(self, store: Store, limits: Limits, situation: Situation, selection: Iterable[str] = ()) -> None:
        self.store, self.limits, self.situation = store, limits, situation
        self.selection = tuple(selection)

    @property
    def problems(self) -> Sequence[str]:
        return self.store.remainder.problems

    @property
    def zones(self) -> Zones:
        return Zones(self.situation.zone, self.store.remainder.zones)

    def situate(self, settings: Mapping[str, str]) -> None:
        self.situation = self.situation.under(settings)

    def names(self, tokens: Sequence[Token], text: str) -> Iterable[Value]:
        return names_among(self.store.texts, tokens, text)

    def trial(self, budget: Budget) -> CalendarTrial:
        return CalendarTrial(self.store, self.situation, self.selection, self.limits, budget)

    def apply(self, changes: CalendarChanges) -> CalendarChanges:
        inverse = changes.reversed({uid: self.store.entries.get(uid) for uid in changes.entries}, self.selection)
        if changes.remainder:
            inverse = msgspec.structs.replace(inverse, remainder=self.store.remainder)
            self.store.put_remainder(changes.remainder)
        for uid, entry in changes.entries.items():
            self.store.put(uid, entry)
        self.selection = changes.selected
        return inverse

    def undoing(self, changes: CalendarChanges, inverse: CalendarChanges) -> CalendarChanges:
        held = self.store.entries
        entries = {uid: was for uid, was in inverse.entries.items() if held.get(uid) == changes.entries.get(uid)}
        return msgspec.structs.replace(inverse, entries=entries)

    def receiving(self, other: CalendarWorld) -> CalendarChanges:
        """An entry takes the place of one with its UID. A series is told of as its first event."""
        held, wall = self.store.entries, self.situation.wall()
        entries = {uid: entry for uid, entry in other.store.entries.items() if held.get(uid) != entry}
        if len(held.keys() | entries.keys()) > self.limits.events:
            raise too_many_events(self.limits)
        remainder = self.store.remainder.joined(other.store.remainder)
        zones = Zones(wall.zone, remainder.zones)

        def first_of(uid: str, entry: Entry) -> Shown:
            item = entry.items[0]
            return shown(item.event(uid, item.start, zones, in_series=entry.is_series), wall)

        before = {uid: first_of(uid, held[uid]) for uid in entries if uid in held}
        after = {uid: first_of(uid, entry) for uid, entry in entries.items()}
        return msgspec.structs.replace(between(before, after, {**entries}, ()), remainder=remainder)

    def selection_json(self) -> list[Any]:
        return list(self.selection)

    def with_selection(self, selection: Any) -> CalendarWorld:
        return CalendarWorld(self.store, self.limits, self.situation, selection)

    def events_between(self, first: date, end: date) -> list[Shown]:
        """Those under way on any day from the first, up to but not including the end."""
        wall = self.situation.wall()
        search = Search(self.store, self.zones, wall.now, Budget(LISTING_STEPS))
        return [shown(event, wall) for event in search.overlapping(wall.at(first), wall.at(end))]

    def to_json(self) -> dict[str, Any]:
        today, problems = self.situation.wall().today, [*self.problems]
        try:
            events = self.events_between(today - LISTED, today + LISTED + timedelta(days=1))
        except Refusal:  # The calendar must still open, if only for the import to be undone.
            events, problems = [], [*problems, "There are too many events around today to list them."]
        return {"events": as_json(events), "selected": self.selection_json(), "problems": problems}

    def saved(self) -> dict[str, Any]:
        entries, remainder = as_json(self.store.entries), as_json(self.store.remainder)
        return {"entries": entries, "remainder": remainder, "selected": self.selection_json()}
