"""A calendar's entries, indexed by day and by word, so that a command costs what it names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Self

from msgspec import Struct

from grammar.engine.errors import Refusal
from worlds.calendar.entries import DAY_SECONDS, Entry, Event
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
        self.sprawling: set[str] = set()
        """The series, and the events of more than a day."""
        self._by_day: dict[int, set[str]] = defaultdict(set)
        for uid, entry in entries.items():
            self.put(uid, entry)

    def put(self, uid: str, entry: Entry | None) -> None:
        if old := self.entries.pop(uid, None):
            self._shelf(old).discard(uid)
            self.texts.discard(uid, _texts(old))
        if entry:
            self.entries[uid] = entry
            self._shelf(entry).add(uid)
            self.texts.add(uid, _texts(entry))

    def brief_between(self, low: datetime, high: datetime) -> list[str]:
        """The entries, other than `sprawling` ones, that start on these days."""
        span = range(low.toordinal(), high.toordinal() + 1)
        days: Iterable[int] = span if len(span) < len(self._by_day) else filter(span.__contains__, self._by_day)
        return [uid for day in days for uid in self._by_day.get(day, ())]

    def locate(self, id: str) -> tuple[str, datetime | None]:
        """An event's entry, and which occurrence it is if that is a series."""
        uid, _, key = id.rpartition("/")
        if id not in self.entries and uid in self.entries:
            with suppress(ValueError):
                return uid, datetime.fromisoformat(key).replace(tzinfo=None)
        return id, None

    def event(self, id: str, zones: Zones) -> Event | None:
        uid, key = self.locate(id)
        entry = self.entries.get(uid)
        item = entry and (entry.overrides.get(key) if key else entry.main)
        start = item.start if item else key
        events = entry.events(uid, start, start, zones) if entry and start else ()
        return next((event for event in events if event.id == id), None)

    def _shelf(self, entry: Entry) -> set[str]:
        if entry.main is None or entry.is_series or entry.main.seconds > DAY_SECONDS:
            return self.sprawling
        return self._by_day[entry.main.start.toordinal()]


def _texts(entry: Entry) -> set[str]:
    return {text for item in entry.items for text in (item.title, item.location, *item.attendees)}
