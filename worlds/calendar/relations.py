"""The properties of an event that the shared `has`, `of` and `update` can name."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from functools import lru_cache
from typing import Any

from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import Event
from worlds.calendar.values import Clock, Days, Length, Moment, Repetition, Wall
from worlds.language.expressions import Relation
from worlds.language.nodes import Objects


class Property(Relation):
    def __init__(self, name: str, read: Callable[[Event, Wall], Iterable[Any]], field: str = "") -> None:
        self.name, self.read, self.field = name, read, field or name
        self.ordered = name != "weekday"

    def values(self, draft: CalendarDraft, objects: Objects) -> Set[Any]:
        events = draft.events(objects)
        draft.spend(10 * len(events))
        return {value for event in events for value in self.read(event, draft.wall)}


@lru_cache(maxsize=1_024)
def _seconds(count: int) -> Length:
    return Length(seconds=count)


RELATIONS = (
    Property("title", lambda event, wall: [event.title]),
    Property("location", lambda event, wall: [event.location] if event.location else []),
    Property("attendee", lambda event, wall: event.attendees),
    Property("start", lambda event, wall: [Moment(event.start)]),
    Property("end", lambda event, wall: [Moment(event.end)]),
    Property("date", lambda event, wall: [Days.only(wall.day(event.start))]),
    Property("time", lambda event, wall: [] if event.all_day else [Clock(wall.minutes(event.start))], "start"),
    Property("weekday", lambda event, wall: [Repetition("WEEKLY", 1, (wall.day(event.start).weekday(),))], "date"),
    Property("duration", lambda event, wall: [_seconds(event.end - event.start)]),
    Property("allday", lambda event, wall: [int(event.all_day)]),
)
