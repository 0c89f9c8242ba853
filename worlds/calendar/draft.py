"""A calendar with one formula's edits laid over it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import count
from typing import Any

from grammar.engine.limits import Budget, Limits
from worlds.calendar.changes import CalendarChanges
from worlds.calendar.choices import Choices
from worlds.calendar.entries import Event, chronological
from worlds.calendar.outcome import NEW, Outcome, answer
from worlds.calendar.queries import ALWAYS, Query
from worlds.calendar.search import Search
from worlds.calendar.sets import STEPS_PER_EVENT, STEPS_PER_TEST, Events, check_size
from worlds.calendar.values import Wall
from worlds.language.draft import Draft
from worlds.language.nodes import Objects

STEPS_PER_EDIT = 200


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

    def events(self, ids: Objects) -> list[Event]:
        """In order, leaving out those that are gone."""
        events = self.current(ids).listed
        self._seen.update((event.id, event) for event in events if event.id not in self._edits)
        return sorted(events, key=chronological)

    def current(self, ids: Objects) -> Events:
        """As the edits so far have left them."""
        if not isinstance(ids, Events) or (self._edits and len(ids) <= len(self._edits)):
            self.spend(STEPS_PER_TEST * len(ids))
            return Events(self.spend, filter(None, map(self.event, ids)))
        if not self._edits:
            return ids
        return (ids - self._edits.keys()).union(self.current({id for id in self._edits if id in ids}))

    def matching(self, query: Query, among: Objects | None = None) -> Events:
        among = self._in_view if among is None else among
        if among is not None:
            return self.current(among).where(query)
        finds = [self._search.find(span, query.mentions) for span in query.spans]
        events = reduce(Events.union, [found.events for found in finds] or [Events(self.spend, ())])
        events = events.where(replace(query, spans=(ALWAYS,), mentions=()))
        if edited := self._edits.keys():
            events = (events - edited).union(self.current(edited).where(query))
        horizons = {uid: horizon for found in finds for uid, horizon in found.horizons.items()}
        self._horizons |= horizons
        events.endless = horizons.keys()
        return events

    def everything(self) -> Objects:
        return self.matching(Query())

    def add(self, event: Event) -> str:
        id = f"{NEW}{next(self._serials)}"
        self.put(event._replace(id=id))
        if self._in_view is not None:
            self._in_view = self._in_view | {id}
        return id

    def put(self, event: Event) -> None:
        self.spend(STEPS_PER_EDIT)
        self._edits[event.id] = event
        check_size(len(self._edits))

    def remove(self, objects: Objects) -> None:
        self._edits.update(dict.fromkeys(event.id for event in self.events(objects)))
        self.spend(STEPS_PER_EDIT // 2 * len(objects))
        check_size(len(self._edits))
        if isinstance(objects, Events):
            self._ending.update(objects.endless)
        self.selection = frozenset()

    def isolate(self) -> Any:
        outside, self._in_view = self._in_view, self.selection
        return outside

    def rejoin(self, outside: Any) -> None:
        self._in_view = outside and outside | self._in_view

    def in_order(self, objects: Objects) -> list[Any]:
        return [event.id for event in self.events(objects)]

    def changes(self) -> CalendarChanges:
        if self.missed:
            return CalendarChanges()
        edits = [(old, new) for id, new in self._edits.items() if (old := self._stored(id)) != new]
        if not edits:
            return answer(self.current(self.selection), self.wall)
        outcome = Outcome(self._search, self.wall, self._limits, self._horizons, self._ending)
        return outcome.changes(edits, self.events(self.selection))

    def _stored(self, id: str) -> Event | None:
        if id not in self._seen:
            self.spend(2 * STEPS_PER_EVENT)
            self._seen[id] = self._search.store.event(id, self._search.zones)
        return self._seen[id]
