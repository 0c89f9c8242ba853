"""The body of a definition: its steps, read again to recover their derivations."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, get_args

from grammar.engine.derivations import Derivation
from grammar.engine.domain import Domain
from grammar.engine.features import Scope
from grammar.engine.formulas import Formula, hole, occurs, replaced, sequence, write
from grammar.engine.parser import Parser
from grammar.engine.readings import scoped
from grammar.engine.rules import ACTION, PROGRAM, Category, Rule

DERIVATIONS_SEARCHED = (3, 60)
"""The few best nearly always hold it."""
MOST_VALUES = 10


class ReadStep(NamedTuple):
    derivation: Derivation
    scope: Scope


def read_step(parser: Parser, formula: Formula) -> ReadStep:
    """The derivation of a step's words that gives its formula, to the letter if possible."""
    formula = parser.domain.syntax.reopened(formula)
    essence, alike = parser.domain.essence, None
    for width in DERIVATIONS_SEARCHED:
        parses = (parse for reading in parser.readings(width) for parse in reading.parses)
        for derivation, scope in product(dict.fromkeys(parse.derivation for parse in parses), get_args(Scope)):
            found = scoped(derivation.formula, scope)
            if found == formula:
                return ReadStep(derivation, scope)
            if alike is None and essence(found) == essence(formula):
                alike = ReadStep(derivation, scope)
    return alike or _opaque(parser, formula)


def _opaque(parser: Parser, formula: Formula) -> ReadStep:
    """Stands in for a derivation that cannot be found, as when a rule is gone: the values named are its only parts."""
    plain = parser.domain.syntax.plain
    named = {value.formula: value.category for value in parser.utterance.values if value.category in plain}
    values = [Derivation(category, None, formula=value) for value, category in named.items() if occurs(value, formula)][
        :MOST_VALUES
    ]
    template = replaced(formula, {value.formula: hole(index) for index, value in enumerate(values)})
    rule = Rule(ACTION, tuple(value.category for value in values), write(template))
    return ReadStep(Derivation(ACTION, rule, values, formula=formula), "plain")


Key = tuple[Category, Hashable]


def key_of(derivation: Derivation, domain: Domain) -> Key:
    """Equal for the parts of a head and a body that match."""
    if derivation.category in (ACTION, PROGRAM):
        return ACTION, domain.essence(derivation.formula)
    return derivation.category, derivation.formula


class Body:
    def __init__(self, steps: Sequence[ReadStep]) -> None:
        self.steps = steps
        self.formula = sequence([scoped(step.derivation.formula, step.scope) for step in steps])

    def parts(self) -> Iterator[Derivation]:
        """Every derivation in the body, from left to right. A program is whole, never the first few of its actions."""
        pending = [step.derivation for step in reversed(self.steps)]
        while pending:
            part = pending.pop()
            yield part
            pending += reversed(_inside(part))

    def template(self, holes: Callable[[Derivation], str | None]) -> Formula:
        """The body's formula with holes for some parts. They are asked about from left to right, outermost first."""

        def abstracted(part: Derivation) -> Formula:
            found = holes(part)
            if found is not None:
                return found
            inside = [abstracted(child) for child in _inside(part)]
            if part.category == PROGRAM:
                return sequence(inside)
            return part.formula if part.rule is None else part.rule.applied(inside)

        return sequence([scoped(abstracted(step.derivation), step.scope) for step in self.steps])


def _inside(part: Derivation) -> Sequence[Derivation]:
    return part.actions() if part.category == PROGRAM else part.children
