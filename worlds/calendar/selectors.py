"""Sets of events: descriptions that the indexes can answer, and the ways to single some out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from math import inf

from worlds.calendar.conditions import Condition, fitting_any, timed
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import DAY_SECONDS, Event
from worlds.calendar.queries import Query, passing, starting
from worlds.calendar.relations import Property
from worlds.calendar.sets import Events
from worlds.calendar.spellings import ORDINALS
from worlds.calendar.texts import folded
from worlds.calendar.values import monday_of
from worlds.language.expressions import Extreme, Selector, Values, number, only
from worlds.language.nodes import ACTS, LOOKS, NO_OBJECTS, Objects

RANKS = (*ORDINALS, "next", "last", "previous")
_MOST_COMPARED = 500
_RINGS_DAYS = (0, 8, 45, inf)
"""The nearest events are looked for a ring at a time, so that finding one does not cost the whole calendar."""


class Described(Selector):
    """The events that meet some conditions, each on its own values."""

    traits = LOOKS | ACTS

    def __init__(self, conditions: tuple[tuple[Condition, Values], ...]) -> None:
        self.conditions = conditions
        for _, values in conditions:
            self.traits |= values.traits
            self.cost += 40 + values.cost

    def query(self, draft: CalendarDraft) -> Query:
        query = Query()
        for condition, values in self.conditions:
            query &= condition(values.evaluate(draft), draft)
        return query

    def find(self, draft: CalendarDraft, among: Objects | None) -> Objects:
        return draft.matching(self.query(draft), among)


EVERYTHING = Described(())


class Except(Selector):
    """`A and not B`, in one pass."""

    def __init__(self, members: Selector, unwanted: Selector) -> None:
        self.members, self.unwanted = members, unwanted
        self.traits, self.cost = LOOKS | members.traits | unwanted.traits, 2 + members.cost + unwanted.cost

    def find(self, draft: CalendarDraft, among: Objects | None) -> Objects:
        members = self.members.find(draft, among)
        return members - self.unwanted.find(draft, members)


class _Narrowed(Selector):
    def __init__(self, members: Selector) -> None:
        self.members = members
        self.traits, self.cost = LOOKS | ACTS | members.traits, 100 + members.cost

    def pool(self, draft: CalendarDraft) -> tuple[Query, Objects | None]:
        if isinstance(self.members, Described):
            return self.members.query(draft), None
        return Query(), self.members.find(draft, None)

    def holds(self, draft: CalendarDraft) -> bool:
        return self.members.holds(draft)


def _rings(
    draft: CalendarDraft,
    query: Query,
    among: Objects | None,
    origin: float,
    way: int,
    days: Sequence[float] = _RINGS_DAYS,
) -> Iterator[Iterator[Event]]:
    """The events on one side of a moment, nearest first."""
    for near, far in pairwise(days):
        ring = starting(*sorted([origin + way * near * DAY_SECONDS, origin + way * far * DAY_SECONDS]))
        yield draft.matching(query & ring, among).in_order(reverse=way < 0)


class One(_Narrowed):
    """`the meeting`: each member is a candidate."""

    def find(self, draft: CalendarDraft, among: Objects | None) -> Objects:
        options = list(islice(self._likeliest(draft, *self.pool(draft)), draft.choices.upcoming + 2))
        if not options:
            draft.missed = True
            return NO_OBJECTS
        draft.topic = options[draft.choices.pick(len(options))]
        return Events(draft.spend, [draft.topic])

    def _likeliest(self, draft: CalendarDraft, query: Query, among: Objects | None) -> Iterator[Event]:
        """Those to come before those that are over, and those called just that before those that only mention it."""
        wall = draft.wall
        if draft.pointing and (pointed := draft.matching(query, {draft.pointing})):
            yield from pointed.listed
            return
        elsewhere = monday_of(draft.showing) != monday_of(wall.today)
        day = wall.day(draft.topic.start) if draft.topic else monday_of(draft.showing) if elsewhere else wall.today
        over = -inf if draft.topic or elsewhere else wall.now
        titles = {phrase for mention in query.mentions for phrase in mention.phrases}
        # With no title, name or day to go by, `my 3pm` can only be one of these weeks.
        vague = among is None and not query.mentions and query.spans == Query().spans
        for way in (1, -1):
            for events in islice(_rings(draft, query, among, wall.at(day), way), 2 if vague else None):
                ring = list(islice(events, _MOST_COMPARED))
                if way < 0:
                    ring.sort(key=lambda event: (-wall.day(event.start).toordinal(), event.start))
                ring.sort(key=lambda event: (folded(event.title) not in titles, event.end <= over, event.all_day))
                yield from (event for event in ring if not (draft.topic and event.id in draft.selection))


class Ranked(_Narrowed):
    """`the first meeting`, `the next two`. All-day events count only where there are no others."""

    def __init__(self, members: Selector, rank: str, count: Values) -> None:
        super().__init__(members)
        self.rank, self.count = rank, count

    def find(self, draft: CalendarDraft, among: Objects | None) -> Objects:
        (query, pool), wall = self.pool(draft), draft.wall
        low = min((low for low, _ in query.spans), default=-inf)
        high = max((high for _, high in query.spans), default=inf)
        if self.rank == "next":
            origin, way = wall.now + 1.0, 1
        elif self.rank in ORDINALS:
            origin, way = wall.at(wall.today) if low == -inf and high > wall.now else low, 1
        else:
            origin, way = wall.now if self.rank == "previous" or (high == inf and low < wall.now) else high, -1
        skip, count = ORDINALS.get(self.rank, 1) - 1, max(number(only(self.count.evaluate(draft))), 0)
        for tried in (query & timed(bool), query):
            if pool is None and abs(origin) < inf:
                events: Iterator[Event] = chain.from_iterable(_rings(draft, tried, None, origin, way, (0, 4, inf)))
            else:
                within = tried & starting(origin) if self.rank == "next" else tried
                events = draft.matching(within, pool).in_order(reverse=way < 0)
            if chosen := list(islice(events, skip, skip + count)):
                draft.topic = chosen[0]
                return Events(draft.spend, chosen)
        draft.missed = True
        return NO_OBJECTS


class Utmost(Extreme):
    """`the longest meeting`, found from samples of each series."""

    relation: Property

    def find(self, draft: CalendarDraft, among: Objects | None) -> Objects:  # type: ignore[override]
        events, read, wall = draft.current(self.members.find(draft, None)), self.relation.read, draft.wall
        if not (values := {value for event in events.samples() for value in read(event, wall)}):
            return NO_OBJECTS
        best = self.pick(values)
        if self.relation.name in ("start", "end", "date"):
            return events.where(fitting_any({(self.relation.field, best)}, draft))
        return events.where(passing(lambda event: best in read(event, wall)))
