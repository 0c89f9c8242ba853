"""The calendar domain, as the engine, the service and the command line see it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from importlib.resources import files
from typing import Any

import msgspec

from grammar.engine.formulas import Formula
from grammar.engine.limits import Limits
from worlds.calendar.changes import CalendarChanges, merged
from worlds.calendar.core import SYNTAX
from worlds.calendar.describe import DESCRIBER
from worlds.calendar.interpreter import INTERPRETER
from worlds.calendar.loading import world_from_json
from worlds.calendar.situation import Situation
from worlds.calendar.store import Remainder, Store
from worlds.calendar.world import CalendarWorld
from worlds.language.world import FileFormat, json_format

_PROBE_TIME = {"now": "2027-03-08T09:00"}
_PROBE_EVENTS = [
    {"title": "lunch", "start": "2027-03-08T12:00", "end": "2027-03-08T13:00", "attendees": ["Sam"]},
    {"title": "review", "start": "2027-03-09T15:00", "end": "2027-03-09T15:30", "location": "room 2"},
    {"title": "walk", "start": "2027-03-09T18:00", "end": "2027-03-09T19:00"},
    {"title": "call", "start": "2027-03-12T10:00", "end": "2027-03-12T10:45", "attendees": ["Alex"]},
]


class CalendarDomain:
    name = "calendar"
    private = True
    syntax = SYNTAX
    settings: Mapping[str, str] = {
        "now": "For a calendar, the time at which the script runs, such as 2027-03-08T09:00.",
        "timezone": "For a calendar, the zone that times are read in, such as America/New_York. UTC by default.",
    }

    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    @property
    def formats(self) -> Mapping[str, FileFormat]:
        from worlds.calendar.ics.reader import read_ics  # icalendar loads only for those who need a file.
        from worlds.calendar.ics.writer import write_ics

        def read(data: bytes, limits: Limits) -> CalendarWorld:
            return CalendarWorld(read_ics(data, limits), limits, self._situation)

        def write(world: CalendarWorld) -> bytes:
            return write_ics(world.store, world.zones, world.situation.wall().now)

        ics = FileFormat("text/calendar; charset=utf-8", write, read, "iCalendar")
        return {".ics": ics, ".json": json_format(self.world_from_json)}

    def with_settings(self, values: Mapping[str, str]) -> CalendarDomain:
        return CalendarDomain(self._situation.under(values))

    def empty_world(self, limits: Limits) -> CalendarWorld:
        return CalendarWorld(Store({}, Remainder()), limits, self._situation)

    def world_from_json(self, data: Any, limits: Limits) -> CalendarWorld:
        return world_from_json(data, limits, self._situation)

    def changes_from_json(self, data: Any) -> CalendarChanges:
        return msgspec.convert(data, CalendarChanges)

    def merged(self, changes: Sequence[CalendarChanges]) -> CalendarChanges:
        return merged(changes)

    def probes(self, limits: Limits) -> Sequence[CalendarWorld]:
        week = self.with_settings(_PROBE_TIME).world_from_json({"events": _PROBE_EVENTS}, limits)
        return [week, week.with_selection(list(week.store.entries)[:1])]

    def essence(self, formula: Formula) -> Hashable:
        return INTERPRETER.essence(formula)

    def describe(self, formula: Formula) -> str:
        return DESCRIBER.words(formula)

    def starter(self) -> str:
        return files(__package__).joinpath("starter.nat").read_text(encoding="utf-8")


CALENDAR = CalendarDomain(Situation())
