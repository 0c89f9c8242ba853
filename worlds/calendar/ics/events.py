"""Reads one VEVENT. Everything here raises ValueError, with a reason fit to show, for one that is malformed."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from icalendar import vDuration

from worlds.calendar.entries import DAY_SECONDS, YEARS, Entry, Item
from worlds.calendar.ics.lines import Line, parsed, properties
from worlds.calendar.recurrence import MOST_COUNTED, check_rule, last_of, parts_of, rule_of
from worlds.calendar.zones import FLOATING, Zones

LONGEST_EVENT = timedelta(days=36_600)


class Stamp(NamedTuple):
    wall: datetime
    zone: str
    is_date: bool

    def in_zone(self, zone: str, zones: Zones) -> datetime:
        if FLOATING in (self.zone, zone) or self.zone == zone:
            return self.wall
        return self.wall.replace(tzinfo=zones.named(self.zone)).astimezone(zones.named(zone)).replace(tzinfo=None)

    def key_in(self, main: Item, zones: Zones) -> datetime:
        """The occurrence of a series that this names. Outlook names an all-day one by a midnight in some zone."""
        if main.all_day:
            return datetime.combine(self.wall + timedelta(hours=12 * (self.zone == "UTC")), time())
        return datetime.combine(self.wall, main.start.time()) if self.is_date else self.in_zone(main.zone, zones)


class Vevent:
    def __init__(self, lines: Sequence[str], zones: Zones) -> None:
        self.source = "\n".join(lines)
        self.effort = 0
        """How many days or occurrences had to be gone through to read its rule."""
        self._zones = zones
        self._lines: Mapping[str, list[str]] = properties(lines)

    def text(self, name: str) -> str:
        return parsed(self._lines[name][0]).text if name in self._lines else ""

    @property
    def label(self) -> str:
        """What to call it even if it cannot be read."""
        line = (self._lines.get("SUMMARY") or self._lines.get("UID") or ["(no title)"])[0]
        return Line({}, line.split(":", 1)[-1]).text.strip()[:100]

    def item(self) -> Item:
        if len(self._lines.get("DTSTART", ())) != 1:
            raise ValueError("it needs one DTSTART")
        start = self.stamps("DTSTART")[0]
        seconds = int(self._length(start).total_seconds())
        if not 0 <= seconds <= LONGEST_EVENT.total_seconds():
            raise ValueError("it ends before it starts" if seconds < 0 else "it lasts for more than a century")
        return Item(
            self.text("SUMMARY"),
            start.wall,
            max(seconds // DAY_SECONDS, 1) * DAY_SECONDS if start.is_date else seconds,
            start.zone,
            start.is_date,
            self.text("LOCATION"),
            tuple(map(attendee_name, self._lines.get("ATTENDEE", ()))),
            self.text("STATUS").upper() == "CANCELLED",
            self.source,
            onward=any(_is_onward(line) for line in self._lines.get("RECURRENCE-ID", ())),
        )

    def entry(self) -> Entry:
        """As the main event of a series, or one that stands alone."""
        main, zones = self.item(), self._zones
        extra, skipped = (
            tuple(sorted({stamp.key_in(main, zones) for stamp in self.stamps(name)})) for name in ("RDATE", "EXDATE")
        )
        rules = {parsed(line).value for line in self._lines.get("RRULE", ())} - {""}
        if len(rules) > 1 or "EXRULE" in self._lines:
            raise ValueError("it has more than one rule for repeating")
        try:
            rule, until = self._rule(rules.pop(), main) if rules else ("", None)
        except (ValueError, TypeError, IndexError) as error:
            raise ValueError(f"its RRULE is wrong ({error})") from None
        return Entry(main, rule, until, extra, skipped)

    def occurrence(self) -> Stamp | None:
        """Which one of a series it stands in for, if any."""
        return next(iter(self.stamps("RECURRENCE-ID")), None)

    def stamps(self, name: str) -> list[Stamp]:
        stamps = [stamp for line in self._lines.get(name, ()) for stamp in _stamps(name, parsed(line))]
        for stamp in stamps:
            self._zones.named(stamp.zone)
        return stamps

    def _length(self, start: Stamp) -> timedelta:
        for end in self.stamps("DTEND"):
            if start.is_date:
                return end.wall - start.wall
            ends = end.wall.replace(tzinfo=self._zones.named(end.zone or start.zone)).astimezone(UTC)
            return ends - start.wall.replace(tzinfo=self._zones.named(start.zone))
        length: timedelta = vDuration.from_ical(self.text("DURATION") or "PT0S")
        return length

    def _rule(self, text: str, main: Item) -> tuple[str, datetime | None]:
        parts = {name: value for name, value in parts_of(text.replace(" ", "")).items() if not name.startswith("X-")}
        until, count = parts.pop("UNTIL", None), parts.pop("COUNT", None)
        rule = rule_of(parts)
        self.effort = MOST_COUNTED
        check_rule(rule, main.start)
        ends = [last_of(rule, main.start, int(count))] if count else []
        self.effort = int(count or 0)
        if until and int(until[:4]) < YEARS.stop:
            [stamp] = _stamps("UNTIL", Line({}, until))
            ends.append(
                datetime.combine(stamp.wall, time.max) if stamp.is_date else stamp.in_zone(main.zone, self._zones)
            )
        return rule, min(ends, default=None)


def _is_onward(line: str) -> bool:
    extent = parsed(line).parameters.get("RANGE", "").upper()
    if extent not in ("", "THISANDFUTURE"):
        raise ValueError(f"its RANGE is {extent[:20]}, and only THISANDFUTURE is allowed")
    return bool(extent)


def _stamps(name: str, line: Line) -> Iterator[Stamp]:
    for value in line.value.upper().split(",") if line.value or name == "DTSTART" else ():
        # A period's end is left aside, as are blanks, which a padded line leaves where it was folded.
        value = "".join(value.partition("/")[0].split())
        try:
            moment = datetime.fromisoformat(value)
            if moment.year not in YEARS or moment.utcoffset():
                raise ValueError(value)
        except ValueError:
            raise ValueError(f"its {name} is not a date or a time") from None
        is_date = "T" not in value
        zone = FLOATING if is_date else "UTC" if moment.tzinfo else line.parameters.get("TZID", FLOATING)
        yield Stamp(moment.replace(microsecond=0, tzinfo=None), zone, is_date)


def attendee_name(line: str) -> str:
    attendee = parsed(line)
    return attendee.parameters.get("CN") or attendee.text.split(":", 1)[-1]
