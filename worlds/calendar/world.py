"""A calendar as one person sees it: in their time zone, at their moment, with their selection."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import msgspec

from grammar.engine.domain import Value
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, term
from grammar.engine.limits import Budget, Limits
from grammar.engine.tokens import Token
from grammar.engine.worlds import Changes
from worlds.calendar.changes import CalendarChanges, Shown, as_json, between, shown
from worlds.calendar.choices import GIVEN, Fork, next_picks
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import YEARS, Entry
from worlds.calendar.interpreter import INTERPRETER
from worlds.calendar.lexicon import names_among
from worlds.calendar.outcome import too_many_events
from worlds.calendar.search import Search
from worlds.calendar.store import Store
from worlds.calendar.values import Wall, monday_of
from worlds.calendar.zones import Zones, standard_zone
from worlds.language.trial import SharedTrial

LISTED = timedelta(days=60)
"""A calendar's JSON lists the events this far on either side of now."""
MOST_ALTERNATIVES = 120
LISTING_STEPS = 40_000_000
_NOTHING = CalendarChanges()


class Situation(NamedTuple):
    zone: ZoneInfo = ZoneInfo("UTC")
    now: datetime | None = None
    """None for the real time."""
    showing: date | None = None
    pointing: str | None = None

    def under(self, settings: Mapping[str, str]) -> Situation:
        zone = standard_zone(settings["timezone"]) if settings.get("timezone") else self.zone
        if zone is None:
            raise Refusal("bad_setting", f"“{settings['timezone']}” is not a time zone such as America/New_York.")
        now, showing = _moment(settings, "now"), _moment(settings, "showing")
        return Situation(zone, now or self.now, showing and showing.date(), settings.get("pointing"))

    def wall(self) -> Wall:
        now = self.now.replace(tzinfo=self.now.tzinfo or self.zone).timestamp() if self.now else time.time()
        return Wall(self.zone, int(now) // 60 * 60)


def _moment(settings: Mapping[str, str], name: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(settings[name].strip()) if name in settings else None
        if moment is None or moment.year in YEARS:
            return moment
    except ValueError:
        pass
    raise Refusal("bad_setting", f"{name}: “{settings[name][:40]}” is not a date or a time such as 2027-03-08T09:00.")


class CalendarWorld:
    def __init__(self, store: Store, limits: Limits, situation: Situation, selection: Iterable[str] = ()) -> None:
        self.store, self.limits, self.situation = store, limits, situation
        self.selection = tuple(selection)

    @property
    def problems(self) -> Sequence[str]:
        return self.store.remainder.problems

    @property
    def zones(self) -> Zones:
        return Zones(self.situation.zone, self.store.remainder.zones)

    def situate(self, settings: Mapping[str, str]) -> None:
        self.situation = self.situation.under(settings)

    def names(self, tokens: Sequence[Token], text: str) -> Iterable[Value]:
        return names_among(self.store.texts, tokens, text)

    def trial(self, budget: Budget) -> _CalendarTrial:
        return _CalendarTrial(self, budget)

    def apply(self, changes: CalendarChanges) -> CalendarChanges:
        inverse = changes.reversed({uid: self.store.entries.get(uid) for uid in changes.entries}, self.selection)
        if changes.remainder:
            inverse = msgspec.structs.replace(inverse, remainder=self.store.remainder)
            self.store.put_remainder(changes.remainder)
        for uid, entry in changes.entries.items():
            self.store.put(uid, entry)
        self.selection = changes.selected
        return inverse

    def undoing(self, changes: CalendarChanges, inverse: CalendarChanges) -> CalendarChanges:
        held = self.store.entries
        entries = {uid: was for uid, was in inverse.entries.items() if held.get(uid) == changes.entries.get(uid)}
        return msgspec.structs.replace(inverse, entries=entries)

    def receiving(self, other: CalendarWorld) -> CalendarChanges:
        """An entry takes the place of one with its UID. A series is told of as its first event."""
        held, wall = self.store.entries, self.situation.wall()
        entries = {uid: entry for uid, entry in other.store.entries.items() if held.get(uid) != entry}
        if len(held.keys() | entries.keys()) > self.limits.events:
            raise too_many_events(self.limits)
        remainder = self.store.remainder.joined(other.store.remainder)
        zones = Zones(wall.zone, remainder.zones)

        def first_of(uid: str, entry: Entry) -> Shown:
            item = entry.items[0]
            return shown(item.event(uid, item.start, zones, in_series=entry.is_series), wall)

        before = {uid: first_of(uid, held[uid]) for uid in entries if uid in held}
        after = {uid: first_of(uid, entry) for uid, entry in entries.items()}
        return msgspec.structs.replace(between(before, after, {**entries}, ()), remainder=remainder)

    def selection_json(self) -> list[Any]:
        return list(self.selection)

    def with_selection(self, selection: Any) -> CalendarWorld:
        return CalendarWorld(self.store, self.limits, self.situation, selection)

    def events_between(self, first: date, end: date) -> list[Shown]:
        """Those under way on any day from the first, up to but not including the end."""
        wall = self.situation.wall()
        search = Search(self.store, self.zones, wall.now, Budget(LISTING_STEPS))
        return [shown(event, wall) for event in search.overlapping(wall.at(first), wall.at(end))]

    def to_json(self) -> dict[str, Any]:
        today, problems = self.situation.wall().today, [*self.problems]
        try:
            events = self.events_between(today - LISTED, today + LISTED + timedelta(days=1))
        except Refusal:  # The calendar must still open, if only for the import to be undone.
            events, problems = [], [*problems, "There are too many events around today to list them."]
        return {"events": as_json(events), "selected": self.selection_json(), "problems": problems}

    def saved(self) -> dict[str, Any]:
        entries, remainder = as_json(self.store.entries), as_json(self.store.remainder)
        return {"entries": entries, "remainder": remainder, "selected": self.selection_json()}


class _CalendarTrial(SharedTrial):
    def __init__(self, world: CalendarWorld, budget: Budget) -> None:
        super().__init__(INTERPRETER, world.limits, budget)
        self._world, self._wall = world, world.situation.wall()
        self._search = Search(world.store, world.zones, self._wall.now, budget)
        self._selection = frozenset(world.selection)
        self._forks: list[Fork] = []

    def draft(self, budget: Budget) -> CalendarDraft:
        draft = CalendarDraft(self._search, self._wall, self._selection, self._limits, budget)
        self._forks = draft.choices.forks
        return draft

    def run(self, formula: Formula) -> Changes:
        try:
            return super().run(formula)
        except Refusal as refusal:
            if refusal.code == "too_many_at_once":
                self._budget.cap(-1)  # Or an unlikely reading would be offered in its place.
            if refusal.code != "too_much_work":
                raise
            advice = f"is more work than one command may do ({self._limits.query_steps:,} steps)"
            raise Refusal(refusal.code, f"That {advice}. Name fewer events, as with `this month`.") from None

    def keeping_selection(self, changes: CalendarChanges) -> CalendarChanges:
        return msgspec.structs.replace(changes, selected=self._world.selection, found=(), count=0)

    def alternatives(self, formula: Formula) -> Iterator[Formula]:
        picks: tuple[int, ...] | None = ()
        offered = False
        for _ in range(MOST_ALTERNATIVES):
            if picks is None:
                return
            settled, self._forks = self._settled(formula, picks), []
            try:
                changes = self.run(settled)
                worth_offering = changes != _NOTHING
            except Refusal:
                worth_offering = True  # Whoever runs it will hear why it is refused.
            offered |= worth_offering
            picks = next_picks(self._forks, only_likely=not offered)
            if worth_offering:
                yield settled

    def _settled(self, formula: Formula, picks: tuple[int, ...]) -> Formula:
        _, _, showing, pointing = self._world.situation
        settings = []
        if showing and monday_of(showing) != monday_of(self._wall.today):
            settings.append(term("showing", showing.isoformat()))
        if pointing:
            settings.append(term("pointing", json.dumps(pointing)))
        if picks:
            settings.append(term("picks", *map(str, picks)))
        return term(GIVEN, *settings, formula) if settings else formula
