"""Turns an accepted result into a lesson: the gradient of its log probability, and the choices behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp

from grammar.engine.derivations import Derivation
from grammar.engine.entries import Learned
from grammar.engine.features import Features, Scorer
from grammar.engine.readings import Parse, Reading
from grammar.engine.records import Vote, question

SMALLEST_SLOPE = 0.01
"""Anything flatter is left out of the log."""
MARGIN = 2
"""Added to the scores of wrong parses while learning, so that a near miss teaches nearly as much as a miss."""
HOPELESS_GAP = 6
"""A wrong parse that scores this far below the best right one was no rival, and its loss is not worth remembering."""


def lesson_from(verdicts: Mapping[Reading, bool], scorer: Scorer, user: int, day: int) -> Learned | None:
    """`verdicts` says, in ranked order, which readings give the accepted result. Readings not in it were not tried."""
    judged = [(parse, right) for reading, right in verdicts.items() if not reading.core for parse in reading.parses]
    right = [parse for parse, is_right in judged if is_right]
    if not right or any(reading.core and is_right for reading, is_right in verdicts.items()):
        return None
    shared: dict[str, float] = defaultdict(float)
    personal: dict[str, float] = defaultdict(float)
    if len(right) < len(judged):
        rivals = [parse if is_right else parse._replace(score=parse.score + MARGIN) for parse, is_right in judged]
        for features, slope in _slopes(rivals, right, scorer):
            for feature in features.shared:
                shared[feature] += slope
            for feature in features.personal:
                personal[feature] += slope
            for feature, size in features.graded:
                shared[feature] += slope * size
    winners = list(_votes(right, scorer))
    hopeless = max(parse.score for parse in right) - HOPELESS_GAP
    losers = _votes([parse for parse, is_right in judged if not is_right and parse.score > hopeless], scorer)
    rules = tuple(dict.fromkeys(subject for kind, subject, _ in winners if kind == "rule"))
    return Learned(user, day, _steep(shared), _steep(personal), rules, _verdicts(winners, losers))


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
            yield scorer.of_whole(parse.rules, parse.scope, parse.effect), sign * probability
            yield scorer.of_edits(parse.edits), sign * probability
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
                yield scorer.of_use(part.rule, part.source), slope


def _votes(parses: Sequence[Parse], scorer: Scorer) -> Iterator[Vote]:
    for parse in parses:
        yield from scorer.votes_of_whole(parse.rules, parse.scope)
    derivations = dict.fromkeys(parse.derivation for parse in parses)
    for part in {part: None for derivation in derivations for part in derivation.walk()}:
        for each in (part, *part.twins):
            if each.rule is not None and each.source is not None and each.rule.taught:
                yield "rule", each.rule.id, 0
                yield from scorer.votes_of_use(each.rule, each.source)


def _verdicts(winners: Iterable[Vote], losers: Iterable[Vote]) -> dict[int, dict[int, bool]]:
    """Only a contested question is settled, but any accept shows what its own words mean."""
    right = dict.fromkeys(winners)
    verdicts: dict[int, dict[int, bool]] = defaultdict(dict)
    for kind, subject, answer in dict.fromkeys(losers):
        if (kind, subject, answer) not in right:
            verdicts[question(kind, subject)][answer] = False
    contested = bool(verdicts)
    for kind, subject, answer in right:
        asked = question(kind, subject)
        if asked in verdicts or kind == "wording" or (kind == "rule" and contested):
            verdicts[asked][answer] = True
    return dict(verdicts)
