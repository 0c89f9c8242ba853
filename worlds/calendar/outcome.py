"""From a draft's edited events to the entries that hold them, with exceptions for the occurrences of a series."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import blake2b
from itertools import islice, takewhile

from msgspec.structs import replace

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits
from worlds.calendar.changes import CalendarChanges, between, shown
from worlds.calendar.entries import Entry, Event, Item, chronological, entry_for, in_utc, occurrence_id
from worlds.calendar.queries import starting
from worlds.calendar.recurrence import parts_of
from worlds.calendar.search import HORIZON_DAYS, Search
from worlds.calendar.sets import MOST_AT_ONCE, Events
from worlds.calendar.values import WEEKDAYS, Wall

NEW = "\0"
"""Begins the id that an added event has until the formula is over."""
MOST_FOUND = 200
MOST_NOTES = 5
_SHOWN_OF_OLD_RULE = timedelta(weeks=6)
_UID = re.compile(r"^UID[;:].*\n", re.IGNORECASE | re.MULTILINE)


def too_many_events(limits: Limits) -> Refusal:
    return Refusal("too_many_events", f"A calendar can hold {limits.events:,} events; a series counts as one.")


def fresh_uid(content: object, *taken: Collection[str]) -> str:
    """Made from the content, so that a preview and its accept, on whichever process, agree."""
    uid = repr(content)
    while True:
        uid = f"{blake2b(uid.encode(errors='replace'), digest_size=12).hexdigest()}@naturalize"
        if not any(uid in uids for uids in taken):
            return uid


def answer(events: Events, wall: Wall) -> CalendarChanges:
    """What a command comes to that edits nothing."""
    count, today = len(events), wall.at(wall.today)
    found = list(islice(events.where(starting(today)).in_order(), MOST_FOUND))
    if wanted := min(count, MOST_FOUND) - len(found):
        found[:0] = reversed(list(islice(events.where(starting(high=today)).in_order(reverse=True), wanted)))
    changes = CalendarChanges(found=tuple(shown(event, wall) for event in found), count=count)
    if count > MOST_AT_ONCE:
        return replace(changes, notes=(f"None is selected, as a command can act on {MOST_AT_ONCE:,} events.",))
    return replace(changes, selected=tuple(event.id for event in sorted(events.listed, key=chronological)))


class Outcome:
    def __init__(
        self, search: Search, wall: Wall, limits: Limits, horizons: Mapping[str, float], ending: Collection[str]
    ) -> None:
        self._store, self._zones, self._wall, self._limits = search.store, search.zones, wall, limits
        self._horizons, self._ending = horizons, ending
        self._entries: dict[str, Entry | None] = {}
        self._exceptions: dict[str, dict[datetime, Event | None]] = defaultdict(dict)
        self._rules: dict[str, dict[datetime, Event]] = defaultdict(dict)
        """The occurrences that were given a new rule. The first begins it, and the rest go with the old one."""
        self._notes: list[str] = []

    def changes(self, edits: Sequence[tuple[Event | None, Event | None]], selected: Sequence[Event]) -> CalendarChanges:
        """`edits` has each event as it was and as it is to be."""
        ids = {event.id: self._record(old, new) for old, new in edits if (event := new or old)}
        before = {old.id: old for old, _ in edits if old}
        for uid, rules in sorted(self._rules.items()):
            key = min(rules)
            ids[rules[key].id] = self._restart(uid, key, rules[key])
            dropped = self._store.entries[uid].events(uid, key, key + _SHOWN_OF_OLD_RULE, self._zones)
            before |= {event.id: event for event in dropped if event.id >= rules[key].id}
        for uid in sorted(self._exceptions):
            self._entries[uid] = self._series(uid)
        growth = sum((entry is not None) - (uid in self._store.entries) for uid, entry in self._entries.items())
        if growth > 0 and len(self._store.entries) + growth > self._limits.events:
            raise too_many_events(self._limits)

        after = sorted((new._replace(id=ids[new.id]) for _, new in edits if new and ids[new.id]), key=chronological)
        changes = between(
            {event.id: shown(event, self._wall) for event in sorted(before.values(), key=chronological)},
            {event.id: shown(event, self._wall) for event in after},
            dict(sorted(self._entries.items())),
            tuple(filter(None, (ids.get(event.id, event.id) for event in selected))),
        )
        return replace(changes, notes=tuple(self._notes[:MOST_NOTES]))

    def _record(self, old: Event | None, new: Event | None) -> str:
        """Returns the id that the event has from now on, if that is known."""
        uid, key = self._store.locate(old.id) if old else ("", None)
        if key is not None and new and new.rule:
            self._rules[uid][key] = new
            return ""
        if key is not None:
            self._exceptions[uid][key] = new
            return occurrence_id(uid, key)
        if new is None:
            self._entries[uid] = None
            return uid
        return self._write(uid, new, self._store.entries[uid].main if old else None)

    def _write(self, uid: str, event: Event, item: Item | None) -> str:
        uid = uid or fresh_uid(event[1:], self._store.entries, self._entries)
        entry = self._entries[uid] = entry_for(event, self._zones, item)
        if not (event.rule and entry.main):
            return uid
        until = f" until {event.until}" if event.until else ""
        self._notes.append(f"“{event.title}” repeats {_how_often(event.rule)}{until}.")
        return occurrence_id(uid, entry.main.start)

    def _restart(self, uid: str, key: datetime, event: Event) -> str:
        """The occurrences before this one stay as a series of their own, which keeps the UID."""
        entry = self._store.entries[uid]
        item, event = entry.main, event._replace(until=event.until or (entry.until and entry.until.date()))
        self._notes.append(f"From {key.date()} on, a new rule takes the place of the old one and its exceptions.")
        if earlier := entry.ended_before(key):
            self._entries[uid] = earlier
            uid, item = "", item and replace(item, source=_UID.sub("", item.source))
        return self._write(uid, event, item)

    def _series(self, uid: str) -> Entry | None:
        entry, edits = self._entries.get(uid) or self._store.entries[uid], self._exceptions[uid]
        excepted = entry.with_exceptions(edits, self._zones)
        if uid in self._horizons and (main := entry.main) and (uid in self._ending or len(edits) > 1):
            latest = max(pattern.shift for pattern in entry.patterns(self._zones))
            horizon = in_utc(self._horizons[uid]) - timedelta(days=1) - latest
            times = sorted(entry.times(min(edits), horizon), reverse=True)
            gone = list(takewhile(lambda time: time in edits and edits[time] is None, times))
            # The last few of some, such as the Fridays of a daily series, are no reason to end it.
            unbroken = gone and (gone == times or horizon - gone[-1] > timedelta(days=HORIZON_DAYS // 2))
            if uid in self._ending and unbroken:
                self._notes.append(f"“{main.title}” no longer repeats from {gone[-1].date()} on.")
                return excepted and excepted.ended_before(gone[-1])
            if horizon - max(edits) < timedelta(days=HORIZON_DAYS // 2):
                self._notes.append(f"“{main.title}” goes on, and is as before after {max(edits).date()}.")
        return excepted


def _how_often(rule: str) -> str:
    parts = parts_of(rule)
    unit = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}[parts["FREQ"]]
    days = [day.capitalize() for day in WEEKDAYS if day[:2].upper() in parts.get("BYDAY", "").split(",")]
    period = unit if parts["INTERVAL"] == "1" else f"{parts['INTERVAL']} {unit}s"
    return f"every {period}" + (f" on {', '.join(days)}" if days else "")
