"""Reads a file. An event that is malformed is named among the problems, and kept as it is for writing back."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits
from worlds.calendar.entries import Entry, Item
from worlds.calendar.ics.events import Stamp, Vevent
from worlds.calendar.ics.lines import name_of, properties, value_of
from worlds.calendar.outcome import fresh_uid, too_many_events
from worlds.calendar.store import Remainder, Store
from worlds.calendar.zones import Zones

MOST_EFFORT = 2_000_000
_FOLD = re.compile(rb"(?:\r\n|\r|\n)+[ \t]")
_LINE_END = re.compile(r"[\r\n]+")
_OUTERMOST = ("VCALENDAR", "VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE")
"""Components that are never inside another but the calendar, and so show that the last one was not closed."""


def read_ics(data: bytes, limits: Limits) -> Store:
    header: dict[str, None] = {}
    definitions: dict[str, str] = {}
    others: list[str] = []
    problems: list[str] = []
    vevents: list[Vevent] = []
    zones = Zones(ZoneInfo("UTC"), definitions)
    for kind, lines in _components(_lines(data)):
        if not kind:
            header[lines[0]] = None
        elif name_of(lines[-1]) != "END" or value_of(lines[-1]) != kind:
            problems.append(f"“{Vevent(lines, zones).label}” was left out: it has no END:{kind}.")
        elif kind == "VEVENT":
            vevents.append(Vevent(lines, zones))
        elif kind == "VTIMEZONE" and (tzids := properties(lines).get("TZID")):
            definitions[tzids[0].partition(":")[2].strip().replace("\\", "")] = "\n".join(lines)
        else:
            others.append("\n".join(lines))
    if len(vevents) > 2 * limits.events:
        raise too_many_events(limits)

    entries: dict[str, Entry] = {}
    stand_ins: list[tuple[str, Stamp, Item]] = []
    effort = 0
    for vevent in vevents:
        try:
            uid = vevent.text("UID") or fresh_uid(vevent.source, entries)
            if stamp := vevent.occurrence():
                stand_ins.append((uid, stamp, vevent.item()))
            else:
                # Some programs give several events one UID. Each is kept, and is written back with that UID.
                entries[fresh_uid(vevent.source, entries) if uid in entries else uid] = vevent.entry()
        except (ValueError, OverflowError) as error:
            problems.append(f"“{vevent.label}” is not shown: {error}.")
            others.append(vevent.source)
        if (effort := effort + vevent.effort) > MOST_EFFORT:
            raise Refusal(
                "bad_file", f"Its series are too long, or too many are wrong: “{vevent.label}” passes the limit."
            )
    for item in _add_overrides(entries, stand_ins, zones):
        problems.append(f"“{item.title}” is not shown: a later event in the file stands for the same occurrence.")
        others.append(item.source)
    if len(entries) > limits.events:
        raise too_many_events(limits)
    return Store(entries, Remainder(tuple(header), definitions, tuple(others), tuple(problems)))


def _add_overrides(entries: dict[str, Entry], stand_ins: list[tuple[str, Stamp, Item]], zones: Zones) -> list[Item]:
    """Returns those that another took the place of."""
    overrides: dict[str, dict[datetime, Item]] = {}
    displaced = []
    for uid, stamp, item in stand_ins:
        main = entries.setdefault(uid, Entry(None)).main
        items, key = overrides.setdefault(uid, {}), stamp.key_in(main, zones) if main else stamp.wall
        if key in items:
            displaced.append(items[key])
        items[key] = item
    for uid, items in overrides.items():
        entries[uid] = replace(entries[uid], overrides=items)
    return displaced


def _lines(data: bytes) -> list[str]:
    try:
        if (encoding := json.detect_encoding(data)) not in ("utf-8", "utf-8-sig"):
            data = data.decode(encoding).encode()
        # Unfolded as bytes, since some programs fold in the middle of a character.
        text = _FOLD.sub(b"", data).decode("utf-8-sig")
    except UnicodeError:
        raise Refusal("bad_file", "That is not UTF-8 text, which an iCalendar file must be.") from None
    lines = [line for line in _LINE_END.split(text.strip()) if line.strip()]
    if not lines:
        raise Refusal("bad_file", "That file is empty.")
    if lines[0].strip().upper() != "BEGIN:VCALENDAR":
        raise Refusal("bad_file", "That is not an iCalendar file: it does not begin with BEGIN:VCALENDAR.")
    return lines


def _components(lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each component of the calendar with its kind, and each of the calendar's own lines with none."""
    kind = ""
    component: list[str] = []
    for line in lines:
        name = name_of(line) if line[0] in "BEbe" else ""
        marks = value_of(line) if name in ("BEGIN", "END") else ""
        if kind and marks in _OUTERMOST and (name, marks) != ("END", kind):
            yield kind, component
            kind = ""
        if kind:
            component.append(line)
            if (name, marks) == ("END", kind):
                yield kind, component
                kind = ""
        elif name == "BEGIN" and marks != "VCALENDAR":
            kind, component = marks, [line]
        elif not marks:
            yield "", [line]
    if kind:
        yield kind, component
