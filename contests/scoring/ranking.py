"""From what entrants did to their places."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from grammar.indexes import h_index

TOP_MARK = 10


def points(marks: Sequence[int] | None, votes: int | None, most_votes: int) -> Fraction:
    """Out of 100, shared equally between the judges' mean mark and the votes against the category's favourite.

    Pass None for whichever does not count. Fractions keep a tie a tie.
    """
    shares = []
    if marks is not None:
        shares.append(Fraction(sum(marks), TOP_MARK * len(marks) or 1))
    if votes is not None:
        shares.append(Fraction(votes, most_votes or 1))
    return 100 * sum(shares, Fraction()) / len(shares)


class Influence(NamedTuple):
    h_index: int
    reach: int
    citations: int


def influence(uses: Iterable[Sequence[int]], people: set[int], cap: int | None) -> dict[int, Influence]:
    """By author, from `(author, rule, user, times)`, where both are among the people."""
    citations: defaultdict[int, Counter[int]] = defaultdict(Counter)
    users: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for author, rule, user, times in uses:
        if author in people and user in people:
            citations[author][rule] += min(times, cap or times)
            users[author][rule] += 1
    return {
        author: Influence(h_index(counts.values()), h_index(users[author].values()), counts.total())
        for author, counts in citations.items()
    }
