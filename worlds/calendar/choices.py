"""What a formula leaves open: which Friday, am or pm, which of several meetings.

A run follows a list of picks, and notes every fork that it passes. Running again with the next list gives the next
candidate, so nothing is ever picked silently.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, Term, sequence

GIVEN = ":given"
"""`(:given (showing 2027-03-15) (pointing "ID") (picks 0 1) A)` is A with all that it leaves open settled."""


class Fork(NamedTuple):
    taken: int
    options: int
    likely: int
    """Options past these are offered beside a result, and never in place of none."""


class Choices:
    def __init__(self) -> None:
        self.picks: Sequence[int] = ()
        self.forks: list[Fork] = []
        self._settled: dict[Hashable, int] = {}

    @property
    def upcoming(self) -> int:
        return self.picks[len(self.forks)] if len(self.forks) < len(self.picks) else 0

    def pick(self, options: int, *, likely: int | None = None, about: Hashable = None) -> int:
        """Forks that are `about` the same thing are taken alike."""
        if about is not None and about in self._settled:
            return min(self._settled[about], options - 1)
        taken = self._settled[about] = self.upcoming
        if not 0 <= taken < options:
            raise Refusal("stale_preview", "The calendar has changed, and that choice is no longer there. Ask again.")
        self.forks.append(Fork(taken, options, likely or options))
        return taken


def next_picks(forks: Sequence[Fork], *, only_likely: bool) -> tuple[int, ...] | None:
    """As an odometer turns: the last fork first."""
    for place in reversed(range(len(forks))):
        taken, options, likely = forks[place]
        if taken + 1 < (likely if only_likely else options):
            return (*(fork.taken for fork in forks[:place]), taken + 1)
    return None


def reopened(formula: Formula) -> Formula:
    """A step as it was said. A phrase that it defines leaves the same things open, for its next speaker to settle."""
    match formula:
        case Term(parts=(":given", *_, body)):
            return reopened(body)
        case Term(parts=(":s", *steps)):
            return sequence(map(reopened, steps))
    return formula
