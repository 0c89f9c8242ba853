"""The arithmetic that leaderboards and contests share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, TypeVar

Item = TypeVar("Item")


def h_index(counts: Iterable[int]) -> int:
    """The largest h such that h of the counts are at least h."""
    return sum(count >= place for place, count in enumerate(sorted(counts, reverse=True), 1))


def ranked(items: Iterable[Item], key: Callable[[Item], Any]) -> Iterator[tuple[int, Item]]:
    """Least key first. Ties share a rank, and use up those below it: 1, 1, 3."""
    rank = 1
    for _, group in groupby(sorted(items, key=key), key):
        tied = list(group)
        yield from ((rank, item) for item in tied)
        rank += len(tied)
