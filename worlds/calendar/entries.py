"""What a calendar holds: entries, as a file has them, and the events that they give in one person's time zone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from worlds.calendar.recurrence import times_between
from worlds.calendar.zones import FLOATING, Zones

DAY_SECONDS = 86_400
YEARS = range(1600, 9000)
"""Those that an event may fall in, which leaves room to count on either side."""

_UNIX_EPOCH = datetime.fromisoformat("1970-01-01")
_SECOND = timedelta(seconds=1)
_END_OF_TIME = _UNIX_EPOCH.replace(year=YEARS.stop)


class Event(NamedTuple):
    """One occurrence. Times are seconds since 1970; an all-day event runs between its reader's midnights."""

    id: str
    start: int
    end: int
    all_day: bool
    title: str
    location: str = ""
    attendees: tuple[str, ...] = ()
    in_series: bool = False
    rule: str = ""
    """A rule that a command has given it, by which it is to become a series."""
    until: date | None = None


chronological = attrgetter("start", "end", "title", "id")


class Item(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One VEVENT."""

    title: str
    start: datetime
    """On the wall in `zone`."""
    seconds: int
    zone: str = FLOATING
    all_day: bool = False
    location: str = ""
    attendees: tuple[str, ...] = ()
    cancelled: bool = False
    source: str = ""
    """Its lines in the file that it came from, which go back as they were except where it has been `edited`."""
    edited: bool = False

    def event(self, id: str, start: datetime, zones: Zones, *, in_series: bool) -> Event:
        zone = zones.named(self.zone)
        begins = int(start.replace(tzinfo=zone).timestamp())
        if self.all_day:
            ends = int((start + timedelta(seconds=self.seconds)).replace(tzinfo=zone).timestamp())
        else:
            ends = begins + self.seconds
        return Event(id, begins, ends, self.all_day, self.title, self.location, self.attendees, in_series)

    def made_like(self, event: Event, zones: Zones) -> Item:
        if event.all_day:
            zone, seconds = FLOATING, round((event.end - event.start) / DAY_SECONDS) * DAY_SECONDS
        else:
            zone, seconds = zones.home.key if self.all_day else self.zone, event.end - event.start
        start = datetime.fromtimestamp(event.start, zones.named(zone))
        if start.fold:  # No wall time names the second of two half past ones.
            zone, start = "UTC", start.astimezone(UTC)
        wall = start.replace(tzinfo=None)
        return Item(
            event.title, wall, seconds, zone, event.all_day, event.location, event.attendees, False, self.source, True
        )


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that has one UID. An occurrence is known by the wall time at which `main` would have it start."""

    main: Item | None
    """None if a file has only some occurrences of somebody else's series."""
    rule: str = ""
    """An RRULE without its COUNT or UNTIL."""
    until: datetime | None = None
    extra: tuple[datetime, ...] = ()
    skipped: tuple[datetime, ...] = ()
    overrides: dict[datetime, Item] = {}

    @property
    def is_series(self) -> bool:
        return bool(self.rule or self.extra or self.overrides or self.skipped)

    @property
    def items(self) -> list[Item]:
        return [*([self.main] if self.main else []), *self.overrides.values()]

    def times(self, low: datetime, high: datetime) -> set[datetime]:
        """The occurrences that were first meant to start between two wall times."""
        if self.main is None or self.main.cancelled:
            return set()
        times = {each for each in (self.main.start, *self.extra) if low <= each <= high}
        if self.rule:
            times.update(times_between(self.rule, self.main.start, low, min(high, self.until or high)))
        return times.difference(self.skipped)

    def events(
        self, uid: str, low: datetime, high: datetime, zones: Zones, among: Iterable[datetime] | None = None
    ) -> Iterator[Event]:
        """Those that start between two times on their own walls. `among` takes the place of the series' own times."""
        main = self.main
        if main and not self.is_series:
            if low <= main.start <= high and not main.cancelled:
                yield main.event(uid, main.start, zones, in_series=False)
            return
        if main:
            times = self.times(low, high) if among is None else {each for each in among if low <= each <= high}
            for start in times.difference(self.overrides, self.skipped):
                yield main.event(occurrence_id(uid, start), start, zones, in_series=True)
        for key, item in self.overrides.items():
            if low <= item.start <= high and not item.cancelled and key not in self.skipped:
                yield item.event(occurrence_id(uid, key), item.start, zones, in_series=True)

    def with_exceptions(self, edits: Mapping[datetime, Event | None], zones: Zones) -> Entry | None:
        """The series with some occurrences changed or removed. None if that leaves nothing."""
        overrides, skipped = dict(self.overrides), set(self.skipped)
        plain = self.main and replace(self.main, source="")
        for key, event in sorted(edits.items()):
            if event is None:
                overrides.pop(key, None)
                skipped.add(key)
            elif item := overrides.get(key, plain):
                overrides[key] = item.made_like(event, zones)
        kept = [key for key in skipped if self.until is None or key <= self.until or key in self.extra]
        entry = replace(self, overrides=overrides, skipped=tuple(sorted(kept)))
        return entry if overrides or entry._has_any() else None

    def _has_any(self) -> bool:
        if self.main is None:
            return False
        first = self.main.start
        ruled = times_between(self.rule, first, first, self.until or _END_OF_TIME) if self.rule else ()
        skipped = set(self.skipped)
        return any(each not in skipped for each in chain([first], self.extra, ruled))


def entry_for(event: Event, zones: Zones, old: Item | None = None) -> Entry:
    """For an event that is new, or that stood alone."""
    item = (old or Item("", _UNIX_EPOCH, 0, zones.home.key)).made_like(event, zones)
    return Entry(item, event.rule, datetime.combine(event.until, time(23, 59, 59)) if event.until else None)


def occurrence_id(uid: str, key: datetime) -> str:
    return f"{uid}/{key.isoformat()[:19]}"


def as_utc(wall: datetime) -> int:
    return (wall - _UNIX_EPOCH) // _SECOND


def in_utc(seconds: float) -> datetime:
    """A wall time, which is within a day of that in any zone."""
    return _UNIX_EPOCH + timedelta(seconds=seconds)
