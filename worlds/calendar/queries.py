"""What a set of events is asked to be like."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, TypeAlias

from worlds.calendar.entries import Event
from worlds.calendar.texts import folded

Span: TypeAlias = tuple[float, float]
"""From a moment, up to but not including another."""

ALWAYS: Span = (-inf, inf)


class Mention(NamedTuple):
    """Some of an event's fields, and `folded` phrases of which one of them must contain one."""

    fields: tuple[str, ...]
    phrases: frozenset[str]

    def is_in(self, event: Event) -> bool:
        for field in self.fields:
            for text in event.attendees if field == "attendee" else (getattr(event, field),):
                whole = folded(text)
                for phrase in self.phrases:
                    if phrase in whole:
                        return True
        return False


@dataclass(frozen=True, slots=True)
class Query:
    spans: tuple[Span, ...] = (ALWAYS,)
    """An event must start in one of these."""
    ends: Span = ALWAYS
    mentions: tuple[Mention, ...] = ()
    tests: tuple[Callable[[Event], bool], ...] = ()
    """None may ask which week it is, as one occurrence is tested for a whole `Run`."""
    choices: tuple[tuple[Query, ...], ...] = ()
    """An event must meet one of each of these."""

    def __and__(self, other: Query) -> Query:
        shared = {overlap(one, another) for one in self.spans for another in other.spans}
        return Query(
            tuple(sorted((low, high) for low, high in shared if low < high)),
            overlap(self.ends, other.ends),
            self.mentions + other.mentions,
            self.tests + other.tests,
            self.choices + other.choices,
        )


def overlap(one: Span, other: Span) -> Span:
    return max(one[0], other[0]), min(one[1], other[1])


def starting(low: float = -inf, high: float = inf) -> Query:
    return Query(((low, high),))


def ending(low: float, high: float = inf) -> Query:
    return Query(ends=(low, high))


def passing(test: Callable[[Event], bool]) -> Query:
    return Query(tests=(test,))
