"""The calendar's values, and the situation of the person who reads them. Text is a plain `str`."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from grammar.engine.errors import Refusal
from worlds.calendar.entries import YEARS, as_utc

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = tuple("january february march april may june july august september october november december".split())  # noqa: SIM905
NOON, MIDNIGHT = 12 * 60, 24 * 60
_MOMENTS = range(*(as_utc(datetime.fromisoformat(day)) for day in (f"{YEARS[0]}-01-02", f"{YEARS[-1]}-12-31")))


@dataclass(frozen=True, order=True, slots=True)
class Days:
    first: date
    last: date
    unit: Literal["days", "week", "month", "rest"] = "days"
    """The `rest` of a day or week begins now, and not at midnight."""

    @classmethod
    def only(cls, day: date) -> Self:
        return cls(day, day)

    def counterpart(self, day: date) -> date:
        """Where an event on that day goes when it is moved to these: next week, it is on the same weekday."""
        if self.unit == "week":
            return self.first + timedelta(days=day.weekday())
        return self.first + relativedelta(day=day.day) if self.unit == "month" else self.first

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


@dataclass(frozen=True, order=True, slots=True)
class Clock:
    minutes: int
    bare: bool = False
    """Said without am or pm. Then `minutes` is the time in the morning."""

    def __str__(self) -> str:
        return f"{self.minutes // 60}:{self.minutes % 60:02}"


@dataclass(frozen=True, slots=True)
class Part:
    """A part of the day, in minutes."""

    first: int
    end: int
    usual: int
    """When something starts, if only the part is said."""

    def __contains__(self, minutes: int) -> bool:
        return self.first <= minutes < self.end

    def __str__(self) -> str:
        return "a part of the day"


PARTS = {
    "pm": Part(NOON, MIDNIGHT, 14 * 60),
    "morning": Part(0, NOON, 9 * 60),
    "afternoon": Part(NOON, 17 * 60, 14 * 60),
    "evening": Part(17 * 60, MIDNIGHT, 18 * 60),
    "night": Part(17 * 60, MIDNIGHT, 20 * 60),
}


@dataclass(frozen=True, order=True, slots=True)
class Length:
    """Months and days are counted on the wall, and so keep the time of day when the clocks change."""

    months: int = 0
    days: int = 0
    seconds: int = 0

    def __neg__(self) -> Length:
        return Length(-self.months, -self.days, -self.seconds)

    def __add__(self, other: Length) -> Length:
        return Length(self.months + other.months, self.days + other.days, self.seconds + other.seconds)

    def __str__(self) -> str:
        return "a duration"


@dataclass(frozen=True, order=True, slots=True)
class Moment:
    seconds: int

    def __str__(self) -> str:
        return "a moment"


@dataclass(frozen=True, slots=True)
class Repetition:
    frequency: str
    interval: int = 1
    weekdays: tuple[int, ...] = ()

    @property
    def rule(self) -> str:
        days = ",".join(WEEKDAYS[day][:2].upper() for day in self.weekdays)
        return f"FREQ={self.frequency};INTERVAL={self.interval}" + (days and f";BYDAY={days}")

    def first_from(self, day: date) -> date:
        return day + timedelta(days=min(((weekday - day.weekday()) % 7 for weekday in self.weekdays), default=0))

    def __str__(self) -> str:
        return "a repetition"


@dataclass(frozen=True, slots=True)
class Wall:
    """One person's clock, stopped for the length of a command."""

    zone: ZoneInfo
    now: int

    @property
    def today(self) -> date:
        return self.day(self.now)

    def local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, self.zone)

    def day(self, seconds: float) -> date:
        return self.local(seconds).date()

    def minutes(self, seconds: float) -> int:
        local = self.local(seconds)
        return 60 * local.hour + local.minute

    def at(self, day: date, minutes: int = 0) -> int:
        return int((datetime.combine(day, time(), self.zone) + timedelta(minutes=minutes)).timestamp())

    def shifted(self, seconds: int, by: Length) -> int:
        try:
            if by.months or by.days:
                seconds = int((self.local(seconds) + relativedelta(months=by.months, days=by.days)).timestamp())
            if seconds + by.seconds in _MOMENTS:
                return seconds + by.seconds
        except (OverflowError, ValueError):
            pass
        raise Refusal("out_of_bounds", f"Events must fall in the years {YEARS[0]} to {YEARS[-1]}.")


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
