"""What can be said: completions of a half-typed utterance, and the phrases nearest to one that is not understood."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from math import log, log1p
from operator import attrgetter
from typing import NamedTuple

from grammar.engine.examples import filled, sample_arguments
from grammar.engine.formulas import hole
from grammar.engine.grammar import Trie
from grammar.engine.parser import Parser
from grammar.engine.rules import ACTION, SEPARATOR, Pattern, Rule, is_slot
from grammar.engine.tokens import spelled

SHORTLIST = 40
"""How many of the most used rules under one prefix are scored for the speaker."""
_OPENERS = (SEPARATOR, "[", "{")
_uses = attrgetter("uses")


class Completion(NamedTuple):
    text: str
    """The whole utterance, with sample values in the slots that are still open. Open brackets stay open."""
    pattern: str
    author: int | None
    example: str
    rule: int | None


class Option(NamedTuple):
    fit: float
    """How well the rule goes with what was typed."""
    rule: Rule
    kept: str
    """What was typed, as far as it stays."""
    matched: int
    """How many symbols of the pattern that covers."""


class Completer:
    """`whole` has parsed the text, and `stem` the text without its last word, if that may be unfinished."""

    def __init__(self, whole: Parser, stem: Parser | None = None, favourites: Sequence[Rule] = ()) -> None:
        self._whole = whole
        self._stem = stem
        self._favourites = favourites
        self._grammar = whole.grammar

    def completions(self, count: int) -> list[Completion]:
        options = list(self._continuing(self._whole, ""))
        if self._stem is not None:
            options += self._continuing(self._stem, self._whole.utterance.words[-1])
        completions = self._ranked(options, count)
        if len(completions) < count:
            patterns, texts = {each.pattern for each in completions}, {each.text for each in completions}
            completions += (
                each for each in self.nearest(count) if each.pattern not in patterns and each.text not in texts
            )
        return completions[:count]

    def nearest(self, count: int) -> list[Completion]:
        """The phrases that share most words with the last action typed, rare words counting for more."""
        utterance, grammar = self._whole.utterance, self._grammar
        start = _last_opening(utterance.words)
        kept = utterance.text[: utterance.tokens[start - 1].end] if start else ""
        fits: Counter[Rule] = Counter()
        for typed in list(dict.fromkeys(utterance.words[start:]))[: self._whole.limits.phrase_tokens]:
            found: dict[Rule, float] = {}
            for word, likeness in self._whole.guesser.resembling(typed):
                rules = grammar.rules_by_word[word]
                for rule in self._shortlist(rules):
                    if rule.category == ACTION:
                        found.setdefault(rule, likeness * log(2 + len(grammar.trie.below) / len(rules)))
            fits.update(found)
        options = [Option(4 * fit - len(rule.pattern) / 2, rule, kept, 0) for rule, fit in fits.items()]
        return self._ranked(nlargest(4 * SHORTLIST, options, key=attrgetter("fit")), count)

    def _continuing(self, parser: Parser, partial: str) -> Iterator[Option]:
        """The rules that the parser was in the middle of, whose next word begins with `partial`."""
        words, text = parser.utterance.words, parser.utterance.text
        opening = _last_opening(words)
        if any(position >= opening for position in _strays(parser)):
            return
        states = {trie: start.position for trie, start in parser.chart.unfinished if start.position >= opening}
        if opening == len(words) or any(ACTION in trie.slots and not trie.rules for trie in states):
            states[self._grammar.trie] = len(words)
        for trie, start in states.items():
            # A pattern that begins with a slot fits after almost anything, so matching it says little.
            fit = 4.0 * (start == opening) - 4.0 * (len(trie.prefix) == 1 and trie.prefix[0] == ACTION)
            # Nor does `7` alone suggest `7 and 3`, which may well not fit where it stands.
            begun = start > opening and (bool(partial) or not all(map(is_slot, trie.prefix)))
            # Nor does `gym` in `cancel gym` suggest `gym is cancelled`.
            fits = start == opening or trie.prefix in ((), (ACTION,))
            for rule in self._following(trie, partial):
                if begun or (fits and rule.category == ACTION):
                    yield Option(fit + bool(partial), rule, text, len(trie.prefix))

    def _following(self, trie: Trie, partial: str) -> Iterator[Rule]:
        depth = len(trie.prefix)
        if partial:
            initial = self._grammar.words_by_initial.get(partial[0], ())
            branches = [trie.words[word] for word in initial if word in trie.words and word.startswith(partial)]
            rules = [rule for branch in branches for rule in branch.below]
        else:
            rules = trie.below
        favourites = (
            rule
            for rule in self._favourites
            if rule.pattern[:depth] == trie.prefix and "".join(rule.pattern[depth : depth + 1]).startswith(partial)
        )
        return (rule for rule in (*self._shortlist(rules), *favourites) if len(rule.pattern) > depth)

    def _shortlist(self, rules: Sequence[Rule]) -> list[Rule]:
        """The most used of the rules that the speaker sees, and the newest."""
        sees = self._whole.speaker.sees
        if len(rules) <= 2 * SHORTLIST:
            return list(filter(sees, rules))
        shortlist = list(filter(sees, nlargest(SHORTLIST, rules, key=_uses)))
        if len(shortlist) < SHORTLIST // 2:
            shortlist = nlargest(SHORTLIST, filter(sees, rules), key=_uses)
        return shortlist + list(filter(sees, rules[-SHORTLIST // 4 :]))

    def _ranked(self, options: Iterable[Option], count: int) -> list[Completion]:
        scorer, speaker = self._whole.scorer, self._whole.speaker

        def merit(option: Option) -> float:
            rule = option.rule
            liking = scorer.familiarity(rule) + scorer.score(scorer.of_rule(rule)) / 2 if rule.taught else 1.0
            return option.fit + liking + log1p(rule.uses) / 2 - len(rule.pattern) / 10

        best: dict[str, Completion] = {}
        patterns: set[Pattern] = set()
        for option in sorted(options, key=merit, reverse=True):
            rule = option.rule
            if len(best) < count and rule.pattern not in patterns and speaker.sees(rule) and _is_phrase(rule):
                patterns.add(rule.pattern)
                completion = self._completion(option)
                best.setdefault(completion.text, completion)
        return list(best.values())

    def _completion(self, option: Option) -> Completion:
        rule = option.rule
        symbols = filled(rule, sample_arguments(rule, self._whole.domain.syntax))
        text = spelled([option.kept.strip(), *symbols[option.matched :]]).strip()
        return Completion(text, rule.text, rule.author, spelled(symbols), rule.id if rule.taught else None)


def _is_phrase(rule: Rule) -> bool:
    if rule.slots == (ACTION,) and rule.meaning == hole(0):
        return False  # Such as `A please`, which would follow every command and add nothing to it.
    return rule.taught or (rule.suggested and any(symbol.islower() for symbol in rule.pattern))


def _strays(parser: Parser) -> set[int]:
    """The positions of new words that nothing reads, not even as a title. No ending can make sense of them."""
    unknown = set(parser.guesser.unknown(parser.utterance))
    if unknown:
        for part in parser.chart.constituents():
            unknown.difference_update(range(part.start.position, part.end.position))
    return unknown


def _last_opening(words: Sequence[str]) -> int:
    """Where the last action begins."""
    return max((position + 1 for position, word in enumerate(words) if word in _OPENERS), default=0)
