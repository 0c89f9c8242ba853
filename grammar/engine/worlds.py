"""What the engine needs of a world: somewhere to try formulas without consequence."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from grammar.engine.domain import Value
from grammar.engine.formulas import Formula
from grammar.engine.limits import Budget
from grammar.engine.tokens import Token


class Changes(Protocol):
    """What a formula would do. Two are equal, and hash alike, when a builder could not tell them apart."""

    def __hash__(self) -> int: ...

    @property
    def edits(self) -> int:
        """How many objects are added, altered or removed, leaving the selection aside."""

    def to_json(self) -> dict[str, Any]: ...


class Trial(Protocol):
    """The runs of one query, which share a budget and may share work."""

    def run(self, formula: Formula) -> Changes:
        """Raises `Refusal` if the formula is wrong or passes a limit. The world is left as it was."""

    def alternatives(self, formula: Formula) -> Iterable[Formula]:
        """What it may mean here, likeliest first: `the meeting` is any one of them. None, if it names nothing."""


class Stage(Protocol):
    def trial(self, budget: Budget) -> Trial: ...

    def names(self, tokens: Sequence[Token], text: str) -> Iterable[Value]:
        """A lexicon of what this world's own objects are called."""
