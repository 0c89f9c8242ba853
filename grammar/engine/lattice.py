"""What the parser reads: a graph whose paths are ways to take an utterance. Without guesses it has one path."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from grammar.engine.domain import Lexicon, Value
from grammar.engine.formulas import Formula
from grammar.engine.rules import Category
from grammar.engine.tokens import Token, tokenize

Edits: TypeAlias = tuple[str, ...]
"""The kinds of liberty that were taken with what was typed."""


class WordEdge(NamedTuple):
    word: str
    end: Node
    edits: Edits = ()


class ValueEdge(NamedTuple):
    category: Category
    formula: Formula
    text: str
    end: Node
    edits: Edits = ()


@dataclass(slots=True, eq=False)
class Node:
    position: int
    """How many of the typed tokens lie before it."""
    words: list[WordEdge] = field(default_factory=list)
    values: list[ValueEdge] = field(default_factory=list)
    gap: Node | None = None
    """Where a word that was not typed would lead."""


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    tokens: Sequence[Token]
    words: Sequence[str]
    values: Sequence[Value]

    @classmethod
    def of(cls, text: str, lexicon: Lexicon, names: Lexicon) -> Utterance:
        tokens = tokenize(text)
        return cls(text, tokens, [token.word for token in tokens], [*names(tokens, text), *lexicon(tokens, text)])

    def shape(self, plain: Collection[Category]) -> list[str]:
        """Its words, with each that is a plain value replaced by its category."""
        shape = list(self.words)
        for start, end, category, _ in self.values:
            if category in plain:
                shape[start:end] = [category] * (end - start)
        return shape

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


@dataclass(frozen=True, slots=True)
class Lattice:
    nodes: Sequence[Node]
    """Every edge leads to a later node, and the first node is the start."""
    finals: dict[Node, Edits]
    likely_words: Collection[str] = ()
    """What to try in a gap where the grammar allows too many words to try them all."""


def as_typed(utterance: Utterance) -> Lattice:
    nodes = [Node(position) for position in range(len(utterance.words) + 1)]
    for position, word in enumerate(utterance.words):
        nodes[position].words.append(WordEdge(word, nodes[position + 1]))
    for start, end, category, formula in utterance.values:
        nodes[start].values.append(ValueEdge(category, formula, utterance.typed(start, end), nodes[end]))
    return Lattice(nodes, {nodes[-1]: ()})
