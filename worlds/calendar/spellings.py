"""The ways people write dates, times, durations and repetitions, each read as a formula that has one spelling.

Patterns are matched against tokens joined by spaces, so `10:15am` is `10 : 15 am`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import TypeAlias

from grammar.engine.domain import Value
from grammar.engine.formulas import term
from worlds.calendar.values import MONTHS, WEEKDAYS
from worlds.language.core import NUMBER_WORDS

_Reader: TypeAlias = Callable[..., str | None]

DAY_NAMES = {name[:length]: name for name in WEEKDAYS for length in (3, 9)}
DAY_NAMES |= {"tues": "tuesday", "weds": "wednesday", "thur": "thursday", "thurs": "thursday"}
MONTH_NAMES = {name[:length]: name for name in MONTHS for length in (3, 9)} | {"sept": "september"}
NEAR_DAYS = {"today": "today", "tdy": "today", "yesterday": "yesterday"}
NEAR_DAYS |= dict.fromkeys(["tomorrow", "tmrw", "tmr", "tmw"], "tomorrow")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
_TEENTHS = "eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
_DATE_WORDS = {word: number for number, word in enumerate(f"{_ORDINALS} {_TEENTHS}".split(), 1)} | {"thirtieth": 30}
_UNIT_SPELLINGS = {
    "minute": "minutes minute mins min m",
    "hour": "hours hour hrs hr h",
    "day": "days day",
    "week": "weeks week wks wk",
    "month": "months month",
    "year": "years year",
}
UNITS = {spelling: unit for unit, spellings in _UNIT_SPELLINGS.items() for spelling in spellings.split()}
_ADVERBS = {"daily": "day", "weekly": "week", "monthly": "month", "yearly": "year", "annually": "year"}
_ADVERBS |= {"everyday": "day", "fortnightly": "2 weeks", "biweekly": "2 weeks"}
_WHICH = {"this": "this", "coming": "coming", "this coming": "coming", "upcoming": "coming", "next": "next"}
_WHICH |= {"last": "last", "this past": "last", "past": "last", "current": "this"}


def _any(*words: str) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_NUMBER_WORD = _any(*NUMBER_WORDS)
_DATE_WORD = f"(?:(?:twenty|thirty) (?:- )?)?{_any(*_DATE_WORDS)}"
_PIECES = {
    "WEEKDAY": _any(*DAY_NAMES),
    "PLURAL": f"{_any(*WEEKDAYS)}s",
    "MONTH": _any(*MONTH_NAMES),
    "WHICH": _any(*_WHICH),
    "NTH": r"(?:st|nd|rd|th)",
    "DATE": rf"(?:\d\d?|{_DATE_WORD})(?! (?:[ap] (?:\. )?m|[ap]m|p|: \d\d|o ' clock)\b)",
    "YEAR": r"(?:19|2\d)\d\d",
    "SPELT": _NUMBER_WORD,
    "HOUR": rf"(?:\d\d?|{_NUMBER_WORD})",
    "HALF": r"(?:[ap]m|[ap] \. m(?: \.)?|p|a(?= (?:[-,.]|at|for|in|on|to|until|with)\b| -|$))",
    "COUNT": rf"(?:\d{{1,6}}(?: \. \d\d?)?|{_NUMBER_WORD}(?: (?:- )?{_NUMBER_WORD})?|a couple(?: of)?|an?)",
    "UNIT": _any(*UNITS),
}
_SPELLINGS: list[tuple[str, str, re.Pattern[str], _Reader]] = []


def _spelling(categories: str, head: str, pattern: str) -> Callable[[_Reader], _Reader]:
    """The reader is given the pattern's groups, and returns the words of the formula, or None if they are wrong."""

    def register(reader: _Reader) -> _Reader:
        expanded = re.sub("[A-Z]{3,}", lambda piece: _PIECES[piece[0]], pattern)
        _SPELLINGS.append((categories, head, re.compile(f"(?:{expanded})(?= |$)"), reader))
        return reader

    return register


@cache
def _any_spelling() -> re.Pattern[str]:
    """Most words begin no value, which one pattern tells sooner than forty."""
    return re.compile("|".join(pattern.pattern for _, _, pattern, _ in _SPELLINGS))


def spelt_values(words: Sequence[str]) -> Iterator[Value]:
    """What lies inside a longer value is left out: the 6 of `june 6` is not a time."""
    text = " ".join(words)
    offsets = list(accumulate((len(word) + 1 for word in words), initial=0))
    positions = {offset: position for position, offset in enumerate(offsets)}
    reached = 0
    for start, offset in enumerate(offsets[:-1]):
        if not _any_spelling().match(text, offset):
            continue
        found = [
            Value(start, positions[match.end() + 1], category, term(head, *said.split()))
            for categories, head, pattern, reader in _SPELLINGS
            if (match := pattern.match(text, offset)) and match.end() + 1 in positions
            if (said := reader(*match.groups()))
            for category in categories.split()
        ]
        end = max((value.end for value in found), default=0)
        if end > reached:
            reached = end
            yield from dict.fromkeys(value for value in found if value.end == end)


