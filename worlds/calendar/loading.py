"""A calendar from its JSON: the `entries` that it was saved with, or else a plain list of `events`."""

from datetime import UTC, datetime
from typing import Any

import msgspec

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits
from worlds.calendar.changes import Shown
from worlds.calendar.entries import DAY_SECONDS, YEARS, Entry, Event, entry_for
from worlds.calendar.outcome import fresh_uid, too_many_events
from worlds.calendar.recurrence import check_rule
from worlds.calendar.situation import Situation
from worlds.calendar.store import Remainder, Store
from worlds.calendar.world import CalendarWorld
from worlds.calendar.zones import Zones

_DATE_CHARACTERS = len("2027-03-08")
_END_OF_TIME = datetime(YEARS.stop + 200, 1, 1, tzinfo=UTC).timestamp()


class _Saved(msgspec.Struct):
    events: list[Shown] | None = None
    selected: list[str] = []
    entries: dict[str, Entry] | None = None
    remainder: Remainder = Remainder()


def world_from_json(data: Any, limits: Limits, situation: Situation) -> CalendarWorld:
    try:
        saved = msgspec.convert(data, _Saved)
        if saved.events is None and saved.entries is None:
            raise ValueError("it has no `events`")
        if len(saved.entries or saved.events or ()) > limits.events:
            raise too_many_events(limits)
        zones = Zones(situation.zone, saved.remainder.zones)
        entries = _listed(saved.events or [], zones) if saved.entries is None else saved.entries
        for entry in entries.values():
            _check(entry, zones)
    except (ValueError, TypeError, OverflowError) as error:
        raise Refusal("bad_world", f"That is not a calendar: {error}.") from None
    return CalendarWorld(Store(entries, saved.remainder), limits, situation, saved.selected)


def _listed(events: list[Shown], zones: Zones) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for listed in events:
        try:
            start, end = (_seconds(text, zones) for text in (listed.start, listed.end))
        except ValueError as error:
            raise ValueError(f"in “{listed.title}”, {error}") from None
        all_day = len(listed.start.strip()) == _DATE_CHARACTERS
        event = Event("", start, end + DAY_SECONDS * (all_day and end == start), all_day, listed.title)
        event = event._replace(location=listed.location, attendees=listed.attendees)
        entries[fresh_uid(event, entries)] = entry_for(event, zones)
    return entries


def _seconds(text: str, zones: Zones) -> int:
    moment = datetime.fromisoformat(text.strip())
    return int(moment.replace(tzinfo=moment.tzinfo or zones.home).timestamp())


def _check(entry: Entry, zones: Zones) -> None:
    if not entry.items:
        raise ValueError("an entry has no events")
    times = [*entry.extra, *entry.skipped, *entry.overrides, *filter(None, [entry.until])]
    for item in entry.items:
        zones.named(item.zone)
        if item.seconds < 0 or item.event("", item.start, zones, in_series=False).end > _END_OF_TIME:
            raise ValueError(f"“{item.title}” ends before it starts, or never")
        times.append(item.start)
    if any(each.tzinfo or each.year not in YEARS for each in times):
        raise ValueError(f"“{entry.items[0].title}” is outside the years {YEARS[0]} to {YEARS[-1]}")
    if entry.rule and entry.main:
        check_rule(entry.rule, entry.main.start)
