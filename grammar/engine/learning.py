"""Turns an accepted result into a lesson: the gradient of its log probability, and the choices behind it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp

from grammar.engine.derivations import Derivation
from grammar.engine.entries import Learned
from grammar.engine.features import Features, Scope, Scorer
from grammar.engine.readings import SCOPES, Parse, Reading, taught_rules

SMALLEST_SLOPE = 0.002
"""Anything flatter is left out of the log."""


def lesson_from(verdicts: Mapping[Reading, bool], scorer: Scorer, user: int, day: int) -> Learned | None:
    """`verdicts` says, in ranked order, which readings give the accepted result. Readings not in it were not tried."""
    judged = [(parse, right) for reading, right in verdicts.items() if not reading.core for parse in reading.parses]
    right = [parse for parse, is_right in judged if is_right]
    if not right or any(reading.core and is_right for reading, is_right in verdicts.items()):
        return None
    shared: dict[str, float] = defaultdict(float)
    personal: dict[str, float] = defaultdict(float)
    if len(right) < len(judged):
        for features, slope in _slopes([parse for parse, _ in judged], right, scorer):
            for feature in features.shared:
                shared[feature] += slope
            for feature in features.personal:
                personal[feature] += slope
    return Learned(user, day, _steep(shared), _steep(personal), _choices(right, scorer), _scopes(judged, scorer))


def _steep(slopes: dict[str, float]) -> dict[str, float]:
    return {feature: slope for feature, slope in slopes.items() if abs(slope) >= SMALLEST_SLOPE}


def _probabilities(parses: Sequence[Parse]) -> list[float]:
    peak = max(parse.score for parse in parses)
    odds = [exp(parse.score - peak) for parse in parses]
    total = sum(odds)
    return [each / total for each in odds]


def _slopes(parses: Sequence[Parse], right: Sequence[Parse], scorer: Scorer) -> Iterator[tuple[Features, float]]:
    """Features expected among the right parses, less those expected among all."""
    by_part: dict[Derivation, float] = defaultdict(float)
    by_derivation: dict[Derivation, float] = defaultdict(float)
    for group, sign in ((right, 1), (parses, -1)):
        for parse, probability in zip(group, _probabilities(group), strict=True):
            by_derivation[parse.derivation] += sign * probability
            yield parse.features, sign * probability
    for derivation, slope in by_derivation.items():
        for part in derivation.walk():
            by_part[part] += slope
    for part, slope in by_part.items():
        if abs(slope) < SMALLEST_SLOPE / 4:
            continue
        if part.edits:
            yield scorer.of_edits(part.edits), slope
        if part.rule is not None and part.source is not None and not part.source.core:
            yield scorer.of_rule(part.rule), slope
            if part.rule.taught:
                yield scorer.of_span(part.source), slope
                yield scorer.of_memory(part.rule, part.source), slope


def _choices(right: Sequence[Parse], scorer: Scorer) -> dict[int, tuple[int, ...]]:
    choices: dict[int, dict[int, None]] = defaultdict(dict)
    for derivation in dict.fromkeys(parse.derivation for parse in right):
        for part in derivation.walk():
            if part.rule is not None and part.source is not None and part.rule.taught:
                choices[scorer.wording_of(part.source)][part.rule.id] = None
    return {wording: tuple(rules) for wording, rules in choices.items()}


def _scopes(judged: Sequence[tuple[Parse, bool]], scorer: Scorer) -> dict[str, bool]:
    """For each scope in which an accepted derivation does something else than plainly, whether it was wanted."""
    verdicts: dict[Derivation, dict[Scope, bool]] = defaultdict(dict)
    for parse, right in judged:
        verdicts[parse.derivation][parse.scope] = right
    wanted: dict[str, bool] = {}
    for derivation, by_scope in verdicts.items():
        if len(by_scope) > 1 and any(by_scope.values()):
            rule = next(taught_rules(derivation))
            for scope in SCOPES:
                if scope in by_scope and by_scope[scope] != by_scope.get("plain", False):
                    for heading in scorer.scope_headings(scope, rule).values():
                        wanted.setdefault(heading, by_scope[scope])
    return wanted
