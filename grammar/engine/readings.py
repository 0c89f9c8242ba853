"""The ranked readings of an utterance: its derivations, each in the scopes that could make a difference."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import exp
from typing import NamedTuple

from grammar.engine.chart import Chart, Constituent
from grammar.engine.derivations import Derivation, Extractor
from grammar.engine.domain import Domain
from grammar.engine.errors import Refusal
from grammar.engine.features import Effect, Scope, Scorer
from grammar.engine.formulas import Formula, check_size, sequence, term
from grammar.engine.lattice import Edits
from grammar.engine.limits import Limits
from grammar.engine.rules import ONE_ACTION, SEPARATOR, Rule
from grammar.engine.tokens import spelled

SCOPES: dict[Scope, str] = {"block": ":blk", "isolate": ":isolate"}


def scoped(formula: Formula, scope: Scope) -> Formula:
    return formula if scope == "plain" else term(SCOPES[scope], formula)


class Parse(NamedTuple):
    """A derivation of the whole utterance, in one scope."""

    score: float
    derivation: Derivation
    scope: Scope
    essence: Hashable
    rules: tuple[Rule, ...] = ()
    """The taught ones, the leading one first."""
    effect: Effect = "both"
    edits: Edits = ()
    """Those that belong to the whole, and to no one rule."""


@dataclass(slots=True, eq=False)
class Reading:
    """All the parses that come to the same program, best first."""

    essence: Hashable
    core: bool
    parses: list[Parse] = field(default_factory=list)

    @property
    def formula(self) -> Formula:
        return scoped(self.parses[0].derivation.formula, self.scope)

    @property
    def scope(self) -> Scope:
        return self.parses[0].scope

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(dict.fromkeys(self.parses[0].rules))

    @property
    def words(self) -> str:
        return spelled(self.parses[0].derivation.words()).removesuffix(SEPARATOR)


def taught_rules(derivation: Derivation) -> Iterator[Rule]:
    return (part.rule for part in derivation.walk() if part.rule is not None and part.rule.taught)


class Ranker:
    def __init__(self, domain: Domain, limits: Limits, scorer: Scorer, extractor: Extractor) -> None:
        self._domain = domain
        self._limits = limits
        self._scorer = scorer
        self._extractor = extractor
        self._nothing = domain.essence(sequence([]))

    def readings(self, chart: Chart, width: int) -> list[Reading]:
        """What the core language reads, in its fixed order, and then the rest by probability."""
        core: list[Parse] = []
        others: list[tuple[Derivation, Edits]] = []
        for root, edits in chart.roots():
            for top in _tops(root):
                if top.core and not edits:
                    found = self._best(top, width, core=True)
                    core += (Parse(0.0, each, "plain", self._domain.essence(each.formula)) for each in found)
                elif top.core:
                    others += ((each, edits) for each in self._best(top, width, core=True))
                others += ((each, edits) for each in self._best(top, width, core=False))
        if len(others) > width:
            others.sort(key=lambda other: -other[0].score - self._scorer.edits_score(other[1]))
        parses = [parse for derivation, edits in others[:width] for parse in self._in_scopes(derivation, edits)]
        if core:
            parses += self._in_scopes(core[0].derivation, ())
        parses.sort(key=lambda parse: -parse.score)

        first = self._grouped(core, core=True)
        rest = [reading for essence, reading in self._grouped(parses, core=False).items() if essence not in first]
        if len(rest) > 1:
            peak = parses[0].score
            rest.sort(key=lambda reading: -sum([exp(parse.score - peak) for parse in reading.parses]))
        if not first and not rest and self._extractor.refusal:
            raise self._extractor.refusal
        return [*first.values(), *rest]

    def _best(self, top: Constituent, width: int, *, core: bool) -> Iterator[Derivation]:
        ways = [way for way in top.ways if way.rules[0] is not ONE_ACTION]
        for derivation in islice(self._extractor.ranked(top, ways, core=core), width):
            try:
                check_size(derivation.formula, self._limits)
            except Refusal as refusal:
                self._extractor.refusal = refusal
            else:
                yield derivation

    def _in_scopes(self, derivation: Derivation, edits: Edits) -> Iterator[Parse]:
        """What uses no taught rule is offered only in the scopes that the speaker has already met."""
        scorer, essence, formula = self._scorer, self._domain.essence, derivation.formula
        rules = tuple(taught_rules(derivation))
        score = derivation.score + scorer.edits_score(edits)
        essences: dict[Scope, Hashable] = {"plain": essence(formula)}
        if self._domain.syntax.scoping:
            essences |= {scope: essence(scoped(formula, scope)) for scope in SCOPES}
        for scope, meaning in essences.items():
            effect = self._effect(meaning, essences)
            useful = rules or (effect != "nothing" and scorer.has_met(scope))
            if scope == "plain" or (useful and meaning != essences["plain"]):
                whole = scorer.score(scorer.of_whole(rules, scope, effect))
                yield Parse(score + whole, derivation, scope, meaning, rules, effect, edits)

    def _effect(self, meaning: Hashable, essences: dict[Scope, Hashable]) -> Effect:
        """A block leaves the selection alone, so comparing with it tells what a reading does without running it."""
        block = essences.get("block")
        if block == self._nothing:
            return "nothing" if meaning == block else "selects"
        return "edits" if block in (meaning, essences["plain"]) else "both"

    def _grouped(self, parses: Iterable[Parse], *, core: bool) -> dict[Hashable, Reading]:
        readings: dict[Hashable, Reading] = {}
        for parse in parses:
            if parse.essence not in readings:
                readings[parse.essence] = Reading(parse.essence, core)
            readings[parse.essence].parses.append(parse)
        return readings


def _tops(root: Constituent) -> list[Constituent]:
    """A program of one action is read as that action, so that none of the action's derivations is merged away."""
    alone = [way.children[0] for way in root.ways if way.rules[0] is ONE_ACTION]
    return alone if len(alone) == len(root.ways) else [root, *alone]
