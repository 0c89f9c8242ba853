"""Sets of events: descriptions that the indexes can answer, and the ways to single some out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import chain, islice, pairwise
from math import inf
from operator import gt, lt
from typing import Any

from grammar.engine.errors import Refusal
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import DAY_SECONDS, Event
from worlds.calendar.plans import Plan
from worlds.calendar.queries import Mention, Query, Span, ending, passing, starting
from worlds.calendar.sets import Events
from worlds.calendar.spellings import ORDINALS
from worlds.calendar.texts import folded
from worlds.calendar.values import MIDNIGHT, NOON, Clock, Days, Length, Moment, monday_of
from worlds.language.expressions import Selector, Values, number, only
from worlds.language.nodes import ACTS, LOOKS, NO_OBJECTS, Objects

RANKS = (*ORDINALS, "next", "last", "previous")
_MOST_COMPARED = 500
_RINGS_DAYS = (0, 8, 45, inf)
"""The nearest events are looked for a ring at a time, so that finding one does not cost the whole calendar."""

Condition = Callable[[Set[Any], CalendarDraft], Query]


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


def mentioning(*fields: str) -> Condition:
    def condition(texts: Set[Any], draft: CalendarDraft) -> Query:
        if wrong := [text for text in texts if not isinstance(text, str)]:
            raise Refusal("wrong_value", f"Expected text, and found {wrong[0]}.")
        return Query(mentions=(Mention(fields, frozenset(map(folded, texts))),))

    return condition


def fitting(details: Set[Any], draft: CalendarDraft) -> Query:
    """The events of which the details are true."""
    plan, wall, query = Plan.of(details, draft), draft.wall, Query()
    if plan.days:
        query &= Query(tuple(_span(days, draft) for days in plan.days))
    if part := plan.part:
        query &= _timed(lambda event: wall.minutes(event.start) in part)
    match plan.start, plan.end:
        case Moment(seconds), _:
            query &= starting(seconds - DAY_SECONDS, seconds + 1) & ending(seconds + 1) & _timed(bool)
        case Clock() as start, None:
            minutes = plan.start_minutes(start, draft)
            query &= _timed(lambda event: wall.minutes(event.start) == minutes)
        case Clock() as start, Clock() as end:
            first = plan.start_minutes(start, draft)
            last = first + (end.minutes - first - 1) % (NOON if end.bare else MIDNIGHT) + 1
            query &= _timed(lambda event: first <= wall.minutes(event.start) < last)
        case _, Clock() as end:
            last = Plan().start_minutes(end, draft)
            query &= _timed(lambda event: wall.minutes(event.end) == last)
        case _, Moment(seconds):
            query &= ending(seconds, seconds + 1)
    if days := plan.last_day:
        query &= ending(wall.at(days.first) + 1, wall.at(days.last, MIDNIGHT) + 1)
    if length := plan.length:
        query &= passing(lambda event: wall.shifted(event.start, length) == event.end)
    if weekdays := plan.repetition and plan.repetition.weekdays:
        query &= passing(lambda event: wall.day(event.start).weekday() in weekdays)
    elif plan.repetition:
        query &= passing(lambda event: event.in_series)
    if plan.all_day is not None:
        query &= passing(lambda event: event.all_day == bool(plan.all_day))
    if plan.follows:
        query &= starting(plan.follows.seconds, wall.at(wall.day(plan.follows.seconds), MIDNIGHT)) & _timed(bool)
    if plan.precedes:
        query &= starting(wall.at(wall.day(plan.precedes.seconds)), plan.precedes.seconds) & _timed(bool)
    return query


def fitting_any(details: Set[Any], draft: CalendarDraft) -> Query:
    """`has R V`: the events of which one of the details is true."""
    queries = [
        starting(value.seconds, value.seconds + 1)
        if field == "start" and isinstance(value, Moment)
        else fitting({(field, value)}, draft)
        for field, value in sorted(details, key=repr)
    ]
    spans = tuple(dict.fromkeys(span for query in queries for span in query.spans))
    draft.spend(100 * len(queries))
    return queries[0] if len(queries) == 1 else Query(spans, choices=(tuple(queries),))


def after(details: Set[Any], draft: CalendarDraft) -> Query:
    return _beyond(Plan.of(details, draft), draft, later=True)


def before(details: Set[Any], draft: CalendarDraft) -> Query:
    return _beyond(Plan.of(details, draft), draft, later=False)


def since(details: Set[Any], draft: CalendarDraft) -> Query:
    return _beyond(Plan.of(details, draft), draft, later=True, inclusive=True)


def until(details: Set[Any], draft: CalendarDraft) -> Query:
    """From now on, as nobody who says `until friday` means every year before it."""
    plan = Plan.of(details, draft)
    return _beyond(plan, draft, later=False, inclusive=True) & starting(draft.wall.at(draft.wall.today))


def _beyond(plan: Plan, draft: CalendarDraft, *, later: bool, inclusive: bool = False) -> Query:
    """After or before a moment, some days, or (on any day) a time."""
    wall, far_edge = draft.wall, later != inclusive
    if isinstance(plan.end, Clock) and not plan.start:
        last = Plan().start_minutes(plan.end, draft)
        return _timed(lambda event: (gt if later else lt)(wall.minutes(event.end - 1) + 1, last))
    if plan.follows or plan.precedes or plan.end or not (plan.start or plan.part or plan.days):
        raise Refusal("wrong_value", "After and before take a day, a time or an event.")
    if isinstance(plan.start, Moment):
        edge = plan.start.seconds + later
    elif plan.start or plan.part:
        part_edge = plan.part and (plan.part.end if far_edge else plan.part.first)
        minutes = plan.start_minutes(plan.start, draft) if plan.start else part_edge or 0
        if not plan.days:
            return _timed(lambda event: (wall.minutes(event.start) >= minutes) == later)
        edge = wall.at(plan.days[0].first, minutes)
    else:
        edge = wall.at(plan.days[-1].last, MIDNIGHT) if far_edge else wall.at(plan.days[0].first)
    return starting(low=edge) if later else starting(high=edge)


def lasting(compare: Callable[[int, int], bool]) -> Condition:
    def condition(lengths: Set[Any], draft: CalendarDraft) -> Query:
        length = duration(only(lengths))
        return passing(lambda event: compare(event.end, draft.wall.shifted(event.start, length)))

    return condition


def duration(value: object) -> Length:
    if not isinstance(value, Length):
        raise Refusal("wrong_value", f"Expected a duration, and found {value}.")
    return value


def _timed(test: Callable[[Event], bool]) -> Query:
    return passing(lambda event: not event.all_day and test(event))


def _span(days: Days, draft: CalendarDraft) -> Span:
    return draft.wall.now if days.unit == "rest" else draft.wall.at(days.first), draft.wall.at(days.last, MIDNIGHT)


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
        for tried in (query & _timed(bool), query):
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
