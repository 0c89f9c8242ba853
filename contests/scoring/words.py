"""What an entry in a target round costs, in words."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

import msgspec

from grammar.engine.rules import Pattern, is_slot
from grammar.engine.tokens import words_of


class Command(msgspec.Struct, frozen=True):
    """An accepted step that stands."""

    words: str
    formula: str
    rules: tuple[int, ...] = ()
    definition: int | None = None
    """The one that it was a step of."""


class Lesson(NamedTuple):
    """A definition, as far as counting goes."""

    id: int
    head: str
    body: Sequence[str]
    gives: Collection[int]
    builds_on: Collection[int]


class Phrasebook(Protocol):
    def pattern(self, rule: int) -> Pattern: ...

    def lesson(self, rule: int, before: int | None) -> Lesson | None:
        """What pays for the rule, among definitions older than the one given. None if the rule is free."""


class Charge(msgspec.Struct, frozen=True):
    phrase: str
    words: int


class Bill(msgspec.Struct, frozen=True):
    words: int
    """The total."""
    commands: int
    phrases: list[Charge]


def bill_for(commands: Sequence[Command], phrasebook: Phrasebook) -> Bill:
    """The steps of a definition that is paid for are not paid for again as commands."""

    def cost(text: str, rules: Iterable[int]) -> int:
        return count_words(text, map(phrasebook.pattern, rules))

    lessons = _relied_on(commands, phrasebook)
    phrases = [
        Charge(each.head, cost(each.head, each.gives) + sum(cost(step, each.builds_on) for step in each.body))
        for _, each in sorted(lessons.items())
    ]
    typed = sum(cost(command.words, command.rules) for command in commands if command.definition not in lessons)
    return Bill(typed + sum(charge.words for charge in phrases), typed, phrases)


def count_words(text: str, patterns: Iterable[Pattern] = ()) -> int:
    """Signs are free, unless they are all that one of the phrases used is spelt with, as `!` or `A * N` is."""
    spellings = ([symbol for symbol in pattern if not is_slot(symbol)] for pattern in patterns)
    signs = {sign for spelling in spellings if not any(map(_is_word, spelling)) for sign in spelling}
    return sum(_is_word(token) or token in signs for token in words_of(text))


def _is_word(token: str) -> bool:
    return any(map(str.isalnum, token))


def _relied_on(commands: Sequence[Command], phrasebook: Phrasebook) -> dict[int, Lesson]:
    lessons: dict[int, Lesson] = {}
    owed: set[tuple[int, int | None]] = {(rule, None) for command in commands for rule in command.rules}
    while owed:
        lesson = phrasebook.lesson(*owed.pop())
        if lesson and lesson.id not in lessons:
            lessons[lesson.id] = lesson
            owed.update((rule, lesson.id) for rule in lesson.builds_on)
    return lessons
