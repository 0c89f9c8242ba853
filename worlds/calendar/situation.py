"""Who is looking at a calendar, and from where: their zone, their moment and their screen."""

from __future__ import annotations

import time
from collections.abc import Mapping
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from grammar.engine.errors import Refusal
from worlds.calendar.entries import YEARS
from worlds.calendar.values import Wall
from worlds.calendar.zones import standard_zone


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
