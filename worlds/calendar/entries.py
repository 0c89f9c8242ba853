"""What a calendar holds: entries, as a file has them, and the events that they give in one person's time zone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from datetime import UTC, date, datetime, time, timedelta
from heapq import merge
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
_START_OF_TIME, _END_OF_TIME = (_UNIX_EPOCH.replace(year=year) for year in (YEARS.start, YEARS.stop))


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
    onward: bool = False
    """Whether, as an exception, it changes the later occurrences in the same way (RANGE=THISANDFUTURE)."""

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


class Pattern(NamedTuple):
    """What a series' occurrences are like from one of them on, and how much later than it first had them."""

    since: datetime
    item: Item
    shift: timedelta = timedelta()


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

    def patterns(self, zones: Zones) -> list[Pattern]:
        if self.main is None:
            return []
        main, patterns = self.main, [Pattern(_START_OF_TIME, self.main)]
        for key in sorted(key for key, item in self.overrides.items() if item.onward):
            item = self.overrides[key]
            if item.zone and main.zone:  # The series keeps its time in its own zone, however the change was written.
                start = item.start.replace(tzinfo=zones.named(item.zone)).astimezone(zones.named(main.zone))
                item = replace(item, start=start.replace(tzinfo=None), zone=main.zone)
            patterns.append(Pattern(key, item, item.start - key))
        return patterns

    def events(
        self, uid: str, low: datetime, high: datetime, zones: Zones, among: Set[datetime] | None = None
    ) -> Iterator[Event]:
        """A series' events that start between two times on their own walls. `among` stands in for its `times`."""
        patterns = self.patterns(zones)
        ends = [*(pattern.since for pattern in patterns[1:]), _END_OF_TIME]
        for (since, item, shift), end in zip(patterns, ends, strict=False):
            first, last = max(low - shift, since), min(high - shift, end)
            for key in () if item.cancelled else self.times(first, last) if among is None else among:
                if first <= key <= last and key not in self.overrides:
                    yield item.event(occurrence_id(uid, key), key + shift, zones, in_series=True)
        for key, item in self.overrides.items():
            if low <= item.start <= high and not item.cancelled and key not in self.skipped:
                yield item.event(occurrence_id(uid, key), item.start, zones, in_series=True)

    def occurrence(self, uid: str, key: datetime, zones: Zones) -> Event | None:
        if item := self.overrides.get(key):
            start = item.start
        elif self.times(key, key):
            _, item, shift = self._pattern_at(key, zones)
            start = key + shift
        if item is None or item.cancelled or key in self.skipped:
            return None
        return item.event(occurrence_id(uid, key), start, zones, in_series=True)

    def with_exceptions(self, edits: Mapping[datetime, Event | None], zones: Zones) -> Entry | None:
        """The series with some occurrences changed or removed. None if that leaves nothing."""
        overrides, skipped = dict(self.overrides), set(self.skipped)
        for key, event in sorted(edits.items()):
            if event is None:
                overrides.pop(key, None)
                skipped.add(key)
            else:
                item = overrides.get(key) or self._pattern_at(key, zones).item
                overrides[key] = (replace(item, source="") if item is self.main else item).made_like(event, zones)
        # A change to all that follow, whose own occurrence is edited, now begins with the next.
        for since, item, shift in self.patterns(zones)[1:]:
            free = (key for key in self._times_from(since) if key not in overrides and key not in skipped)
            if since in edits and (heir := next(free, None)) and self._pattern_at(heir, zones).since == since:
                overrides[heir] = replace(item, start=heir + shift, edited=True)
        return replace(self, overrides=overrides, skipped=tuple(sorted(skipped)))._unless_empty()

    def ended_before(self, end: datetime) -> Entry | None:
        """None if that leaves nothing."""
        skipped = {key for key in self.skipped if key < end}
        if self.main and self.main.start >= end:
            skipped.add(self.main.start)
        return replace(
            self,
            until=end - _SECOND if self.rule else None,
            extra=tuple(key for key in self.extra if key < end),
            skipped=tuple(sorted(skipped)),
            overrides={key: item for key, item in self.overrides.items() if key < end},
        )._unless_empty()

    def _pattern_at(self, key: datetime, zones: Zones) -> Pattern:
        return next(pattern for pattern in reversed(self.patterns(zones)) if pattern.since <= key)

    def _times_from(self, low: datetime) -> Iterator[datetime]:
        """In order, the skipped ones included."""
        if self.main is None:
            return iter(())
        ruled = times_between(self.rule, self.main.start, low, self.until or _END_OF_TIME) if self.rule else ()
        return merge(sorted(key for key in (self.main.start, *self.extra) if key >= low), ruled)

    def _unless_empty(self) -> Entry | None:
        skipped = set(self.skipped)
        return self if self.overrides or any(key not in skipped for key in self._times_from(_START_OF_TIME)) else None


def entry_for(event: Event, zones: Zones, old: Item | None = None) -> Entry:
    """For an event that is new, that stood alone, or that begins a series anew."""
    item = old or Item("", _UNIX_EPOCH, 0, zones.home.key)
    if event.rule:  # Its weekdays and its time are those on the wall of whoever gave the rule.
        item = replace(item, zone=zones.home.key)
    until = datetime.combine(event.until, time(23, 59, 59)) if event.until else None
    return Entry(item.made_like(event, zones), event.rule, until)


def occurrence_id(uid: str, key: datetime) -> str:
    return f"{uid}/{key.isoformat()[:19]}"


def as_utc(wall: datetime) -> int:
    return (wall - _UNIX_EPOCH) // _SECOND


def in_utc(seconds: float) -> datetime:
    """A wall time, which is within a day of that in any zone."""
    return _UNIX_EPOCH + timedelta(seconds=seconds)
