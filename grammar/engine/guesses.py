"""What an utterance that does not parse might have meant, as one lattice of edits that is parsed once.

A word that nobody uses must be read as another, which is free. Every other edit moves the path down a layer, and there
are only so many layers. A `;` returns to the top, and whatever already parses between two of them is left alone.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.engine.chart import Chart
from grammar.engine.domain import Syntax, Value
from grammar.engine.grammar import Grammar
from grammar.engine.lattice import Edits, Lattice, Node, Utterance, ValueEdge, WordEdge
from grammar.engine.rules import ACTION, SEPARATOR
from grammar.engine.speakers import Speaker
from grammar.engine.tokens import Token

ALTERNATIVES_KEPT = 6
"""Of each kind, for each word."""
LONGEST_WORD = 30


class Rewrite(NamedTuple):
    """Read `words` in place of the next `length` tokens."""

    length: int
    words: tuple[str, ...]
    edits: Edits
    free: bool


class Guesser:
    def __init__(self, grammar: Grammar, syntax: Syntax, speaker: Speaker) -> None:
        self._grammar = grammar
        self._syntax = syntax
        self._speaker = speaker

    def unknown(self, utterance: Utterance) -> list[int]:
        """The positions of the words that are in no rule and no value."""
        named = [value for value in utterance.values if value.category not in self._syntax.free]
        in_values = {position for value in named for position in range(value.start, value.end)}
        return [
            position
            for position, word in enumerate(utterance.words)
            if position not in in_values and word != SEPARATOR and not self._is_word(word)
        ]

    def resembling(self, word: str) -> list[tuple[str, float]]:
        """The word if it is known, or else those that it may stand for, each with how alike they are from 0 to 1."""
        if self._is_word(word):
            return [(word, 1.0)]
        return [(other, 0.7) for reading in self._misreadings(word[:LONGEST_WORD]) for other in reading]

    def lattice(self, utterance: Utterance, chart: Chart, edits: int) -> Lattice:
        words, end = utterance.words, len(utterance.words)
        doubtful = _doubtful(words, chart)
        unknown = set(self.unknown(utterance))
        layers = [[Node(position) for _ in range(edits + 1)] for position in range(end + 1)]
        backwards = layers[end][::-1]
        if end - 1 in doubtful:
            _open_gaps(layers[end])
        finals: dict[Node, Edits] = dict.fromkeys(layers[end], ())
        values: dict[int, list[Value]] = {}
        for value in utterance.values:
            values.setdefault(value.start, []).append(value)

        for position in reversed(range(end)):
            word, following = words[position], layers[position + 1]
            editable = position in doubtful
            rewrites = list(self._rewrites(words, position, known=position not in unknown)) if editable else []
            for layer, node in reversed(list(enumerate(layers[position]))):
                if layer and not editable and position - 1 not in doubtful:
                    continue
                node.words.append(WordEdge(word, following[0 if word == SEPARATOR else layer]))
                node.values += (
                    ValueEdge(category, formula, utterance.typed(position, last), layers[last][layer])
                    for _, last, category, formula in values.get(position, ())
                )
                for length, reading, kinds, free in rewrites:
                    if free or layer < edits:
                        target = layers[position + length][layer if free else layer + 1]
                        backwards += self._add_path(node, reading, target, kinds)
                if (
                    editable
                    and layer < edits
                    and not any(value.end == position + 1 for value in values.get(position, ()))
                ):
                    _skip(node, following[layer + 1], finals)
                backwards.append(node)
            if editable or position - 1 in doubtful:
                _open_gaps(layers[position])
        return Lattice(backwards[::-1], finals, self._grammar.commonest_words)

    def _add_path(self, start: Node, words: Sequence[str], end: Node, edits: Edits) -> list[Node]:
        """Join two nodes by some words. Returns the new nodes between them, last first."""
        between = [Node(start.position) for _ in words[1:]]
        for word, here, there in zip(words, [start, *between], [*between, end], strict=True):
            charged = edits if here is start else ()
            here.words.append(WordEdge(word, there, charged))
            for value in self._syntax.lexicon([Token(word, 0, len(word))], word):
                if value.category not in self._syntax.free:
                    here.values.append(ValueEdge(value.category, value.formula, word, there, charged))
        return between[::-1]

    def _rewrites(self, words: Sequence[str], position: int, *, known: bool) -> Iterator[Rewrite]:
        word = words[position]
        for synonym in self._synonyms(word):
            yield Rewrite(1, (synonym,), ("synonym",), free=True)
        if word.isalpha() and len(word) <= LONGEST_WORD:
            for reading, kind in self._misreadings(word).items():
                yield Rewrite(1, reading, (kind, "known") if known else (kind,), free=not known)
        if position + 1 < len(words) and (following := words[position + 1]) != SEPARATOR:
            yield Rewrite(2, (following, word), ("swapped",), free=False)
            if self._is_word(word + following):
                yield Rewrite(2, (word + following,), ("joined",), free=True)

    def _synonyms(self, word: str) -> list[str]:
        taught = self._grammar.taught
        learned = [other for other, rule in self._grammar.synonyms.get(word, ()) if self._speaker.sees(taught[rule])]
        return list(dict.fromkeys([*self._syntax.synonyms.get(word, ()), *learned[::-1]]))[:ALTERNATIVES_KEPT]

    def _misreadings(self, word: str) -> dict[tuple[str, ...], str]:
        """The words that this one may be a slip for, or short for, or made of."""
        found: dict[tuple[str, ...], str] = {}
        same_initial = self._grammar.words_by_initial.get(word[0], ())
        shortened = [other for other in same_initial if len(other) > len(word) and _is_within(word, other)]
        for other in self._commonest(shortened):
            found[other,] = "prefix" if other.startswith(word) else "abbreviation"
        if len(word) > 2:
            slips = 1 if len(word) <= 4 else 2
            near = process.extract(word, self._grammar.vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=None)
            for distance, kind in ((2, "far_spelling"), (1, "spelling")):
                for other in self._commonest([other for other, apart, _ in near if apart == distance]):
                    found[other,] = kind
        for cut in range(1, len(word)):
            if self._is_word(word[:cut]) and self._is_word(word[cut:]):
                found[word[:cut], word[cut:]] = "split"
        return found

    def _commonest(self, words: list[str]) -> list[str]:
        """Of those that the speaker may know: a word of another's private rule must never be suggested."""
        return sorted(filter(self._is_word, words), key=self._grammar.commonness, reverse=True)[:ALTERNATIVES_KEPT]

    def _is_word(self, word: str) -> bool:
        return self._grammar.knows(word, self._speaker)


def _is_within(short: str, long: str) -> bool:
    letters = iter(long)
    return all(letter in letters for letter in short)


def _doubtful(words: Sequence[str], chart: Chart) -> set[int]:
    """The positions that lie in a stretch between `;`s that is not an action as it stands."""
    nodes = chart.lattice.nodes
    cuts = [-1, *(position for position, word in enumerate(words) if word == SEPARATOR), len(words)]
    doubtful: set[int] = set()
    for before, after in itertools.pairwise(cuts):
        if nodes[after] not in chart.starting(nodes[before + 1], ACTION):
            doubtful.update(range(before + 1, after))
    return doubtful


def _open_gaps(layers: Sequence[Node]) -> None:
    for node, below in itertools.pairwise(layers):
        node.gap = below


def _skip(node: Node, past: Node, finals: dict[Node, Edits]) -> None:
    """Let a token be dropped: whatever can be read after it can be read in its place."""
    dropped = ("dropped",)
    node.words += [WordEdge(word, end, edits + dropped) for word, end, edits in past.words]
    node.values += [edge._replace(edits=edge.edits + dropped) for edge in past.values]
    if past in finals:
        finals[node] = finals[past] + dropped
