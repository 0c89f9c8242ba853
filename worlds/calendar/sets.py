"""A set of events that can be counted, filtered and combined without going through its series week by week."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from datetime import datetime
from functools import cached_property, reduce
from heapq import merge
from typing import Any, TypeAlias

from grammar.engine.errors import Refusal
from worlds.calendar.entries import Event, chronological
from worlds.calendar.queries import ALWAYS, Query, overlap
from worlds.calendar.runs import Run

MOST_AT_ONCE = 5_000
"""How many events one command may change or select. It may count and search any number."""
STEPS_PER_EVENT = 30
STEPS_PER_TEST = 8

Runs: TypeAlias = Mapping[str, Mapping[int, Run]]
"""By UID, and then by the second of the week."""


def check_size(count: int) -> None:
    if count > MOST_AT_ONCE:
        advice = "Name fewer, as with “this month”"
        raise Refusal("too_many_at_once", f"A command can act on {MOST_AT_ONCE:,} events, not {count:,}. {advice}.")


class Events(Set[str]):
    """Its members are ids. It holds their events as they were when it was made."""

    endless: Collection[str] = ()
    """The series that it was to follow with no last day. To remove its events is to end them."""

    def __init__(self, spend: Callable[[int], None], singles: Iterable[Event], runs: Runs | None = None) -> None:
        self._spend = spend
        self._singles = {event.id: event for event in singles}
        self._runs = runs or {}

    @classmethod
    def _from_iterable(cls, ids: Iterable[Any]) -> frozenset[Any]:
        return frozenset(ids)

    def __len__(self) -> int:
        return len(self._singles) + sum(len(run.starts) for run in self._each_run())

    def __contains__(self, id: object) -> bool:
        return id in self._singles or any(self._places([str(id)]))

    def __iter__(self) -> Iterator[str]:
        return (event.id for event in self.listed)

    @cached_property
    def listed(self) -> list[Event]:
        check_size(len(self))
        self._spend(STEPS_PER_EVENT * (len(self) - len(self._singles)))
        return [*self._singles.values(), *(run.event(start) for run in self._each_run() for start in run.starts)]

    def in_order(self, *, reverse: bool = False) -> Iterator[Event]:
        """Only as many are made as are taken."""

        def follow(run: Run) -> Iterator[Event]:
            for start in reversed(run.starts) if reverse else run.starts:
                self._spend(STEPS_PER_EVENT)
                yield run.event(start)

        self._spend(STEPS_PER_TEST * len(self._singles))
        singles = sorted(self._singles.values(), key=chronological, reverse=reverse)
        return merge(singles, *map(follow, self._each_run()), key=chronological, reverse=reverse)

    def samples(self) -> list[Event]:
        """Among them are the least and the greatest, by any property."""
        ends = [run.event(start) for run in self._each_run() for start in {run.starts[0], run.starts[-1]}]
        self._spend(STEPS_PER_EVENT * len(ends) + STEPS_PER_TEST * len(self._singles))
        return [*self._singles.values(), *ends]

    def where(self, query: Query) -> Events:
        if query == Query():
            return self
        tests = (*(mention.is_in for mention in query.mentions), *query.tests)
        singles: Collection[Event] = self._singles.values()
        self._spend(len(singles) * len(query.spans))
        if query.spans != (ALWAYS,):
            singles = [event for low, high in query.spans for event in singles if low <= event.start < high]
        if query.ends != ALWAYS:
            singles = [event for event in singles if query.ends[0] <= event.end < query.ends[1]]
        for test in tests:
            self._spend(STEPS_PER_TEST * len(singles))
            singles = list(filter(test, singles))

        def admitted(place: int, run: Run) -> Sequence[int]:
            if not all(test(run.like) for test in tests):
                return ()
            if query.spans == (ALWAYS,) == (query.ends,):
                return run.starts
            length = run.like.end - run.like.start
            ends = query.ends[0] - length, query.ends[1] - length
            parts = [run.between(*overlap(span, ends)) for span in query.spans]
            return parts[0] if len(parts) == 1 else sorted(set().union(*parts))

        events = self._with(singles, admitted)
        for choice in query.choices:
            events = reduce(Events.union, map(events.where, choice), Events(self._spend, ()))
        return events

    def __sub__(self, other: Set[Any]) -> Events:
        ids, runs = (other._singles, other._runs) if isinstance(other, Events) else (other, {})
        self._spend(2 * (len(ids) + len(self._singles)))
        gone: dict[tuple[str, int], set[int]] = defaultdict(set)
        for uid, place, start in self._places(id for id in ids if id not in self._singles):
            gone[uid, place].add(start)

        def remaining(place: int, run: Run) -> Sequence[int]:
            unwanted = gone[run.uid, place]
            if twin := runs.get(run.uid, {}).get(place):
                if twin.starts == run.starts:
                    return ()
                unwanted.update(twin.starts)
            return [start for start in run.starts if start not in unwanted] if unwanted else run.starts

        singles = [event for id, event in self._singles.items() if id not in ids]
        if runs:
            singles = [event for event in singles if not (event.in_series and event.id in other)]
        return self._with(singles, remaining)

    def __and__(self, other: Set[Any]) -> Events:
        return self - (self - other)

    __rand__ = __and__

    def __or__(self, other: Set[Any]) -> Any:
        return self.union(other) if isinstance(other, Events) else super().__or__(other)

    def union(self, other: Events) -> Events:
        other = other - self
        runs = {uid: dict(places) for uid, places in self._runs.items()}
        for uid, places in other._runs.items():
            for place, run in places.items():
                held = runs.setdefault(uid, {}).get(place)
                runs[uid][place] = run.only(sorted([*held.starts, *run.starts])) if held else run
        return Events(self._spend, [*self._singles.values(), *other._singles.values()], runs)

    def _each_run(self) -> Iterator[Run]:
        return (run for places in self._runs.values() for run in places.values())

    def _with(self, singles: Iterable[Event], starts_of: Callable[[int, Run], Sequence[int]]) -> Events:
        runs: dict[str, dict[int, Run]] = {}
        for uid, places in self._runs.items():
            for place, run in places.items():
                self._spend(STEPS_PER_EVENT + len(run.starts) // 4)
                if starts := starts_of(place, run):
                    runs.setdefault(uid, {})[place] = run.only(starts)
        return Events(self._spend, singles, runs)

    def _places(self, ids: Iterable[str]) -> Iterator[tuple[str, int, int]]:
        """The run and the start of each of these that is in one."""
        for id in ids if self._runs else ():
            uid, _, key = id.rpartition("/")
            if not (runs := self._runs.get(uid)):
                continue
            with suppress(ValueError):  # Not an occurrence, but a UID that begins like one.
                start = int(datetime.fromisoformat(key).replace(tzinfo=next(iter(runs.values())).zone).timestamp())
                yield from ((uid, place, start) for place, run in runs.items() if run.between(start, start + 1))
