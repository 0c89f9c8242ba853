"""A calendar's entries, indexed by start and by word, so that a command costs what it names."""

from bisect import bisect_left, insort
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from operator import attrgetter
from typing import Self

from msgspec import Struct

from grammar.engine.errors import Refusal
from worlds.calendar.entries import Entry, Event, chronological
from worlds.calendar.texts import TextIndex
from worlds.calendar.zones import Zones, known_zone


class Remainder(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that a file held beside the events that could be read. It goes back as it came."""

    header: tuple[str, ...] = ()
    zones: dict[str, str] = {}
    components: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """What was wrong with each event that is among `components`."""

    def joined(self, other: Self) -> Self:
        """With what another file held. The calendar keeps the name that its first file gave it."""
        for tzid in self.zones.keys() & other.zones.keys():
            if self.zones[tzid] != other.zones[tzid] and not known_zone(tzid):
                raise Refusal(
                    "bad_file", f"This calendar has another time zone called “{tzid}”. Import into a new one."
                )
        return type(self)(
            self.header or other.header,
            other.zones | self.zones,
            tuple(dict.fromkeys(self.components + other.components)),
            tuple(dict.fromkeys(self.problems + other.problems)),
        )


class Store:
    def __init__(self, entries: Mapping[str, Entry], remainder: Remainder) -> None:
        self.remainder = remainder
        self.entries: dict[str, Entry] = {}
        self.texts = TextIndex()
        self.series: set[str] = set()
        self._timeline: list[Event] = []
        """The events that stand alone, in order."""
        self._zones: Zones | None = None
        """Those in which the timeline was made, if it has been."""
        for uid, entry in entries.items():
            self.put(uid, entry)

    def put(self, uid: str, entry: Entry | None) -> None:
        if old := self.entries.pop(uid, None):
            self.series.discard(uid)
            self.texts.discard(uid, _texts(old))
            if event := _single(uid, old, self._zones):
                del self._timeline[bisect_left(self._timeline, chronological(event), key=chronological)]
        if entry:
            self.entries[uid] = entry
            self.texts.add(uid, _texts(entry))
            if entry.is_series:
                self.series.add(uid)
            elif event := _single(uid, entry, self._zones):
                insort(self._timeline, event, key=chronological)

    def put_remainder(self, remainder: Remainder) -> None:
        self.remainder, self._zones = remainder, None

    def singles(self, zones: Zones, low: float, high: float) -> list[Event]:
        """The events that are of no series, and start from one moment up to another."""
        if zones != self._zones:
            self._zones = zones
            events = (_single(uid, entry, zones) for uid, entry in self.entries.items())
            self._timeline = sorted(filter(None, events), key=chronological)
        first, end = (bisect_left(self._timeline, moment, key=attrgetter("start")) for moment in (low, high))
        return self._timeline[first:end]

    def locate(self, id: str) -> tuple[str, datetime | None]:
        """An event's entry, and which occurrence it is if that is a series."""
        uid, _, key = id.rpartition("/")
        if id not in self.entries and uid in self.entries:
            with suppress(ValueError):
                return uid, datetime.fromisoformat(key).replace(tzinfo=None)
        return id, None

    def event(self, id: str, zones: Zones) -> Event | None:
        uid, key = self.locate(id)
        if (entry := self.entries.get(uid)) is None:
            return None
        return entry.occurrence(uid, key, zones) if key else _single(uid, entry, zones)


def _single(uid: str, entry: Entry, zones: Zones | None) -> Event | None:
    if zones is None or entry.main is None or entry.main.cancelled or entry.is_series:
        return None
    return entry.main.event(uid, entry.main.start, zones, in_series=False)


def _texts(entry: Entry) -> set[str]:
    return {text for item in entry.items for text in (item.title, item.location, *item.attendees)}
