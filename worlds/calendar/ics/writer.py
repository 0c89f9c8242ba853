"""Writes a file: every line that came from one as it came, and new lines only for what was changed."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from icalendar import Parameters, Timezone, vText
from icalendar.parser import Contentline

from worlds.calendar.entries import Entry, Item
from worlds.calendar.ics.events import Vevent, attendee_name
from worlds.calendar.ics.lines import name_of, own_lines, properties
from worlds.calendar.store import Store
from worlds.calendar.zones import FLOATING, Zones

_HEADER = {"VERSION": "VERSION:2.0", "PRODID": "PRODID:-//Naturalize//Calendar//EN"}
_EMPTY = "BEGIN:VEVENT\nEND:VEVENT"
_OF_THE_SERIES = ("RRULE", "RDATE", "EXDATE")
_LINE_BYTES = 75

_Lines = dict[str, list[str]]
"""By name, the lines that take the place of all those of that name."""


def write_ics(store: Store, zones: Zones, now: int) -> bytes:
    remainder, stamp = store.remainder, f"{datetime.fromtimestamp(now, UTC):%Y%m%dT%H%M%SZ}"
    named = set(map(name_of, remainder.header))
    edited_in = {item.zone for entry in store.entries.values() for item in entry.items if item.edited}
    parts = [
        "BEGIN:VCALENDAR",
        *(line for name, line in _HEADER.items() if name not in named),
        *remainder.header,
        *remainder.zones.values(),
        *(
            _definition(str(zones.named(tzid)), tzid)
            for tzid in sorted(edited_in - {*remainder.zones, FLOATING, "UTC"})
        ),
        *remainder.components,
        *(vevent for uid, entry in store.entries.items() for vevent in _vevents(uid, entry, zones, stamp)),
        "END:VCALENDAR",
    ]
    return b"".join([_folded(line) + b"\r\n" for part in parts for line in part.split("\n")])


def _folded(line: str) -> bytes:
    encoded = line.encode(errors="replace")
    return encoded if len(encoded) <= _LINE_BYTES else Contentline(encoded).to_ical()


@lru_cache(maxsize=64)
def _definition(name: str, tzid: str) -> str:
    zone = Timezone.from_tzid(name, first_date=date(2000, 1, 1), last_date=date(2060, 1, 1))
    zone["TZID"] = tzid
    return "\n".join(filter(None, zone.content_lines()))


def _vevents(uid: str, entry: Entry, zones: Zones, stamp: str) -> Iterator[str]:
    main = entry.main
    if main:
        if main.source and not main.edited and not entry.is_series:
            yield main.source
            return
        old = Vevent(main.source.split("\n"), zones).entry() if main.source else Entry(None)
        lines = _item_lines(main, old.main, zones) | _series_lines(entry, main, old, zones)
        yield _rewritten(main.source, lines, uid, stamp)
    for key, item in entry.overrides.items():
        if item.source and not item.edited:
            yield item.source
        elif item.source:
            vevent = Vevent(item.source.split("\n"), zones)
            was, named = vevent.item(), vevent.occurrence()
            lines = _item_lines(item, was, zones)
            if main and named and (named.key_in(main, zones), was.onward) != (key, item.onward):
                lines |= _occurrence_lines(key, item, main)
            yield _rewritten(item.source, lines, uid, stamp)
        elif main:
            # A new exception starts as a copy of its series, with the same description and alarms.
            lines = (
                _item_lines(item, old.main, zones) | _time_lines(item, zones) | {name: [] for name in _OF_THE_SERIES}
            )
            yield _rewritten(main.source, lines | _occurrence_lines(key, item, main), uid, stamp)


def _occurrence_lines(key: datetime, item: Item, main: Item) -> _Lines:
    return {"RECURRENCE-ID": [_timed("RECURRENCE-ID" + ";RANGE=THISANDFUTURE" * item.onward, key, main)]}


def _item_lines(item: Item, old: Item | None, zones: Zones) -> _Lines:
    lines: _Lines = {}
    if old is None or item.title != old.title:
        lines["SUMMARY"] = [f"SUMMARY:{_escaped(item.title)}"]
    if item.location != (old.location if old else ""):
        # Apple's map pin would otherwise go on showing the old place.
        lines |= {"LOCATION": [f"LOCATION:{_escaped(item.location)}"], "X-APPLE-STRUCTURED-LOCATION": [], "GEO": []}
    if item.attendees != (old.attendees if old else ()):
        had = properties(old.source.split("\n")).get("ATTENDEE", []) if old else []
        kept = {attendee_name(line): line for line in had}
        lines["ATTENDEE"] = [kept.get(name) or _attendee(name) for name in item.attendees]
    if old is None or _when(item) != _when(old):
        lines |= _time_lines(item, zones)
    if old and item.all_day != old.all_day:
        lines["X-MICROSOFT-CDO-ALLDAYEVENT"] = []
    return lines


def _when(item: Item) -> tuple[object, ...]:
    return item.start, item.seconds, item.zone, item.all_day


def _time_lines(item: Item, zones: Zones) -> _Lines:
    length = timedelta(seconds=item.seconds)
    end = _timed("DTEND", item.start + length, item)
    if item.zone != FLOATING:
        start = item.start.replace(tzinfo=zones.named(item.zone))
        if (exact := start.astimezone(UTC) + length).timestamp() != (start + length).timestamp():
            end = f"DTEND:{exact:%Y%m%dT%H%M%SZ}"  # The clocks change while it lasts.
    return {"DTSTART": [_timed("DTSTART", item.start, item)], "DTEND": [end], "DURATION": []}


def _series_lines(entry: Entry, main: Item, old: Entry, zones: Zones) -> _Lines:
    lines: _Lines = {}
    if (entry.rule, entry.until) != (old.rule, old.until):
        lines["RRULE"] = [f"RRULE:{entry.rule}" + (f";UNTIL={_until(entry.until, main, zones)}" if entry.until else "")]
    for name, keys, were in (("EXDATE", entry.skipped, old.skipped), ("RDATE", entry.extra, old.extra)):
        if keys != were:
            lines[name] = [_timed(name, key, main) for key in keys]
    return lines


def _until(until: datetime, main: Item, zones: Zones) -> str:
    if main.all_day:
        return f"{until:%Y%m%d}"
    if main.zone == FLOATING:
        return f"{until:%Y%m%dT%H%M%S}"
    return f"{until.replace(tzinfo=zones.named(main.zone)).astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _timed(name: str, wall: datetime, like: Item) -> str:
    if like.all_day:
        return f"{name};VALUE=DATE:{wall:%Y%m%d}"
    if like.zone in (FLOATING, "UTC"):
        return f"{name}:{wall:%Y%m%dT%H%M%S}{like.zone and 'Z'}"
    return f"{name};{_parameter('TZID', like.zone)}:{wall:%Y%m%dT%H%M%S}"


def _attendee(name: str) -> str:
    """One who is known only by name has the address that Apple's calendar gives such people."""
    is_address = "@" in name and name.isprintable() and " " not in name
    return f"ATTENDEE;{_parameter('CN', name)}:{f'mailto:{name}' if is_address else 'invalid:nomail'}"


def _parameter(name: str, value: str) -> str:
    return str(Parameters({name: value}).to_ical(), "utf-8")


def _escaped(text: str) -> str:
    return vText(text.replace("\r", "\n")).to_ical().decode()


def _rewritten(source: str, lines: _Lines, uid: str, stamp: str) -> str:
    if not lines:
        return source
    first, *rest = own_lines((source or _EMPTY).split("\n"))
    had = dict(rest)
    revision = had.get("SEQUENCE", ":0").rpartition(":")[2].strip()
    sequence = int(revision[:9]) + 1 if source and revision.isdecimal() else 0
    # A later revision is what makes the program that it goes back to take the change.
    lines = lines | {name: [f"{name}:{stamp}"] for name in ("DTSTAMP", "LAST-MODIFIED")}
    lines |= {"UID": [had.get("UID") or f"UID:{_escaped(uid)}"], "SEQUENCE": [f"SEQUENCE:{sequence}"]}
    fresh = [line for each in lines.values() for line in each]
    return "\n".join([first[1], *fresh, *(line for name, line in rest if name not in lines)])