def _number(words: str) -> Fraction:
    if words[0].isdecimal():
        return Fraction(words.replace(" ", ""))
    named = [NUMBER_WORDS.get(word) or _DATE_WORDS.get(word, 0) for word in words.split()]
    return Fraction(2 if "couple" in words else 1 if words in ("a", "an") else sum(named))


# Days

_spelling("DAY", "day", f"({_any(*NEAR_DAYS)})")(NEAR_DAYS.get)
_spelling("DAY", "day", "(?:the )?day (after tomorrow|before yesterday)")(lambda which: f"day {which}")
_spelling("DAY", "day", "2 (?:moro|morrow|mrw)")(lambda: "tomorrow")
_spelling("DAY", "day", "(WEEKDAY)")(DAY_NAMES.get)
_spelling("OWNER", "day", f"(today|tomorrow|yesterday|{_any(*WEEKDAYS)})s")(lambda day: day)
_spelling("OWNER", "day", "(this|next|last) (week|weekend|month)s")(lambda which, unit: f"{which} {unit}")
_spelling("DAY", "day", "(?:the )?(WHICH) (WEEKDAY)")(lambda which, day: f"{_WHICH[which]} {DAY_NAMES[day]}")
_spelling("DAY", "day", "(?:the )?(WHICH) (week|weekend|month|year)")(lambda which, unit: f"{_WHICH[which]} {unit}")
_spelling("DAY", "day", "the (week|weekend|month)")(lambda unit: f"this {unit}")
_spelling("DAY", "day", "(?:the )?rest of (?:the|this|my) (day|week|month)")(lambda unit: f"rest of the {unit}")
_spelling("DAY", "day", "(MONTH)(?: (YEAR))?")(lambda month, year: f"{MONTH_NAMES[month]} {year or ''}")


@_spelling("DAY", "day", "(WEEKDAY) (?:of )?(this|next|last) week")
def _day_of_week(day: str, which: str) -> str:
    return f"{DAY_NAMES[day]} {which} week"


_spelling("DAY", "day", "(this|next|last) week (?:on )?(WEEKDAY)")(lambda which, day: _day_of_week(day, which))


@_spelling("DAY", "day", r"(?:WEEKDAY (?:, )?)?(MONTH) (?:\. )?(?:the )?(DATE)(?: NTH)?(?: (?:, )?(YEAR))?")
def _date(month: str, day: str, year: str | None) -> str | None:
    number = int(month) if month.isdecimal() else MONTHS.index(MONTH_NAMES[month]) + 1
    try:
        found = date(int(year or 2000), number, int(_number(day)))
    except ValueError:
        return None
    return found.isoformat() if year else f"{MONTHS[number - 1]} {found.day}"


@_spelling("DAY", "day", r"(?:WEEKDAY (?:, )?)?(?:the )?(DATE) (?:NTH )?(?:of )?(MONTH)(?: (?:, )?(YEAR)|(?! DATE\b))")
def _day_first(day: str, month: str, year: str | None) -> str | None:
    return _date(month, day, year)


_spelling("DAY", "day", r"(YEAR) [-/.] (\d\d?) [-/.] (\d\d?)")(lambda year, month, day: _date(month, day, year))


@_spelling("DAY", "day", r"(?:WEEKDAY )?(?:the )?(\d\d?) / (\d\d?)(?: / (YEAR|\d\d))?")
@_spelling("DAY", "day", r"(?:WEEKDAY )?(\d\d?) - (\d\d?) - (YEAR)")
def _slashed(one: str, other: str, year: str | None) -> str | None:
    year = year and year.rjust(4, "#").replace("##", "20")
    valid = _date(one, other, year) or _date(other, one, year)
    return valid and "/".join(filter(None, [str(int(one)), str(int(other)), year]))


@_spelling("DAY", "day", r"(?:WEEKDAY )?(\d\d?) \. (\d\d?) \. (YEAR)")
def _dotted(day: str, month: str, year: str) -> str | None:
    """Those who write dots put the day first."""
    return _date(month, day, year) or _date(day, month, year)


@_spelling("DAY", "day", r"(?:WEEKDAY (?:, )?)?(?:the )?(\d\d?) NTH")
def _day_of_month(day: str) -> str | None:
    return f"the {int(day)}th" if 1 <= int(day) <= 31 else None


@_spelling("DAY", "day", "(MONTH) (DATE) (?:NTH )?(?:-|through|thru) (DATE)(?: NTH)?")
def _dates(month: str, first: str, last: str) -> str | None:
    valid = _date(month, first, None) and _date(month, last, None) and _number(first) <= _number(last)
    return f"{MONTH_NAMES[month]} {_number(first)} - {_number(last)}" if valid else None


# Times. An EXACT one could be nothing else, so it needs no `at`.


