"""Compiles formulas of the shared action language. A domain subclasses `Interpreter` to add what is its own."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import Any

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, Term, write
from worlds.language import algebra
from worlds.language.actions import PASS, SETTLE, Action, ForEach, If, Remove, Repeat, Select, Update, While
from worlds.language.expressions import (
    SELECTED,
    Arithmetic,
    Both,
    Either,
    Everything,
    Extreme,
    Having,
    Joined,
    Literal,
    Not,
    Nothing,
    Previous,
    Relation,
    Selector,
    Values,
    ValuesOf,
    number,
)

LARGEST_NUMBER = 10**15
_QUOTED_CHARACTERS = 60
_QUOTED_TERMS = 50
_NAMED_SETS = {"this": SELECTED, "prev": Previous(), "*": Everything(), "nothing": Nothing()}


class Interpreter:
    """Each term is compiled once, and keeps the result for as long as it lives."""

    def __init__(self, relations: Iterable[Relation]) -> None:
        self._relations: dict[Formula, Relation] = {relation.name: relation for relation in relations}

    # What a domain adds. Each is asked only about what the shared language does not know.

    def primitive(self, formula: Term) -> Action:
        """An action such as `(: add red top)`."""
        raise malformed(formula, "an action")

    def own_selector(self, formula: Formula) -> Selector:
        """A set of objects such as `(call origin)`."""
        raise malformed(formula, "a set")

    def own_values(self, formula: Formula) -> Values:
        """A value such as `red`."""
        raise malformed(formula, "a value")

    # What a domain may refine.

    def select(self, members: Selector) -> Action:
        return SETTLE if members is SELECTED else Select(members)

    def update(self, relation: Relation, values: Values) -> Action:
        return Update(relation, values)

    def having(self, relation: Relation, wanted: Values) -> Selector:
        return Having(relation, wanted)

    def both(self, left: Selector, right: Selector) -> Selector:
        return Both(left, right)

    def add(self, draft: Any, left: Any, right: Any) -> Any:
        return number(left) + number(right)

    def subtract(self, draft: Any, left: Any, right: Any) -> Any:
        return number(left) - number(right)

    # The shared language.

    def program(self, formula: Formula) -> Action:
        """A whole command, compiled."""
        return algebra.alone(self.action(formula))

    def essence(self, formula: Formula) -> Hashable:
        """Equal for two formulas only if they do the same in every world."""
        try:
            return algebra.alone(self.action(formula))
        except (Refusal, RecursionError):
            return formula

    def action(self, formula: Formula) -> Action:
        if isinstance(formula, str):
            raise malformed(formula, "an action")
        known = formula.compiled
        if known is None or known[0] is not self or not isinstance(action := known[1], Action):
            action = self._action(formula)
            formula.compiled = self, action
        return action

    def selector(self, formula: Formula) -> Selector:
        if isinstance(formula, str):
            return _NAMED_SETS.get(formula) or self.own_selector(formula)
        known = formula.compiled
        if known is None or known[0] is not self or not isinstance(selector := known[1], Selector):
            selector = self._selector(formula)
            formula.compiled = self, selector
        return selector

    def values(self, formula: Formula) -> Values:
        if isinstance(formula, str):
            return self.own_values(formula)
        known = formula.compiled
        if known is None or known[0] is not self or not isinstance(values := known[1], Values):
            values = self._values(formula)
            formula.compiled = self, values
        return values

    def relation(self, name: Formula) -> Relation:
        if name not in self._relations:
            raise malformed(name, f"a relation ({', '.join(map(str, self._relations))})")
        return self._relations[name]

    def _action(self, formula: Term) -> Action:
        match formula.parts:
            case (":isolate", body):
                return algebra.isolate(self.action(body))
            case (":blk" | ":blkr" as scope, body):
                return algebra.block(self.action(body), restores=scope == ":blk")
            case (":s", *steps):
                return algebra.in_order(list(map(self.action, steps)))
            case (":loop", count, body):
                turns = self.values(count)
                if isinstance(turns, Literal):
                    return algebra.repeat(number(turns.value), self.action(body))
                return Repeat(turns, self.action(body))
            case (":blk" | ":blkr" as scope, *steps):
                return algebra.block(algebra.in_order(list(map(self.action, steps))), restores=scope == ":blk")
            case (":if", condition, body):
                return If(self.selector(condition), self.action(body))
            case (":while", condition, body):
                return While(self.selector(condition), algebra.alone(self.action(body)))
            case (":foreach", members, body):
                return ForEach(self.selector(members), algebra.alone(self.action(body)))
            case (":", "select", members):
                return self.select(self.selector(members))
            case (":", "select" | "noop"):
                return PASS
            case (":", "remove"):
                return Remove(SELECTED)
            case (":", "remove", members):
                return Remove(self.selector(members))
            case (":", "update", name, values):
                return self.update(self.relation(name), self.values(values))
        return self.primitive(formula)

    def _selector(self, formula: Term) -> Selector:
        match formula.parts:
            case ("or", left, right):
                return Either(self.selector(left), self.selector(right))
            case ("and", left, right):
                return self.both(self.selector(left), self.selector(right))
            case ("not", unwanted):
                return Not(self.selector(unwanted))
            case ("argmax" | "argmin" as extreme, name, members):
                return Extreme(max if extreme == "argmax" else min, self.relation(name), self.selector(members))
            case (name, wanted) if name in self._relations:
                return self.having(self._relations[name], self.values(wanted))
        return self.own_selector(formula)

    def _values(self, formula: Term) -> Values:
        match formula.parts:
            case ("number", str(digits)):
                return Literal(whole_number(digits))
            case ("or" | "and" as join, left, right):
                return Joined(operator.or_ if join == "or" else operator.and_, self.values(left), self.values(right))
            case ("+" | "-" as sign, left, right):
                return self._arithmetic(sign, self.values(left), self.values(right))
            case (Term(parts=("reverse", name)), members):
                return ValuesOf(self.relation(name), self.selector(members))
        return self.own_values(formula)

    def _arithmetic(self, sign: str, left: Values, right: Values) -> Values:
        match left, right:
            case Literal(value=int(first)), Literal(value=int(second)):
                return Literal(first + second if sign == "+" else first - second)
        return Arithmetic(self.add if sign == "+" else self.subtract, left, right)


def whole_number(digits: str) -> int:
    """The original wrote some whole numbers as `3.0`."""
    with suppress(ValueError):
        value = float(digits)
        if abs(value) > LARGEST_NUMBER:
            raise Refusal("number_too_large", f"That number is too large; the limit is {LARGEST_NUMBER:,}.")
        return int(value)
    raise malformed(digits, "a number")


def malformed(formula: Formula, expected: str) -> Refusal:
    text = write(formula) if isinstance(formula, str) or formula.size <= _QUOTED_TERMS else "(…)"
    if len(text) > _QUOTED_CHARACTERS:
        text = f"{text[:_QUOTED_CHARACTERS]}…"
    return Refusal("bad_formula", f"Expected {expected}, and found `{text}`.")
