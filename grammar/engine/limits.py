"""How much one builder may ask for at a time."""

from dataclasses import dataclass

from grammar.engine.errors import Refusal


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
    coordinate: int = 2_048
    """Coordinates run from minus this to one less than it."""


class Budget:
    """The work that a query has left, in steps, so that every machine refuses the same commands."""

    __slots__ = ("left", "steps")

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Refusal(
                "too_much_work",
                f"That is more work than one command may do (the limit is {self.steps:,} steps). "
                "Check for a loop that never ends, or build it in parts.",
            )
