"""What the formulas of dates, times, durations and repetitions come to."""

from __future__ import annotations

from collections.abc import Set
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from grammar.engine.errors import Refusal
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import YEARS
from worlds.calendar.values import MONTHS, NOON, WEEKDAYS, Clock, Days, Length, Moment, Repetition, monday_of
from worlds.language.expressions import Values
from worlds.language.nodes import ACTS

_OFFSETS = {"today": 0, "tomorrow": 1, "yesterday": -1, "day after tomorrow": 2, "day before yesterday": -2}
_STEPS = {"this": 0, "next": 1, "coming": 1, "last": -1}
_FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_WEEK = timedelta(weeks=1)
_RECENT = timedelta(days=183)
"""A date without a year is this year's, unless that is longer ago."""
_JUST_PAST = timedelta(days=3)
"""And one without a month is this month's, unless that is longer ago than this."""


class Now(Values):
    def evaluate(self, draft: CalendarDraft) -> Set[Any]:
        return {Moment(draft.wall.now)}


class Dated(Values):
    """Days whose place depends on when they are spoken of. Where people differ about them, the draft chooses."""

    traits = ACTS
    cost = 60

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words

    def evaluate(self, draft: CalendarDraft) -> Set[Any]:
        with suppress(ValueError, IndexError, KeyError, OverflowError):
            if self.words[0] in WEEKDAYS and len(self.words) == 1:
                return {Days.only(_weekday(draft, WEEKDAYS.index(self.words[0])))}
            options = list(dict.fromkeys(_options(self.words, draft.wall.today)))
            if options[0].first.year in YEARS:
                return {options[draft.choices.pick(len(options), likely=1, about=self.words[0])]}
        raise Refusal("bad_date", f"There is no such date as “{' '.join(self.words)[:40]}”.")


def _weekday(draft: CalendarDraft, weekday: int) -> date:
    """All the weekdays of one command are read alike: on the screen, as the coming ones, or a week past the screen."""
    shown = monday_of(draft.showing) + timedelta(days=weekday)
    return (shown, _coming(draft.wall.today, weekday), shown + _WEEK)[draft.choices.pick(3, likely=2, about="week")]


def _coming(day: date, weekday: int) -> date:
    return day + timedelta(days=(weekday - day.weekday()) % 7)


def _options(words: tuple[str, ...], today: date) -> list[Days]:
    if (offset := _OFFSETS.get(" ".join(words))) is not None:
        return [Days.only(today + timedelta(days=offset))]
    match words:
        case (name, which, "week"):
            return [Days.only(monday_of(today) + timedelta(weeks=_STEPS[which], days=WEEKDAYS.index(name)))]
        case (which, name) if name in WEEKDAYS:
            return [Days.only(day) for day in _qualified_weekday(which, WEEKDAYS.index(name), today)]
        case (which, unit) if which in _STEPS:
            return [period(unit, today, 0 if (which, unit) == ("coming", "weekend") else _STEPS[which])]
        case ("rest", "of", "the", unit):
            return [Days(today, period(unit, today).last, "rest")]
        case ("the", nth):
            return _day_of_month(int(nth[:-2]), today)
        case (name, *rest) if name in MONTHS:
            return _in_month(MONTHS.index(name) + 1, rest, today)
        case (slashed,) if "/" in slashed:
            one, other, *year = map(int, slashed.split("/"))
            readings = [(month, day) for month, day in ((one, other), (other, one)) if month <= 12]
            return [Days.only(date(year[0], *each) if year else _yearly(*each, today)[0]) for each in readings]
    return [Days.only(date.fromisoformat(*words))]


def _qualified_weekday(which: str, weekday: int, today: date) -> list[date]:
    this_week, after_today = monday_of(today) + timedelta(days=weekday), _coming(today + timedelta(days=1), weekday)
    return {
        "this": [_coming(today, weekday), this_week],
        "coming": [after_today],
        "next": [this_week + _WEEK, after_today],
        "last": [_coming(today, weekday) - _WEEK, this_week - _WEEK],
    }[which]


def _day_of_month(number: int, today: date) -> list[Days]:
    months = [period("month", today, step) for step in range(4)]
    days = [Days.only(month.first.replace(day=number)) for month in months if number <= month.last.day]
    return days[1::-1] if today - days[0].first > _JUST_PAST else days[:2]


def _in_month(month: int, rest: list[str], today: date) -> list[Days]:
    match rest:
        case []:
            return [period("month", day) for day in _yearly(month, 28, today)]
        case [year] if len(year) == 4:
            return [period("month", date(int(year), month, 1))]
    return [Days(day, day.replace(day=int(rest[-1]))) for day in _yearly(month, int(rest[0]), today)]


def _yearly(month: int, day: int, today: date) -> list[date]:
    """The two years that could be meant."""
    found = []
    for year in range(today.year, today.year + 9):
        with suppress(ValueError):
            found.append(date(year, month, day))
    return found[1::-1] if today - found[0] > _RECENT else found[:2]


def period(unit: str, day: date, step: int = 0) -> Days:
    """The day, week, weekend, month or year that a day is in, or one so many steps on."""
    monday = monday_of(day) + step * _WEEK
    first = day + relativedelta(months=step, day=1)
    return {
        "day": Days.only(day),
        "week": Days(monday, monday + timedelta(days=6), "week"),
        "weekend": Days(monday + timedelta(days=5), monday + timedelta(days=6)),
        "month": Days(first, first + relativedelta(day=31), "month"),
        "year": Days(date(day.year + step, 1, 1), date(day.year + step, 12, 31)),
    }[unit]


# Each of these raises ValueError or KeyError for words that the lexicon would not have made.


def clock(time: str, half: str = "") -> Clock:
    hour, minute = map(int, time.split(":"))
    if hour not in range(1, 13) or minute not in range(60):
        raise ValueError(time)
    return Clock(hour % 12 * 60 + minute + {"": 0, "am": 0, "pm": NOON}[half], bare=not half)


def length(count: str, unit: str) -> Length:
    number = int(count)
    return {
        "minute": Length(seconds=60 * number),
        "hour": Length(seconds=3600 * number),
        "day": Length(days=number),
        "week": Length(days=7 * number),
        "month": Length(months=number),
        "year": Length(months=12 * number),
    }[unit.removesuffix("s")]


def repetition(*words: str) -> Repetition:
    if words == ("weekday",):
        return Repetition("WEEKLY", 1, (0, 1, 2, 3, 4))
    if weekdays := tuple(WEEKDAYS.index(word) for word in words if word in WEEKDAYS):
        return Repetition("WEEKLY", 1 + ("other" in words), weekdays)
    count, unit = ("1", *words)[-2:]
    if int(count) not in range(1, 1_000):
        raise ValueError(count)
    return Repetition(_FREQUENCIES[unit.removesuffix("s")], int(count))
