"""How much one builder may ask for at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from grammar.engine.errors import Refusal

Item = TypeVar("Item")

STEPS_BETWEEN_PAUSES = 10_000
ITEMS_BETWEEN_PAUSES = 2_000

on_pause: ContextVar[Callable[[], None]] = ContextVar("on_pause", default=lambda: None)
"""Called now and then during long work, so that a server can let other work go first."""


@dataclass(frozen=True, slots=True)
class Limits:
    utterance_characters: int = 1_000
    phrase_tokens: int = 30
    definition_steps: int = 200
    definition_depth: int = 20
    formula_nodes: int = 200_000
    formula_depth: int = 200
    query_steps: int = 8_000_000
    """Work for one query, parsing and every candidate together. A step is about 0.15 microseconds."""
    voxels: int = 250_000
    events: int = 50_000
    coordinate: int = 2_048
    """Coordinates run from minus this to one less than it."""

    def budget(self, share: float = 1.0) -> "Budget":
        return Budget(int(self.query_steps * share))


class Budget:
    """The work that a query has left, in steps, so that every machine refuses the same commands."""

    __slots__ = ("_pause_below", "left", "steps")

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps
        self._pause_below = max(0, steps - STEPS_BETWEEN_PAUSES)

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self._pause_below:
            self._pause()

    def cap(self, steps: int) -> None:
        self.left = min(self.left, steps)
        self._pause_below = max(0, self.left - STEPS_BETWEEN_PAUSES)

    def _pause(self) -> None:
        if self.left < 0:
            raise Refusal(
                "too_much_work",
                f"That is more work than one command may do (the limit is {self.steps:,} steps). "
                "Check for a loop that never ends, or build it in parts.",
            )
        self._pause_below = max(0, self.left - STEPS_BETWEEN_PAUSES)
        on_pause.get()()


def paced(items: Sequence[Item]) -> Iterable[Item]:
    """For a loop that no budget counts, such as writing out a whole build: it pauses as counted work does."""

    def stretches() -> Iterator[Sequence[Item]]:
        for start in range(0, len(items), ITEMS_BETWEEN_PAUSES):
            on_pause.get()()
            yield items[start : start + ITEMS_BETWEEN_PAUSES]

    return items if len(items) <= ITEMS_BETWEEN_PAUSES else chain.from_iterable(stretches())
