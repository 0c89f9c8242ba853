"""What words such as `on friday`, `after 3pm` and `with Bob` ask of an event."""

from __future__ import annotations

from collections.abc import Callable, Set
from math import inf
from operator import gt, lt
from typing import Any

from grammar.engine.errors import Refusal
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import DAY_SECONDS, Event
from worlds.calendar.plans import Plan
from worlds.calendar.queries import Mention, Query, ending, passing, starting
from worlds.calendar.texts import folded
from worlds.calendar.values import MIDNIGHT, NOON, Clock, Days, Length, Moment
from worlds.language.expressions import only

Condition = Callable[[Set[Any], CalendarDraft], Query]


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
        query &= timed(lambda event: wall.minutes(event.start) in part)
    match plan.start, plan.end:
        case Moment(seconds), _:
            query &= starting(seconds - DAY_SECONDS, seconds + 1) & ending(seconds + 1) & timed(bool)
        case Clock(), None | Clock():
            first, end = _hours(plan, draft)
            query &= timed(lambda event: first <= wall.minutes(event.start) < end)
        case _, Clock() as clock:
            last = Plan().start_minutes(clock, draft)
            query &= timed(lambda event: wall.minutes(event.end) == last)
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
        query &= starting(plan.follows.seconds, wall.at(wall.day(plan.follows.seconds), MIDNIGHT)) & timed(bool)
    if plan.precedes:
        query &= starting(wall.at(wall.day(plan.precedes.seconds)), plan.precedes.seconds) & timed(bool)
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


def overlapping(details: Set[Any], draft: CalendarDraft) -> Query:
    """Under way at some point of a time, whenever they began."""
    plan, wall, choice = Plan.of(details, draft), draft.wall, []
    if plan.follows or plan.precedes or plan.repetition:
        return fitting(details, draft)
    for days in plan.days or [Days.only(wall.today)]:
        if isinstance(plan.start, Moment):
            low, high = plan.start.seconds, plan.start.seconds + 1
        elif not (plan.start or plan.part):
            low, high = _span(days, draft)
        elif days.last > days.first:
            return fitting(details, draft)
        else:
            low, high = (wall.at(days.first, minutes) for minutes in _hours(plan, draft))
        choice += [starting(low, high), starting(high=low) & ending(low + 1)]
    return Query(((-inf, max(query.spans[0][1] for query in choice if query.spans)),), choices=(tuple(choice),))


def _hours(plan: Plan, draft: CalendarDraft) -> tuple[int, int]:
    """The minutes of the day from its start up to its end, or else those of its part of the day."""
    if not isinstance(plan.start, Clock):
        return (plan.part.first, plan.part.end) if plan.part else (0, MIDNIGHT)
    first = plan.start_minutes(plan.start, draft)
    if not isinstance(plan.end, Clock):
        return first, first + 1
    return first, first + (plan.end.minutes - first - 1) % (NOON if plan.end.bare else MIDNIGHT) + 1


def _beyond(plan: Plan, draft: CalendarDraft, *, later: bool, inclusive: bool = False) -> Query:
    """After or before a moment, some days, or (on any day) a time."""
    wall, far_edge = draft.wall, later != inclusive
    if isinstance(plan.end, Clock) and not plan.start:
        last = Plan().start_minutes(plan.end, draft)
        return timed(lambda event: (gt if later else lt)(wall.minutes(event.end - 1) + 1, last))
    if plan.follows or plan.precedes or plan.end or plan.repetition or not (plan.start or plan.part or plan.days):
        raise Refusal("wrong_value", "After and before take a day, a time or an event.")
    if isinstance(plan.start, Moment):
        edge = plan.start.seconds + later
    elif plan.start or plan.part:
        part_edge = plan.part and (plan.part.end if far_edge else plan.part.first)
        minutes = plan.start_minutes(plan.start, draft) if plan.start else part_edge or 0
        if not plan.days:
            return timed(lambda event: (wall.minutes(event.start) >= minutes) == later)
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


def timed(test: Callable[[Event], bool]) -> Query:
    return passing(lambda event: not event.all_day and test(event))


def _span(days: Days, draft: CalendarDraft) -> tuple[int, int]:
    return draft.wall.now if days.unit == "rest" else draft.wall.at(days.first), draft.wall.at(days.last, MIDNIGHT)
