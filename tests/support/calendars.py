"""A sample calendar, the starter phrasebook, and a short notation for what a sentence should do to them.

A result is steps parted by `;`. Events are named by their ids, or `*` for all:

    remove a b        find a b          move a b +30 (minutes)     at a 03-12 15:00 (either part; keeps the length)
    end a 16:00       title a = TEXT    place a = TEXT             people a = NAME, NAME
    add 03-09 17:00-18:00 TITLE @ PLACE + NAME, NAME               add 03-09..03-11 TITLE (all day)
"""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path

from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from worlds.calendar.domain import CALENDAR
from worlds.language.starters import starter_lessons

LIMITS = Limits()
NEWCOMER = Speaker(1)
NOW = {"now": "2027-03-08T09:00", "timezone": "America/New_York"}
"""A Monday. The clocks change on the Sunday after."""
CASES = Path(__file__).parents[1] / "worlds/calendar/cases"


@cache
def phrasebook():
    language = Language(CALENDAR, LIMITS)
    for lesson in starter_lessons(CALENDAR):
        lesson.teach(language)
    return language


def ics(*events):
    """Each event is its lines, joined by `|`."""
    vevents = [f"BEGIN:VEVENT|{event}|END:VEVENT" for event in events]
    return "|".join(["BEGIN:VCALENDAR", "VERSION:2.0", *vevents, "END:VCALENDAR", ""]).replace("|", "\r\n").encode()


def opened(data, **settings):
    return CALENDAR.with_settings(NOW | settings).formats[".ics"].open(data, LIMITS)


def exported(world):
    return CALENDAR.formats[".ics"].write(world)


def sample_ics(name):
    """From lines of `ID 03-09 17:00-18:00 TITLE @ PLACE + NAME, NAME`."""
    events = []
    for line in lines_of(f"{name}.calendar"):
        uid, rest = line.split(maxsplit=1)
        event = _event(rest)
        times = [f"{name}:{event[key]:%Y%m%dT%H%M%S}" for name, key in (("DTSTART", "start"), ("DTEND", "end"))]
        people = [f"ATTENDEE;CN={name}:mailto:someone@example.com" for name in event["attendees"]]
        events.append("|".join([f"UID:{uid}|SUMMARY:{event['title']}|LOCATION:{event['location']}", *times, *people]))
    return ics(*events)


def ask(world, words, count=5):
    return phrasebook().ask(NEWCOMER, words, world, count).candidates


def do(world, *utterances):
    for words in utterances:
        [first] = ask(world, words, 1)
        assert first.guess is None, f"{words} was read as {first.guess}"
        world.apply(first.changes)
    return first.changes


def listed(world, first="2027-01-01", end="2028-01-01"):
    return world.events_between(date.fromisoformat(first), date.fromisoformat(end))


def starts(events):
    return [f"{event.start[5:16].replace('T', ' ')} {event.title}" for event in events]


def lines_of(name):
    lines = (CASES / name).read_text().splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def cases(name):
    """Lines of `WORDS => RESULT`. `WORDS >> WORDS` first accepts the one and then tries the other."""
    return [tuple(part.strip() for part in line.split("=>")) for line in lines_of(name)]


def is_right_first(calendar, words, result, *, guessed=False):
    """Whether the first candidate is exact, or else a guess, and has the result."""
    world = opened(calendar)
    *earlier, last = words.split(" >> ")
    try:
        if earlier:
            do(world, *earlier)
        expected, found = _expected(_plain(world), result)
        candidates = ask(world, last, 1)
    except Refusal:
        return False
    if not candidates or bool(candidates[0].guess) != guessed:
        return False
    world.apply(candidates[0].changes)
    same = _contents(_plain(world).values()) == _contents(expected.values())
    return same and (found is None or set(world.selection) == found)


def _plain(world):
    return {
        event.id: {
            **{name: datetime.fromisoformat(getattr(event, name)[:19]) for name in ("start", "end")},
            "title": event.title,
            "location": event.location,
            "attendees": list(event.attendees),
        }
        for event in listed(world, "2016-01-01", "2029-01-01")
    }


def _contents(events):
    return sorted((e["start"], e["end"], e["title"], e["location"], sorted(e["attendees"])) for e in events)


def _day(text):
    return datetime.fromisoformat(text if len(text) > len("03-08") else f"2027-{text}")


def _event(text):
    when = r"([\d-]+)(?: (\S+)-(\S+)|\.\.(\S+))"
    day, start, end, last, title, place, people = re.fullmatch(
        rf"{when} (.*?)(?: @ (.*?))?(?: \+ (.*))?", text
    ).groups()
    if last:
        start, end = _day(day), _day(last) + timedelta(days=1)
    else:
        start, end = (datetime.combine(_day(day), time.fromisoformat(each)) for each in (start, end))
    return {"start": start, "end": end, "title": title, "location": place or "", "attendees": _names(people)}


def _names(text):
    return text.split(", ") if text else []


def _expected(events, result):
    found = None
    for step in result.split("; "):
        verb, _, rest = step.partition(" ")
        if verb == "add":
            events[step] = _event(rest)
            continue
        rest, _, text = f"{rest} ".partition(" = ")
        values = [word for word in rest.split() if word[0] in "+-0123456789"]
        ids = list(events) if "*" in rest else [word for word in rest.split() if word not in values]
        found = set(ids) if verb == "find" else found
        for id in ids:
            _change(events, id, verb, values, text.strip())
    return events, found


def _change(events, id, verb, values, text):
    event = events[id]
    start, length = event["start"], event["end"] - event["start"]
    match verb:
        case "remove":
            del events[id]
        case "move" | "at":
            for value in values:
                if verb == "move":
                    start += timedelta(minutes=int(value))
                elif ":" in value:
                    start = datetime.combine(start, time.fromisoformat(value))
                else:
                    start = datetime.combine(_day(value), start.time())
            event.update(start=start, end=start + length)
        case "end":
            event["end"] = datetime.combine(start, time.fromisoformat(values[0]))
        case "title" | "place" | "people":
            field = {"place": "location", "people": "attendees"}.get(verb, verb)
            event[field] = _names(text) if verb == "people" else text
        case _:
            assert verb == "find", verb


def imports(builder, data, name="mine.ics"):
    answer = builder.http.post(f"/api/builds/{builder.build}/import/", files={"file": (name, data)})
    assert answer.status_code == 201, answer.text
    return answer.json()


def moves_to(builder, timezone):
    assert builder.http.patch("/api/me/", json={"timezone": timezone}).is_success
