"""Time zones, by the names that calendar files give them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

FLOATING = ""
"""The zone of a time that is the same on the wall wherever its reader is."""

_PROBE_SECONDS = 4 * 86_400
"""No zone changes its clocks twice in so short a time."""
_ERA_SECONDS = 100 * _PROBE_SECONDS
_YEARLY_RULE = re.compile(r"RRULE:(?!.*BY(HOUR|MINUTE|SECOND)).*FREQ=YEARLY")


class Zones(NamedTuple):
    home: ZoneInfo
    definitions: Mapping[str, str]
    """A file's own VTIMEZONE components, by TZID."""

    def named(self, tzid: str) -> tzinfo:
        return _zone(tzid, self.definitions.get(tzid)) if tzid else self.home


def standard_zone(name: str) -> ZoneInfo | None:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name)
    return None


def known_zone(tzid: str) -> ZoneInfo | None:
    """By its IANA or Windows name. Some programs put their own name first, as in `/mozilla.org/1/Europe/Berlin`."""
    parts = tzid.split("/")[-3:]
    if zone := next(filter(None, (standard_zone("/".join(parts[skip:])) for skip in range(len(parts)))), None):
        return zone
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON  # Slow to load, and seldom needed.

    return ZoneInfo(WINDOWS_TO_OLSON[tzid]) if tzid in WINDOWS_TO_OLSON else None


@lru_cache(maxsize=512)
def _zone(tzid: str, definition: str | None) -> tzinfo:
    if zone := known_zone(tzid):
        return zone
    from icalendar import Timezone

    if definition is None:
        raise ValueError(f"the time zone “{tzid}” is not known")
    lines = definition.split("\n")
    if not all(_YEARLY_RULE.match(line) for line in lines if line.startswith("RRULE")):
        raise ValueError(f"the time zone “{tzid}” does not change by a yearly rule")
    # Renamed, as icalendar remembers zones by name for the whole process, and two files may mean different things.
    renamed = "\n".join("TZID:Custom" if line.startswith("TZID") else line for line in lines)
    parsed = Timezone.from_ical(renamed)
    assert isinstance(parsed, Timezone)
    custom: tzinfo = parsed.to_tz(lookup_tzid=False)
    return custom


def steady_stretches(one: tzinfo, other: tzinfo, low: int, high: int) -> Iterator[tuple[int, int, int, int]]:
    """Between two moments, the beginning and end of each time that is clear of clock changes, and the two offsets."""
    begins, offsets = low, (_offset(one, low), _offset(other, low))
    for era in range(low // _ERA_SECONDS - 1, high // _ERA_SECONDS + 1):
        for moment, jump, after in _clock_changes(one, other, era):
            if low - jump <= moment <= high + jump:
                yield begins, moment - jump, *offsets
                begins, offsets = max(begins, moment + jump + 1), after
    yield begins, high, *offsets


@lru_cache(maxsize=4_096)
def _clock_changes(one: tzinfo, other: tzinfo, era: int) -> list[tuple[int, int, tuple[int, int]]]:
    """When either changes, by how much, and the offsets from then on."""
    changes = []
    for zone in {one, other}:
        probes = range(era * _ERA_SECONDS, (era + 1) * _ERA_SECONDS + 1, _PROBE_SECONDS)
        for (low, was), (high, now) in pairwise((probe, _offset(zone, probe)) for probe in probes):
            if was != now:
                moment = low + bisect_left(range(low, high), True, key=lambda each: _offset(zone, each) != was)
                changes.append((moment, abs(now - was), (_offset(one, moment), _offset(other, moment))))
    return sorted(changes)


def _offset(zone: tzinfo, moment: int) -> int:
    return int(datetime.fromtimestamp(moment, zone).replace(tzinfo=UTC).timestamp()) - moment
