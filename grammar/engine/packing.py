"""Packings: sets of matches that do not overlap (section 4 of the paper)."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


SpanT = TypeVar("SpanT", bound=Span)


def best_maximal_packing(matches: Sequence[SpanT], weight: Callable[[SpanT], float]) -> list[SpanT]:
    """The heaviest packing to which no match can be added, from left to right.

    Weights may be negative, so maximality has to be enforced: the next match after a position must start before
    the earliest end of those that remain, or that one would fit in the gap.
    """
    best: dict[int, tuple[float, list[SpanT]]] = {}
    for position in sorted({0, *(match.end for match in matches)}, reverse=True):
        remaining = [match for match in matches if match.start >= position]
        earliest_end = min((match.end for match in remaining), default=0)
        best[position] = max(
            (
                (weight(match) + best[match.end][0], [match, *best[match.end][1]])
                for match in remaining
                if match.start < earliest_end
            ),
            key=lambda option: option[0],
            default=(0.0, []),
        )
    return best[0][1]
