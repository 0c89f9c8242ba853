"""Rules: a pattern of words and slots, and what it means. Core and taught rules are the same kind of data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, TypeAlias

from grammar.engine.formulas import Formula, fill, hole, read
from grammar.engine.tokens import spelled

Category: TypeAlias = str
Pattern: TypeAlias = tuple[str, ...]
Status: TypeAlias = Literal["shared", "private", "blocked", "withdrawn"]

ACTION = "A"
PROGRAM = "PROGRAM"
"""Actions joined by `;`: what a whole utterance is."""
SEPARATOR = ";"
CORE_ID = 0
_BRACKETS = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_slot(symbol: str) -> bool:
    """Words are case-folded, so a symbol in Latin capitals is a category."""
    return symbol.isascii() and symbol.isupper()


def nesting(words: Iterable[str]) -> Iterator[int]:
    """How many brackets are open after each word."""
    return accumulate([_BRACKETS.get(word, 0) for word in words])


@dataclass(slots=True, eq=False)
class Rule:
    category: Category
    pattern: Pattern
    meaning: str
    """A formula in which `$0`, `$1`, ... stand for the pattern's slots."""
    id: int = CORE_ID
    author: int | None = None
    example: str = ""
    status: Status = "shared"
    shared_at: int = 0
    """The position in the language's log at which others first saw it."""
    tight: bool = False
    """Whether the reading in which its last slot is shortest comes first."""
    cost: float = 0.0
    """Puts the readings that use it after those that do not."""
    suggested: bool = True
    """Whether completions offer it. The small words that join the parts of a noun phrase would only be noise."""
    uses: int = 0
    used_by_others: bool = False
    slots: tuple[Category, ...] = field(init=False)
    ties: tuple[tuple[int, int], ...] = field(init=False)
    """Pairs of slots that must be filled alike: one that the meaning ignores repeats the last of its category."""
    _template: Formula | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.slots = slots = tuple(filter(is_slot, self.pattern))
        self.ties = tuple(
            (max(earlier for earlier in range(index) if slots[earlier] == category), index)
            for index, category in enumerate(slots)
            if category in slots[:index] and hole(index) not in self.meaning
        )

    @property
    def taught(self) -> bool:
        return self.id != CORE_ID

    @property
    def text(self) -> str:
        return spelled(self.pattern)

    def applied(self, arguments: Sequence[Formula]) -> Formula:
        # Read on first use: most rules of a large grammar are never used by any one process.
        if self._template is None:
            self._template = read(self.meaning)
        return fill(self._template, arguments)


def core_rule(category: Category, pattern: str, meaning: str = "$0", *, tight: bool = False) -> Rule:
    return Rule(category, tuple(pattern.split()), meaning, tight=tight)


ONE_ACTION = core_rule(PROGRAM, "A")
THEN = core_rule(PROGRAM, "PROGRAM ; A", "(:s $0 $1)")
STRAY_SEPARATOR = core_rule(PROGRAM, "PROGRAM ;")
