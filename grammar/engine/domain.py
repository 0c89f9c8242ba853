"""All that the engine knows of a domain."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from grammar.engine.formulas import Formula
from grammar.engine.rules import Category, Rule
from grammar.engine.tokens import Token


class Value(NamedTuple):
    """A run of tokens that names something by itself, such as a number or a colour."""

    start: int
    end: int
    category: Category
    formula: Formula


class Lexicon(Protocol):
    def __call__(self, tokens: Sequence[Token], text: str) -> Iterable[Value]: ...


def no_names(tokens: Sequence[Token], text: str) -> Iterable[Value]:
    """The lexicon of a world whose objects have no names."""
    return ()


@dataclass(frozen=True)
class Syntax:
    """A domain's core language."""

    rules: Sequence[Rule]
    lexicon: Lexicon
    value_words: Collection[str]
    """The words that the lexicon knows, to which misspellings are corrected."""
    samples: Mapping[Category, Sequence[str]]
    """For each category in a core rule's pattern, a few core phrases to make examples from."""
    slots: Sequence[Category]
    """The categories that a taught rule may have slots for. Of two that fit the same words, the earlier is taken."""
    plain: Collection[Category]
    """The categories of plain values, which the simple packing abstracts."""
    pervasive: Collection[Category] = ()
    """Plain values that never agree by chance. A head's `red` is every `red` in its body, however deep."""
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Everyday words, and what a guess may read in their place."""
    free: Collection[Category] = ()
    """Categories that new words may fill, such as a title. To be one does not make a word known."""
    names_in: Callable[[Formula], Lexicon] = lambda formula: no_names
    """The names that a formula holds. A definition is read again with them, and without its world."""
    reopened: Callable[[Formula], Formula] = lambda formula: formula
    """An accepted formula without what a `Trial` settled in it, which a definition leaves to its next speaker."""
    scoping: bool = True
    """Whether what uses a taught rule is also offered in `{ }` and under `isolate`."""


class Domain(Protocol):
    @property
    def syntax(self) -> Syntax: ...

    @property
    def private(self) -> bool:
        """Whether what people type is theirs alone, so that no shared weight or memory may hold their words."""

    def essence(self, formula: Formula) -> Hashable:
        """Equal for two actions only if they do the same in every world."""
