"""A set of rules, indexed for parsing and searching.

One thread may add rules while others read, so whatever readers iterate over is only appended to or replaced.
"""

from __future__ import annotations

from collections.abc import Iterable

from grammar.engine.domain import Syntax
from grammar.engine.formulas import Formula
from grammar.engine.rules import ONE_ACTION, STRAY_SEPARATOR, THEN, Category, Pattern, Rule, is_slot
from grammar.engine.speakers import Speaker

COMMONEST_WORDS = 12
VALUE_COMMONNESS = 5


class Trie:
    """The rules whose patterns begin with `prefix`."""

    __slots__ = ("below", "prefix", "rules", "slots", "words")

    def __init__(self, prefix: Pattern = (), rules: Iterable[Rule] = ()) -> None:
        self.prefix = prefix
        self.words: dict[str, Trie] = {}
        self.slots: dict[Category, Trie] = {}
        self.rules: list[Rule] = []
        """Those that end here."""
        self.below: list[Rule] = []
        """Those that end here or later."""
        for rule in rules:
            self.add(rule)

    def add(self, rule: Rule) -> None:
        trie = self
        trie.below.append(rule)
        for length, symbol in enumerate(rule.pattern, 1):
            following = trie.words.get(symbol) or trie.slots.get(symbol)
            if following is None:
                following = Trie(rule.pattern[:length])
                if is_slot(symbol):
                    trie.slots = trie.slots | {symbol: following}
                else:
                    trie.words[symbol] = following
            trie = following
            trie.below.append(rule)
        trie.rules.append(rule)

    def with_pattern(self, pattern: Pattern) -> list[Rule]:
        trie: Trie | None = self
        for symbol in pattern:
            trie = trie and (trie.words.get(symbol) or trie.slots.get(symbol))
        return trie.rules if trie else []


PROGRAM_RULES = Trie(rules=(ONE_ACTION, THEN, STRAY_SEPARATOR))
"""Kept apart, and tried only where a program may begin, so that a long `;` chain is parsed in linear time."""


class Grammar:
    def __init__(self, syntax: Syntax) -> None:
        self.trie = Trie()
        self.taught: dict[int, Rule] = {}
        self.rules_by_word: dict[str, list[Rule]] = {}
        self.vocabulary: list[str] = []
        self.words_by_initial: dict[str, list[str]] = {}
        self.synonyms: dict[str, list[tuple[str, int]]] = {}
        """For a word, what a definition showed that it can stand for, and a rule that the definition made."""
        self.commonest_words: tuple[str, ...] = ()
        self.sample_meanings: dict[tuple[str, Category], Formula] = {}
        """Samples are in the core language, so what they mean is worked out once."""
        self._value_words = frozenset(syntax.value_words)
        for word in sorted(self._value_words):
            self._add_word(word)
        for rule in syntax.rules:
            self.add(rule)

    def add(self, rule: Rule) -> None:
        if rule.taught:
            self.taught[rule.id] = rule
        self.trie.add(rule)
        for word in dict.fromkeys(rule.pattern):
            if not is_slot(word):
                if word not in self.rules_by_word:
                    self._add_word(word)
                self.rules_by_word[word].append(rule)
                self._note_commonness(word)

    def without(self, ids: frozenset[int], syntax: Syntax) -> Grammar:
        """A new grammar, with no trace of some taught rules."""
        rest = Grammar(syntax)
        for rule in self.taught.values():
            if rule.id not in ids:
                rest.add(rule)
        for word, others in self.synonyms.items():
            if kept := [(other, id) for other, id in others if id not in ids]:
                rest.synonyms[word] = kept
        return rest

    def knows(self, word: str, speaker: Speaker) -> bool:
        return word in self._value_words or any(map(speaker.sees, self.rules_by_word.get(word, ())))

    def commonness(self, word: str) -> int:
        """How many rules have the word. Values count as common, since slots stand for them."""
        return len(self.rules_by_word[word]) + (VALUE_COMMONNESS if word in self._value_words else 0)

    def _add_word(self, word: str) -> None:
        self.rules_by_word[word] = []
        self.vocabulary.append(word)
        self.words_by_initial.setdefault(word[0], []).append(word)

    def _note_commonness(self, word: str) -> None:
        common = self.commonest_words
        if word not in common:
            ranked = sorted((*common, word), key=lambda each: -len(self.rules_by_word[each]))
            self.commonest_words = tuple(ranked[:COMMONEST_WORDS])
