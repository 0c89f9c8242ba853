"""What one step does to a calendar."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import msgspec

from worlds.calendar.entries import Entry, Event
from worlds.calendar.store import Remainder
from worlds.calendar.values import Wall


class Shown(msgspec.Struct, frozen=True):
    """An event as people are told of it: times carry their offset, and all-day events have plain dates."""

    title: str
    start: str
    end: str
    location: str = ""
    attendees: tuple[str, ...] = ()
    id: str = ""
    repeats: bool = False


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def shown(event: Event, wall: Wall) -> Shown:
    read = wall.day if event.all_day else wall.local
    start, end = read(event.start).isoformat(), read(event.end).isoformat()
    return Shown(
        event.title, start, end, event.location, event.attendees, event.id, event.in_series or bool(event.rule)
    )


class CalendarChanges(msgspec.Struct, frozen=True):
    """Only `entries`, `remainder` and `selected` are applied. The rest says the same in events, for people to read."""

    added: tuple[Shown, ...] = ()
    changed: tuple[Shown, ...] = ()
    removed: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()
    was: tuple[Shown, ...] = ()
    """The changed and the removed events, as they were."""
    found: tuple[Shown, ...] = ()
    """The answer to a question, which edits nothing. Of a long one, only the part nearest to today."""
    count: int = 0
    """How many events the whole answer has."""
    notes: tuple[str, ...] = ()
    entries: dict[str, Entry | None] = {}
    remainder: Remainder | None = None

    def __hash__(self) -> int:
        return hash((self.added, self.changed, self.removed, self.selected, self.count))

    @property
    def edits(self) -> int:
        return len(self.added) + len(self.changed) + len(self.removed)

    def to_json(self) -> dict[str, Any]:
        json: dict[str, Any] = as_json(self)
        return json

    def reversed(self, entries: dict[str, Entry | None], selected: tuple[str, ...]) -> CalendarChanges:
        was = {event.id: event for event in self.was}
        return between({event.id: event for event in (*self.added, *self.changed)}, was, entries, selected)


def merged(steps: Sequence[CalendarChanges]) -> CalendarChanges:
    before: dict[str, Shown | None] = {}
    after: dict[str, Shown | None] = {}
    for step in steps:
        before = dict.fromkeys(event.id for event in step.added) | {event.id: event for event in step.was} | before
        after |= dict.fromkeys(step.removed) | {event.id: event for event in (*step.added, *step.changed)}
    entries = {uid: entry for step in steps for uid, entry in step.entries.items()}
    was, now = ({id: event for id, event in events.items() if event} for events in (before, after))
    remainder = next((step.remainder for step in reversed(steps) if step.remainder), None)
    return msgspec.structs.replace(between(was, now, entries, steps[-1].selected), remainder=remainder)


def between(
    before: dict[str, Shown], after: dict[str, Shown], entries: dict[str, Entry | None], selected: tuple[str, ...]
) -> CalendarChanges:
    return CalendarChanges(
        added=tuple(event for id, event in after.items() if id not in before),
        changed=tuple(event for id, event in after.items() if id in before),
        removed=tuple(id for id in before if id not in after),
        selected=selected,
        was=tuple(before.values()),
        entries=entries,
    )
