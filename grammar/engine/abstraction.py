"""Abstracts the parts that a head shares with its body, to make general rules (section 4 of the paper)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from typing import NamedTuple

from grammar.engine.bodies import Body, Key, key_of
from grammar.engine.derivations import Derivation
from grammar.engine.formulas import Formula, hole, occurs, replaced, write
from grammar.engine.packing import best_maximal_packing
from grammar.engine.parser import Parser
from grammar.engine.rules import ACTION, SEPARATOR, Pattern, Rule, is_slot, nesting

MOST_SLOTS = 6
MOST_ASSIGNMENTS = 2
"""How many ways of pairing equal values in the head with those in the body are offered."""


class Match(NamedTuple):
    """A span of the head whose category and meaning also occur in the body."""

    start: int
    end: int
    key: Key
    score: float


def induced_rules(head: Parser, body: Body) -> Iterator[Rule]:
    """The rules from the simple packing, the best one and the broadest one. Some may be equal."""
    words = head.utterance.words
    matches = _matches(head, body)
    plain = head.domain.syntax.plain
    values = {(value.start, value.end, value.category) for value in head.utterance.values if value.category in plain}

    def coverage(match: Match) -> float:
        return match.end - match.start - 1 / (len(words) + 1)

    simple = best_maximal_packing([each for each in matches if (each.start, each.end, each.key[0]) in values], coverage)
    yield from _rules(head, body, simple[:MOST_SLOTS])
    for packing in (best_maximal_packing(matches, lambda match: match.score), best_maximal_packing(matches, coverage)):
        if len(packing) <= MOST_SLOTS and packing != simple and not all(map(is_slot, _pattern(words, packing))):
            yield from _rules(head, body, packing)


def literal_rule(head: Parser, body: Body) -> Rule:
    return next(_rules(head, body, []))


def _matches(head: Parser, body: Body) -> list[Match]:
    syntax = head.domain.syntax
    in_body = {key_of(part, head.domain) for part in body.parts()}
    # `;` binds loosest. Patterns such as `A ; A ; left` would also make every long chain ambiguous at every joint.
    chained = _is_chain(head.utterance.words)
    categories = [category for category in syntax.slots if not (chained and category == ACTION)]
    matches = []
    for constituent in list(head.chart.constituents()):
        start, end = constituent.start.position, constituent.end.position
        # A match for the whole head would leave a lone category.
        if constituent.category in categories and end - start < len(head.utterance.words):
            for derivation in head.extractor.best(constituent):
                key = key_of(derivation, head.domain)
                if key in in_body or (key[0] in syntax.pervasive and occurs(derivation.formula, body.formula)):
                    matches.append(Match(start, end, key, derivation.score))
                    break
    return sorted(matches, key=lambda match: categories.index(match.key[0]))


def _is_chain(words: Sequence[str]) -> bool:
    return any(word == SEPARATOR and depth <= 0 for word, depth in zip(words, nesting(words), strict=True))


def _pattern(words: Sequence[str], packing: Sequence[Match]) -> Pattern:
    pattern = list(words)
    for match in reversed(packing):
        pattern[match.start : match.end] = [match.key[0]]
    return tuple(pattern)


def _rules(head: Parser, body: Body, packing: Sequence[Match]) -> Iterator[Rule]:
    """The rules for one packing: more than one if the head repeats a value, and so does the body."""
    slots: dict[Key, list[int]] = defaultdict(list)
    for slot, match in enumerate(packing):
        slots[match.key].append(slot)

    occurrences: Counter[Key] = Counter()

    def counted(part: Derivation) -> str | None:
        key = key_of(part, head.domain)
        if key not in slots:
            return None
        occurrences[key] += 1
        return hole(0)

    rest = body.template(counted)
    pervasive = head.domain.syntax.pervasive
    left_over = [
        value for value in head.utterance.values if value.category in pervasive and occurs(value.formula, rest)
    ]
    buried = {
        value.formula: hole(slots[key][0]) for value in left_over if (key := (value.category, value.formula)) in slots
    }
    # `A and here`, from `add red left and here`, would add red whatever A is.
    if any(
        each.start <= value.start < each.end for value in left_over if value.formula not in buried for each in packing
    ):
        return
    # A match may occur only inside another, as `left` does in the body of `add red left and left`.
    if absent := [match for match in packing if not occurrences[match.key] and match.key[1] not in buried]:
        yield from _rules(head, body, [match for match in packing if match not in absent])
        return

    # Where head and body repeat a value equally often, each could be either; otherwise the slots are tied together.
    orders = [
        list(islice(permutations(each), MOST_ASSIGNMENTS))
        if occurrences[key] == len(each)
        else [each[:1] * occurrences[key]]
        for key, each in slots.items()
    ]
    pattern = _pattern(head.utterance.words, packing)
    for assignment in islice(product(*orders), MOST_ASSIGNMENTS):
        template = _template(head, body, dict(zip(slots, assignment, strict=True)))
        rule = Rule(ACTION, pattern, write(replaced(template, buried) if buried else template))
        if mistied := [other for one, other in rule.ties if packing[one].key != packing[other].key]:
            yield from _rules(head, body, [match for slot, match in enumerate(packing) if slot not in mistied])
            return
        yield rule


def _template(head: Parser, body: Body, assignment: dict[Key, Sequence[int]]) -> Formula:
    remaining = {key: iter(slots) for key, slots in assignment.items()}

    def hole_for(part: Derivation) -> str | None:
        slots = remaining.get(key_of(part, head.domain))
        return None if slots is None else hole(next(slots))

    return body.template(hole_for)
