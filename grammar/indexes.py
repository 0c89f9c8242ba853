"""Measures of an author's influence."""

from collections.abc import Iterable


def h_index(counts: Iterable[int]) -> int:
    """The largest h such that h of the counts are at least h."""
    return sum(count >= place for place, count in enumerate(sorted(counts, reverse=True), 1))