@_spelling("TIME EXACT", "clock", r"(?<!room )(HOUR)(?: [:.] (\d\d))? (?:o ' clock )?(HALF)")
@_spelling("TIME EXACT", "clock", r"(\d\d?)(\d\d) (HALF)")
@_spelling("TIME EXACT", "clock", r"(\d\d?) : (\d\d)")
@_spelling("TIME EXACT", "clock", r"(HOUR)(?: : (\d\d))? (?:- )?(?:o ' clock|oclock|o clock|ish|sharp)")
@_spelling("TIME EXACT", "clock", r"(0\d)([0-5][05])")
@_spelling("TIME EXACT", "clock", "(SPELT) (?:- )?(fifteen|thirty|forty (?:- )?five)(?! UNIT\\b)(?: (HALF))?")
@_spelling("TIME", "clock", r"(\d\d?) h (\d\d)")
@_spelling("TIME", "clock", r"(\d\d?) \. (\d\d)")
@_spelling("TIME", "clock", r"([1-9]|1\d|2[0-3])([03]0|[14]5)")
@_spelling("TIME", "clock", "(HOUR)")
def _time(hours: str, minutes: str | None = None, half: str | None = None) -> str | None:
    hour, minute = int(_number(hours)), int(_number(minutes or "0"))
    if minute > 59 or hour > 23 or (half and half[0] == "a" and hour > 12):
        return None
    if half or hour > 12 or hours[0] == "0" or not hour:
        afternoon = half[0] == "p" if half else hour >= 12
        return f"{hour % 12 or 12}:{minute:02} {'pm' if afternoon else 'am'}"
    return f"{hour}:{minute:02}"


@_spelling("TIME EXACT", "clock", "(half past|(?:a )?quarter (?:past|after|to)) (HOUR)(?: (HALF))?")
def _spoken_time(fraction: str, hours: str, half: str | None) -> str | None:
    if fraction.endswith("to"):
        other_half = half and _number(hours) == 12 and {"a": "p", "p": "a"}[half[0]]
        return _time(str(_number(hours) - 1 or 12), "45", other_half or half)
    return _time(hours, "30" if "half" in fraction else "15", half)


_spelling("TIME EXACT", "clock", "(?:12 )?(?:noon|midday)|lunchtime")(lambda: "12:00 pm")
_spelling("TIME EXACT", "clock", "(?:12 )?midnight")(lambda: "12:00 am")
_spelling("TIME EXACT", "clock", "(?:right )?now")(lambda: "now")

# Durations


@_spelling("LENGTH", "length", "(COUNT) (?:- |more )?(UNIT)( and a half)?")
def _duration(count: str, spelling: str, and_a_half: str | None = None) -> str | None:
    number, unit = _number(count) + Fraction(bool(and_a_half), 2), UNITS[spelling]
    if unit == "hour":
        number, unit = 60 * number, "minute"
    if unit == "minute" and number and not number % 60:
        number, unit = number / 60, "hour"
    return f"{number} {unit}{'s' * (number != 1)}" if number.denominator == 1 else None


@_spelling("LENGTH", "length", "(COUNT) (?:hours?|hrs?|h) (?:and )?(COUNT) (?:minutes?|mins?|m)")
@_spelling("LENGTH", "length", r"(\d\d?) h (\d\d)")
def _hours_and_minutes(hours: str, minutes: str) -> str | None:
    return _duration(str(60 * _number(hours) + _number(minutes)), "minutes")


_spelling("LENGTH", "length", "(COUNT) and a half (UNIT)")(lambda count, unit: _duration(count, unit, "half"))
_spelling("LENGTH", "length", "(?:a )?half (?:an |- )?hour")(lambda: "30 minutes")
_spelling("LENGTH", "length", "(?:a )?quarter (?:of an )?hour")(lambda: "15 minutes")
_spelling("LENGTH", "length", "a fortnight")(lambda: "2 weeks")

# Repetitions

_spelling("REPEAT", "every", f"({_any(*_ADVERBS)})")(_ADVERBS.get)
_spelling("REPEAT", "every", "(?:every|each) (day|week|month|year|weekday)")(lambda unit: unit)
_spelling("REPEAT", "every", "(?:on )?weekdays")(lambda: "weekday")
_spelling("REPEAT", "every", "(?:on )?weekends|every weekend")(lambda: "saturday and sunday")


@_spelling("REPEAT", "every", "every (other|COUNT) (day|week|month|year)s?")
def _every_few(count: str, unit: str) -> str | None:
    number = 2 if count == "other" else _number(count)
    return f"{number} {unit}s" if number in range(1, 1_000) else None


@_spelling("REPEAT", "every", "(?:every|each) (other )?(WEEKDAY(?: (?:, )?(?:and )?WEEKDAY)*)")
@_spelling("REPEAT", "every", "(?:on )?()(PLURAL(?: (?:, )?(?:and )?PLURAL)*)")
def _every_weekday(other: str | None, days: str) -> str:
    return (other or "") + " and ".join(name for name in WEEKDAYS if name[:3] in [day[:3] for day in days.split()])
