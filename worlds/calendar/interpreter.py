"""Compiles the calendar's own formulas."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from datetime import date
from typing import Any

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, Term
from worlds.calendar import conditions, literals, primitives
from worlds.calendar.conditions import Condition, mentioning
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import YEARS
from worlds.calendar.plans import FIELDS
from worlds.calendar.primitives import Computed, Detail, Edit, Given
from worlds.calendar.relations import RELATIONS, Property
from worlds.calendar.selectors import EVERYTHING, RANKS, Described, Except, One, Ranked, Utmost
from worlds.calendar.values import MIDNIGHT, PARTS, WEEKDAYS, Clock, Days, Length, Moment, Repetition
from worlds.language.actions import Action
from worlds.language.expressions import Extreme, Literal, Not, Relation, Selector, Values
from worlds.language.interpreter import Interpreter, malformed

_EDITS = {
    "create": primitives.create,
    "set": primitives.amend,
    "copy": primitives.copy,
    "move": primitives.move,
    "extend": primitives.extend,
}
_CONDITIONS: dict[Formula, Condition] = {
    "fitting": conditions.fitting,
    "after": conditions.after,
    "before": conditions.before,
    "since": conditions.since,
    "until": conditions.until,
    "overlapping": conditions.overlapping,
    "with": mentioning("attendee", "title"),
    "mentioning": mentioning("title", "location", "attendee"),
    "longer": conditions.lasting(operator.gt),
    "shorter": conditions.lasting(operator.lt),
}
_TEXT_CONDITIONS = {name: mentioning(name) for name in ("title", "location", "attendee")}
_LITERALS: dict[Formula, Callable[..., Any]] = {
    "clock": literals.clock,
    "length": literals.length,
    "every": literals.repetition,
    "part": PARTS.__getitem__,
}
_FUNCTIONS: dict[tuple[Formula, int], Callable[..., Set[Any]]] = {
    ("earlier", 1): primitives.backwards,
    ("week", 1): primitives.week_of,
    ("through", 2): primitives.through,
}
_ONE = Literal(1)


class CalendarInterpreter(Interpreter):
    def primitive(self, formula: Term) -> Action:
        match formula.parts:
            case (":", str(verb), values) if verb in _EDITS:
                return Edit(_EDITS[verb], self.values(values))
            case (":given", *settings, body):
                with suppress(ValueError, TypeError):
                    return self._given(settings, self.action(body))
        return super().primitive(formula)

    def selector(self, formula: Formula) -> Selector:
        selector = EVERYTHING if formula == "*" else super().selector(formula)
        return Utmost(selector.pick, selector.relation, selector.members) if type(selector) is Extreme else selector

    def own_selector(self, formula: Formula) -> Selector:
        match formula:
            case Term(parts=("call", "one", members)):
                return One(self.selector(members))
            case Term(parts=("call", str(rank), members, *count)) if rank in RANKS and len(count) <= 1:
                return Ranked(self.selector(members), rank, self.values(*count) if count else _ONE)
            case Term(parts=("call", name, values)) if name in _CONDITIONS:
                return Described(((_CONDITIONS[name], self.values(values)),))
        return super().own_selector(formula)

    def own_values(self, formula: Formula) -> Values:
        match formula:
            case Term(parts=("detail", str(field), values)) if field in FIELDS:
                return Detail(field, self.values(values))
            case Term(parts=("details", *details)):
                return Computed(primitives.together, *(each for part in details for each in self._details(part)))
            case Term(parts=("through", first, Term(parts=("day", str(name))))) if name in WEEKDAYS:
                return Computed(primitives.through_weekday, self.values(first), Literal(literals.repetition(name)))
            case Term(parts=(name, *operands)) if (name, len(operands)) in _FUNCTIONS:
                return Computed(_FUNCTIONS[name, len(operands)], *map(self.values, operands))
            case Term(parts=("clock", "now")):
                return literals.Now()
            case Term(parts=(kind, *words), depth=1) if words:
                with suppress(ValueError, KeyError, TypeError):
                    if kind == "day":
                        return literals.Dated(tuple(map(str, words)))
                    return Literal(text_of(*words) if kind == "text" else _LITERALS[kind](*words))
        return super().own_values(formula)

    def update(self, relation: Relation, values: Values) -> Action:
        assert isinstance(relation, Property)
        return Edit(primitives.amend, Detail(relation.field, values))

    def having(self, relation: Relation, wanted: Values) -> Selector:
        assert isinstance(relation, Property)
        if relation.name in _TEXT_CONDITIONS:
            return Described(((_TEXT_CONDITIONS[relation.name], wanted),))
        if relation.name == "weekday":
            return Described(((conditions.fitting, Detail("repeat", Computed(_weekdays, wanted))),))
        return Described(((conditions.fitting_any, Detail(relation.field, wanted)),))

    def both(self, left: Selector, right: Selector) -> Selector:
        if isinstance(left, Described) and isinstance(right, Described):
            return Described(left.conditions + right.conditions)
        return Except(left, right.unwanted) if isinstance(right, Not) else super().both(left, right)

    def add(self, draft: CalendarDraft, left: Any, right: Any) -> Any:
        wall = draft.wall
        match left, right:
            case Length(), Length():
                return left + right
            case Moment(seconds), Length():
                return Moment(wall.shifted(seconds, right))
            case Clock(minutes, bare), Length(0, 0, seconds):
                return Clock((minutes + seconds // 60) % (MIDNIGHT // (1 + bare)), bare)
            case Days(first, last), Length():
                first, last = (wall.day(wall.shifted(wall.at(day), right)) for day in (first, last))
                return Days(first, last)
        return super().add(draft, left, right)

    def subtract(self, draft: CalendarDraft, left: Any, right: Any) -> Any:
        if isinstance(left, Moment) and isinstance(right, Moment):
            return Length(seconds=left.seconds - right.seconds)
        return self.add(draft, left, -right) if isinstance(right, Length) else super().subtract(draft, left, right)

    def _details(self, formula: Formula) -> Sequence[Values]:
        """Flat, so that how details were grouped makes no difference."""
        values = self.values(formula)
        return values.operands if isinstance(values, Computed) and values.compute is primitives.together else [values]

    def _given(self, settings: Sequence[Formula], body: Action) -> Action:
        showing, pointing = None, None
        picks: tuple[int, ...] = ()
        for setting in settings:
            match setting:
                case Term(parts=("showing", str(day))) if date.fromisoformat(day).year in YEARS:
                    showing = date.fromisoformat(day)
                case Term(parts=("pointing", str(id))):
                    pointing = text_of(id)
                case Term(parts=("picks", *numbers), depth=1) if all(str(each).isdecimal() for each in numbers):
                    picks = tuple(int(str(number)[:6]) for number in numbers)
                case _:
                    raise malformed(setting, "`showing`, `pointing` or `picks`")
        return Given(body, showing, pointing, picks)


def text_of(atom: Formula) -> str:
    text = json.loads(str(atom))
    if not isinstance(text, str):
        raise ValueError(atom)
    return text


def _weekdays(values: Set[Any]) -> Set[Any]:
    weekdays: set[int] = set()
    for value in values:
        if not isinstance(value, Days | Repetition):
            raise Refusal("wrong_value", f"Expected a weekday, and found {value}.")
        weekdays.update([value.first.weekday()] if isinstance(value, Days) else value.weekdays)
    return {Repetition("WEEKLY", 1, tuple(sorted(weekdays)) or (7,))}


INTERPRETER = CalendarInterpreter(RELATIONS)
