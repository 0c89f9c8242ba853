"""Tries formulas on a calendar, and lists what each may mean there."""

from __future__ import annotations

import json
from collections.abc import Iterator

import msgspec

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, term
from grammar.engine.limits import Budget, Limits
from grammar.engine.worlds import Changes
from worlds.calendar.changes import CalendarChanges
from worlds.calendar.choices import GIVEN, Fork, next_picks
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.interpreter import INTERPRETER
from worlds.calendar.search import Search
from worlds.calendar.situation import Situation
from worlds.calendar.store import Store
from worlds.calendar.values import monday_of
from worlds.calendar.zones import Zones
from worlds.language.trial import SharedTrial

MOST_ALTERNATIVES = 120
_NOTHING = CalendarChanges()


class CalendarTrial(SharedTrial):
    def __init__(
        self, store: Store, situation: Situation, selection: tuple[str, ...], limits: Limits, budget: Budget
    ) -> None:
        super().__init__(INTERPRETER, limits, budget)
        self._situation, self._wall, self._selection = situation, situation.wall(), selection
        self._search = Search(store, Zones(situation.zone, store.remainder.zones), self._wall.now, budget)
        self._forks: list[Fork] = []

    def draft(self, budget: Budget) -> CalendarDraft:
        draft = CalendarDraft(self._search, self._wall, frozenset(self._selection), self._limits, budget)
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
            raise Refusal(refusal.code, f"That {advice}. Name fewer events, as with “this month”.") from None

    def keeping_selection(self, changes: CalendarChanges) -> CalendarChanges:
        return msgspec.structs.replace(changes, selected=self._selection, found=(), count=0)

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
        _, _, showing, pointing = self._situation
        settings = []
        if showing and monday_of(showing) != monday_of(self._wall.today):
            settings.append(term("showing", showing.isoformat()))
        if pointing:
            settings.append(term("pointing", json.dumps(pointing)))
        if picks:
            settings.append(term("picks", *map(str, picks)))
        return term(GIVEN, *settings, formula) if settings else formula
