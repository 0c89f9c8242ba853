"""Why an utterance was not understood: the parts that were, the words that are new, and the nearest phrases."""

from typing import NamedTuple

from grammar.engine.completion import Completer, Completion
from grammar.engine.parser import Parser
from grammar.engine.rules import Category


class Part(NamedTuple):
    """A stretch of an utterance that was understood. Offsets count characters."""

    start: int
    end: int
    text: str
    category: Category


class Diagnosis(NamedTuple):
    understood: list[Part]
    unknown: list[str]
    nearest: list[Completion]


def diagnosis(parser: Parser, nearest: int) -> Diagnosis:
    utterance, categories = parser.utterance, parser.domain.syntax.slots
    understood: list[Part] = []
    unknown_at = parser.guesser.unknown(utterance)
    position = 0
    while position < len(utterance.words):
        node = parser.chart.lattice.nodes[position]
        spans = [(end.position, category) for category in categories for end in parser.chart.starting(node, category)]
        # A new word could be a title, but is more likely the reason that the whole was not understood.
        spans = [span for span in spans if not any(position <= at < span[0] for at in unknown_at)]
        end, category = max(spans, key=lambda span: span[0], default=(position + 1, ""))
        if category:
            first, last = utterance.tokens[position], utterance.tokens[end - 1]
            understood.append(Part(first.start, last.end, utterance.typed(position, end), category))
        position = end
    unknown = dict.fromkeys(utterance.typed(at, at + 1) for at in unknown_at)
    return Diagnosis(understood, list(unknown), Completer(parser).nearest(nearest))
