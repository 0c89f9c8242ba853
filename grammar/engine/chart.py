"""The chart parser. It finds every parse of a lattice as a packed forest, and builds no formulas."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grammar.engine.grammar import PROGRAM_RULES, Trie
from grammar.engine.lattice import Edits, Lattice, Node, ValueEdge
from grammar.engine.limits import Budget
from grammar.engine.rules import PROGRAM, Category, Rule
from grammar.engine.speakers import Speaker

STEPS_PER_MOVE = 20
MISSING_WORD = ("missing",)
FEW_WORDS = 12


class Way(NamedTuple):
    """Rules with one pattern, and the constituents in its slots."""

    rules: Sequence[Rule]
    children: tuple[Constituent, ...]
    edits: Edits


class Constituent:
    """All the ways to read one stretch of the lattice as one category."""

    __slots__ = ("category", "core", "end", "start", "values", "ways")

    def __init__(self, category: Category, start: Node, end: Node) -> None:
        self.category = category
        self.start = start
        self.end = end
        self.ways: list[Way] = []
        self.values: list[ValueEdge] = []
        self.core = False
        """Whether the core language alone reads it, as typed."""


class Unfinished(NamedTuple):
    """Patterns that match from `start` to the end of the lattice, and may go on."""

    trie: Trie
    start: Node


def is_core(rule: Rule, way: Way) -> bool:
    return not rule.taught and not way.edits and all(child.core for child in way.children)


class Chart:
    def __init__(self, lattice: Lattice, trie: Trie, speaker: Speaker, budget: Budget) -> None:
        self.lattice = lattice
        self.unfinished: list[Unfinished] = []
        self._speaker = speaker
        self._budget = budget
        self._visible: dict[Trie, dict[Category, list[Rule]]] = {}
        self._starting: dict[Node, dict[Category, dict[Node, Constituent]]] = {}
        # From right to left, so that whatever can fill a later slot is already known.
        for node in reversed(lattice.nodes):
            self._starting[node] = {}
            fresh: list[Constituent] = []
            for edge in node.values:
                constituent = self._constituent(edge.category, node, edge.end, fresh)
                constituent.values.append(edge)
                constituent.core |= not edge.edits
            self._extend(trie, node, node, (), (), fresh)
            self._grow(trie, node, fresh)

    def roots(self) -> list[tuple[Constituent, Edits]]:
        """The readings of the whole lattice as a program."""
        programs = self.starting(self.lattice.nodes[0], PROGRAM)
        return [(programs[end], edits) for end, edits in self.lattice.finals.items() if end in programs]

    def constituents(self) -> Iterator[Constituent]:
        for node in self.lattice.nodes:
            for by_end in self._starting[node].values():
                yield from by_end.values()

    def starting(self, node: Node, category: Category) -> dict[Node, Constituent]:
        here = self._starting[node]
        if category == PROGRAM and PROGRAM not in here:
            fresh = [constituent for by_end in here.values() for constituent in by_end.values()]
            here[PROGRAM] = {}
            self._grow(PROGRAM_RULES, node, fresh)
        return here.get(category) or {}

    def _grow(self, root: Trie, start: Node, fresh: list[Constituent]) -> None:
        """Try the patterns that begin with a slot on each new constituent, and on those that they make in turn."""
        for constituent in fresh:
            trie = root.slots.get(constituent.category)
            if trie is not None:
                self._extend(trie, start, constituent.end, (constituent,), (), fresh)

    def _extend(
        self,
        trie: Trie,
        start: Node,
        at: Node,
        children: tuple[Constituent, ...],
        edits: Edits,
        fresh: list[Constituent],
    ) -> None:
        self._budget.spend(STEPS_PER_MOVE)
        if trie.rules:
            self._complete(trie, start, at, children, edits, fresh)
        words = trie.words
        for word, end, edit in at.words:
            if word in words:
                self._extend(words[word], start, end, children, edits + edit, fresh)
        if at.gap is not None and words:
            for word in tuple(words) if len(words) <= FEW_WORDS else self.lattice.likely_words:
                if word in words:
                    self._extend(words[word], start, at.gap, children, edits + MISSING_WORD, fresh)
        if at is not start:
            for category, following in trie.slots.items():
                for end, child in self.starting(at, category).items():
                    self._extend(following, start, end, (*children, child), edits, fresh)
            if not at.words:
                self.unfinished.append(Unfinished(trie, start))

    def _complete(
        self,
        trie: Trie,
        start: Node,
        end: Node,
        children: tuple[Constituent, ...],
        edits: Edits,
        fresh: list[Constituent],
    ) -> None:
        visible = self._visible.get(trie)
        if visible is None:
            visible = self._visible[trie] = {}
            for rule in trie.rules:
                if self._speaker.sees(rule):
                    visible.setdefault(rule.category, []).append(rule)
        for category, rules in visible.items():
            constituent = self._constituent(category, start, end, fresh)
            way = Way(rules, children, edits)
            constituent.ways.append(way)
            # Core rules are added first, so one of them is at the front if any has this pattern.
            if not constituent.core and is_core(rules[0], way):
                constituent.core = True

    def _constituent(self, category: Category, start: Node, end: Node, fresh: list[Constituent]) -> Constituent:
        by_end = self._starting[start].setdefault(category, {})
        constituent = by_end.get(end)
        if constituent is None:
            constituent = by_end[end] = Constituent(category, start, end)
            fresh.append(constituent)
        return constituent
