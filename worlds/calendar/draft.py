"""A calendar with one formula's edits laid over it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import count
from typing import Any

from grammar.engine.limits import Budget, Limits
from worlds.calendar.changes import CalendarChanges
from worlds.calendar.choices import Choices
from worlds.calendar.entries import Event
from worlds.calendar.outcome import NEW, Outcome
from worlds.calendar.search import STEPS_PER_EVENT, Query, Search, chronological
from worlds.calendar.values import Wall
from worlds.language.draft import Draft
from worlds.language.nodes import Objects

STEPS_PER_EDIT = 200
STEPS_PER_TEST = 8


class Onward(frozenset[str]):
    """Events that were named with no last day. To remove them is to end the endless series among them."""

    series: Iterable[str]


class CalendarDraft(Draft):
    """Its objects are the ids of events."""

    def __init__(self, search: Search, wall: Wall, selection: Objects, limits: Limits, budget: Budget) -> None:
        super().__init__(selection, budget)
        self.wall = wall
        self.choices = Choices()
        self.showing: date = wall.today
        """A day of the week on the screen."""
        self.pointing: str | None = None
        """The event under the hand."""
        self.topic: Event | None = None
        """The last event that was singled out, near which the next is looked for."""
        self.missed = False
        """Whether an event that was spoken of is not there. Then nothing at all is done."""
        self._search, self._limits = search, limits
        self._seen: dict[str, Event | None] = {}
        self._edits: dict[str, Event | None] = {}
        self._in_view: Objects | None = None
        self._serials = count()
        self._horizons: dict[str, float] = {}
        self._ending: set[str] = set()

    @property
    def edits(self) -> Mapping[str, Event | None]:
        return self._edits

    def event(self, id: str) -> Event | None:
        return self._edits[id] if id in self._edits else self._stored(id)

    def events(self, ids: Iterable[str]) -> list[Event]:
        """In order, leaving out those that are gone."""
        return sorted(filter(None, map(self.event, ids)), key=chronological)

    def matching(self, query: Query, among: Objects | None = None) -> list[Event]:
        """In no order."""
        among = self._in_view if among is None else among
        if among is not None:
            self.spend(STEPS_PER_TEST * len(among))
            return list(filter(query.admits, self.events(among)))
        events: dict[str, Event] = {}
        for span in query.spans:
            found = self._search.find(span, query.mentions)
            self._horizons |= found.horizons
            self.spend(len(found.events) * (2 + STEPS_PER_TEST * len(query.tests)))
            passed = found.events
            for test in query.tests:
                passed = list(filter(test, passed))
            events.update({event.id: event for event in passed if event.id not in self._edits})
        self._seen.update(events)
        self.spend(STEPS_PER_TEST * len(self._edits))
        return [*events.values(), *filter(query.admits, filter(None, self._edits.values()))]

    def ids(self, query: Query, among: Objects | None = None) -> Objects:
        ids = Onward(event.id for event in self.matching(query, among))
        spans = query.spans if among is None and self._in_view is None else ()
        ids.series = [uid for span in spans for uid in self._search.find(span, query.mentions).horizons]
        return ids

    def everything(self) -> Objects:
        return self.ids(Query())

    def add(self, event: Event) -> str:
        id = f"{NEW}{next(self._serials)}"
        self.put(event._replace(id=id))
        if self._in_view is not None:
            self._in_view = self._in_view | {id}
        return id

    def put(self, event: Event) -> None:
        self.spend(STEPS_PER_EDIT)
        self._edits[event.id] = event

    def remove(self, objects: Objects) -> None:
        self.spend(STEPS_PER_EDIT // 2 * len(objects))
        self._edits.update(dict.fromkeys(objects))
        if isinstance(objects, Onward):
            self._ending.update(objects.series)
        self.selection = frozenset()

    def isolate(self) -> Any:
        outside, self._in_view = self._in_view, frozenset(self.selection)
        return outside

    def rejoin(self, outside: Any) -> None:
        self._in_view = outside and outside | self._in_view

    def in_order(self, objects: Objects) -> list[Any]:
        return [event.id for event in self.events(objects)]

    def changes(self) -> CalendarChanges:
        if self.missed:
            return CalendarChanges()
        self.spend(STEPS_PER_TEST * len(self.selection))
        outcome = Outcome(self._search, self.wall, self._limits, self._horizons, self._ending)
        edits = [(self._stored(id), event) for id, event in self._edits.items()]
        return outcome.changes([(old, new) for old, new in edits if old != new], self.events(self.selection))

    def _stored(self, id: str) -> Event | None:
        if id not in self._seen:
            self.spend(2 * STEPS_PER_EVENT)
            self._seen[id] = self._search.store.event(id, self._search.zones)
        return self._seen[id]
