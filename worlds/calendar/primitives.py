"""The calendar's own actions, and the values that they take. All but `create` act on the selection."""

from __future__ import annotations

from collections.abc import Callable, Set
from datetime import date
from typing import Any

from grammar.engine.errors import Refusal
from worlds.calendar.conditions import duration
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.literals import period
from worlds.calendar.plans import Plan, fitted, new_events, shifted
from worlds.calendar.values import Days, Moment
from worlds.language.actions import Action
from worlds.language.expressions import Values, only
from worlds.language.nodes import ACTS, LOOKS, SELECTS


class Computed(Values):
    """Values that a function makes from others."""

    def __init__(self, compute: Callable[..., Set[Any]], *operands: Values) -> None:
        self.compute, self.operands, self.traits = compute, operands, ACTS
        for operand in operands:
            self.traits |= operand.traits
            self.cost += 10 + operand.cost

    def evaluate(self, draft: CalendarDraft) -> Set[Any]:
        return self.compute(*[operand.evaluate(draft) for operand in self.operands])


class Detail(Values):
    """One thing that is said of an event. Details are sets of pairs, so that several are simply their union."""

    def __init__(self, field: str, values: Values) -> None:
        self.field, self.values = field, values
        self.traits, self.cost = values.traits, 5 + values.cost

    def evaluate(self, draft: CalendarDraft) -> Set[Any]:
        return {(self.field, value) for value in self.values.evaluate(draft)}


def together(*details: Set[Any]) -> Set[Any]:
    return set().union(*details)


def backwards(lengths: Set[Any]) -> Set[Any]:
    return {-duration(length) for length in lengths}


def through(firsts: Set[Any], lasts: Set[Any]) -> Set[Any]:
    first, last = _days(firsts).first, _days(lasts).last
    if last < first:
        raise Refusal("ends_before_start", f"{last} comes before {first}.")
    return {Days(first, last)}


def through_weekday(firsts: Set[Any], weekdays: Set[Any]) -> Set[Any]:
    """`friday to monday` runs on into the next week."""
    first = _days(firsts).first
    return {Days(first, only(weekdays).first_from(first))}


def week_of(days: Set[Any]) -> Set[Any]:
    return {period("week", _days(days).first)}


def _days(values: Set[Any]) -> Days:
    if not isinstance(days := only(values), Days):
        raise Refusal("wrong_value", f"Expected a date, and found {days}.")
    return days


class Edit(Action):
    """Does to the calendar whatever a function makes of some values."""

    def __init__(self, perform: Callable[[CalendarDraft, Set[Any]], None], values: Values) -> None:
        self.perform, self.values = perform, values
        self.traits, self.cost = ACTS | LOOKS | SELECTS | values.traits, 100 + values.cost

    def run(self, draft: CalendarDraft) -> None:
        values = self.values.evaluate(draft)
        if not draft.missed:
            self.perform(draft, values)


def create(draft: CalendarDraft, details: Set[Any]) -> None:
    draft.selection = {draft.add(event) for event in new_events(Plan.of(details, draft), draft)}


def amend(draft: CalendarDraft, details: Set[Any]) -> None:
    plan = Plan.of(details, draft)
    for event in draft.events(draft.selection):
        draft.put(fitted(event, plan, draft))


def copy(draft: CalendarDraft, details: Set[Any]) -> None:
    draft.selection = {draft.add(event._replace(in_series=False)) for event in draft.events(draft.selection)}
    amend(draft, details)


def move(draft: CalendarDraft, lengths: Set[Any]) -> None:
    length = duration(only(lengths))
    for event in draft.events(draft.selection):
        draft.put(shifted(event, length, draft))


def extend(draft: CalendarDraft, lengths: Set[Any]) -> None:
    length = duration(only(lengths))
    for event in draft.events(draft.selection):
        if not event.all_day:
            draft.put(fitted(event, Plan(end=Moment(draft.wall.shifted(event.end, length))), draft))
        elif not length.seconds:
            last = draft.wall.day(draft.wall.shifted(event.end, length) - 1)
            draft.put(fitted(event, Plan(last_day=Days.only(last)), draft))


class Given(Action):
    """An action with all that it leaves open settled, so that it does the same whenever it is accepted."""

    def __init__(self, body: Action, showing: date | None, pointing: str | None, picks: tuple[int, ...]) -> None:
        self.body, self.showing, self.pointing, self.picks = body, showing, pointing, picks
        self.traits, self.cost = body.traits | ACTS, body.cost + 1

    def run(self, draft: CalendarDraft) -> None:
        draft.showing, draft.pointing = self.showing or draft.wall.today, self.pointing
        draft.choices.picks = (*(fork.taken for fork in draft.choices.forks), *self.picks)
        self.body.run(draft)
