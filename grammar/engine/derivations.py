"""Derivations, and how the best few are drawn from a chart: scores first, formulas last."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import islice
from typing import Protocol

from grammar.engine.chart import Constituent, Way, is_core
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, check_size, sequence
from grammar.engine.lattice import Edits
from grammar.engine.limits import Budget, Limits
from grammar.engine.rules import ACTION, PROGRAM, THEN, Category, Rule, is_slot

MEANINGS_KEPT = 7
"""For each action inside an utterance."""
DERIVATIONS_TRIED = 16
STEPS_PER_SCORE = 30
STEPS_PER_DERIVATION = 150
TIGHTNESS = 1e-3
"""The cost of each token in a tight rule's operand: enough to order readings, too little to outweigh learning."""


class Derivation:
    """One reading of a stretch of an utterance: a rule and what fills its slots, or a value from the lexicon."""

    __slots__ = ("_formula", "category", "children", "edits", "rule", "score", "source", "text", "twins")

    def __init__(
        self,
        category: Category,
        rule: Rule | None,
        children: Sequence[Derivation] = (),
        *,
        score: float = 0.0,
        edits: Edits = (),
        source: Constituent | None = None,
        formula: Formula | None = None,
        text: str = "",
    ) -> None:
        self.category = category
        self.rule = rule
        self.children = children
        self.score = score
        self.edits = edits
        self.source = source
        self.text = text
        self.twins: tuple[Derivation, ...] = ()
        """Worse derivations of the same stretch with the same meaning, for which this one stands."""
        self._formula = formula

    @property
    def formula(self) -> Formula:
        if self._formula is None:
            assert self.rule is not None
            if self.category == PROGRAM:
                self._formula = sequence([action.formula for action in self.actions()])
            else:
                self._formula = self.rule.applied([child.formula for child in self.children])
        return self._formula

    def actions(self) -> list[Derivation]:
        """The actions that `;` joins here."""
        found, rest = [], self
        while rest.category == PROGRAM:
            if rest.rule is THEN:
                found.append(rest.children[1])
            rest = rest.children[0]
        found.append(rest)
        return found[::-1]

    def walk(self) -> Iterator[Derivation]:
        """This and every derivation inside it, outermost and leftmost first."""
        pending = [self]
        while pending:
            derivation = pending.pop()
            yield derivation
            pending += derivation.children[::-1]

    def words(self) -> Iterator[str]:
        pending: list[Derivation | str] = [self]
        while pending:
            part = pending.pop()
            if isinstance(part, str):
                yield part
            elif part.rule is None:
                yield part.text
            else:
                children = list(part.children)
                pending += [children.pop() if is_slot(symbol) else symbol for symbol in part.rule.pattern[::-1]]


class Scorer(Protocol):
    def rule_score(self, rule: Rule, where: Constituent) -> float: ...

    def edits_score(self, edits: Edits) -> float: ...


class Extractor:
    """Finds the best derivations of a constituent, visiting only what it reaches."""

    def __init__(self, scorer: Scorer, essence: Callable[[Formula], Hashable], limits: Limits, budget: Budget) -> None:
        self._scorer = scorer
        self._essence = essence
        self._limits = limits
        self._budget = budget
        self._kept: dict[Constituent, list[Derivation]] = {}
        self.refusal: Refusal | None = None
        """Why a derivation was left out, if one was."""

    def best(self, constituent: Constituent) -> list[Derivation]:
        """A few derivations with different meanings. What the core language can read is read only that way."""
        kept = self._kept
        pending = [constituent]
        while pending:
            top = pending[-1]
            if top in kept:
                pending.pop()
            elif waiting := [child for way in top.ways for child in way.children if child not in kept]:
                pending += waiting
            else:
                kept[pending.pop()] = self._distinct(top)
        return kept[constituent]

    def ranked(self, constituent: Constituent, ways: Sequence[Way], *, core: bool) -> Iterator[Derivation]:
        """Every derivation by these ways, best first: either those wholly in the core language, or the others."""
        scorer = self._scorer
        frontier: list[tuple[float, int, tuple[int, ...]]] = []
        applications: list[tuple[Rule, Way, list[list[Derivation]]]] = []
        for way in ways:
            options = [self._kept.get(child) or self.best(child) for child in way.children]
            if not all(options):
                continue
            inside = sum([option[0].score for option in options])
            if way.edits:
                inside += scorer.edits_score(way.edits)
            for rule in way.rules:
                if (constituent.core and is_core(rule, way)) == core:
                    score = inside - rule.cost + (0.0 if core else scorer.rule_score(rule, constituent))
                    if rule.tight:
                        score -= TIGHTNESS * (way.children[-1].end.position - way.children[-1].start.position)
                    frontier.append((-score, len(applications), (0,) * len(options)))
                    applications.append((rule, way, options))
        self._budget.spend(len(frontier) * STEPS_PER_SCORE)
        heapify(frontier)
        while frontier:
            cost, application, picks = heappop(frontier)
            self._budget.spend(STEPS_PER_DERIVATION)
            rule, way, options = applications[application]
            children = [option[pick] for option, pick in zip(options, picks, strict=True)]
            derivation = Derivation(rule.category, rule, children, score=-cost, edits=way.edits, source=constituent)
            if self._allowed(derivation, rule):
                yield derivation
            # Advancing only slots up to the first advanced one reaches each combination exactly once.
            for slot, pick in enumerate(picks):
                option = options[slot]
                if pick + 1 < len(option):
                    worse = cost + option[pick].score - option[pick + 1].score
                    heappush(frontier, (worse, application, (*picks[:slot], pick + 1, *picks[slot + 1 :])))
                if pick:
                    break

    def _allowed(self, derivation: Derivation, rule: Rule) -> bool:
        children = derivation.children
        if rule.ties and any(children[one].formula != children[other].formula for one, other in rule.ties):
            return False
        if rule.category != PROGRAM:
            try:
                # Parts first: a program's formula is built here, and may be too large to copy into another.
                for part in (*children, derivation):
                    check_size(part.formula, self._limits)
            except Refusal as refusal:
                self.refusal = refusal
                return False
        return True

    def _distinct(self, constituent: Constituent) -> list[Derivation]:
        category = constituent.category
        found = [
            Derivation(category, None, score=self._scorer.edits_score(edits), edits=edits, formula=formula, text=text)
            for _, formula, text, _, edits in constituent.values
            if not (edits and constituent.core)
        ]
        if constituent.ways:
            derivations = self.ranked(constituent, constituent.ways, core=constituent.core)
            if category == PROGRAM:
                return list(islice(derivations, DERIVATIONS_TRIED))
            meanings: dict[Hashable, Derivation] = {}
            for derivation in islice(derivations, DERIVATIONS_TRIED):
                formula = derivation.formula
                first = meanings.setdefault(self._essence(formula) if category == ACTION else formula, derivation)
                if first is not derivation:
                    first.twins += (derivation,)
                if len(meanings) == MEANINGS_KEPT and not constituent.core:
                    break
            found += meanings.values()
        if len(found) > 1:
            found.sort(key=lambda derivation: -derivation.score)
        return found
