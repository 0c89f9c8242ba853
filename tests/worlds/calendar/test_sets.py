"""Sets of events over long series, checked against going through the occurrences one by one."""

from datetime import datetime, timedelta
from random import Random

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.limits import Budget
from tests.support.calendars import LIMITS, ask, do, ics, listed, opened
from worlds.calendar.entries import as_utc
from worlds.calendar.queries import passing, starting
from worlds.calendar.search import Search
from worlds.calendar.sets import STEPS_PER_EVENT

ZONES = ["America/New_York", "America/Los_Angeles", "Europe/London", "Australia/Lord_Howe", "Pacific/Apia", "UTC"]
RULES = ["DAILY", "DAILY;INTERVAL=3", "WEEKLY;BYDAY=SU,SA", "WEEKLY;INTERVAL=2;BYDAY=SU,TU;WKST=SU", "MONTHLY"]
RULES += ["DAILY;BYHOUR=1,2,3", "HOURLY;INTERVAL=31", "DAILY;UNTIL=20120704"]
LOW, HIGH = datetime.fromisoformat("2011-02-01"), datetime.fromisoformat("2013-01-01")


def some_series(pick, uid):
    first = datetime.fromisoformat("2011-01-01") + timedelta(days=pick.randrange(90), minutes=30 * pick.randrange(8))
    form = pick.choice([*(f";TZID={zone}:%Y%m%dT%H%M%S" for zone in ZONES), ":%Y%m%dT%H%M%S", ";VALUE=DATE:%Y%m%d"])
    rule = pick.choice(RULES[:5] if "DATE" in form else RULES)

    def some_day():
        return f"{first + timedelta(days=7 * pick.randrange(1, 60)):{form}}"

    length = pick.choice(["PT0S", "PT1H", "PT24H", "P3D"])
    yield (
        f"UID:{uid}|SUMMARY:{uid}|DTSTART{first:{form}}|DURATION:{length}|RRULE:FREQ={rule}"
        f"|EXDATE{some_day()}|EXDATE{some_day()}|RDATE{some_day()}"
    )
    yield f"UID:{uid}|SUMMARY:moved|RECURRENCE-ID{some_day()}|DTSTART{some_day()}"


@pytest.mark.parametrize("home", ZONES)
def test_runs_hold_the_same_events_as_following_each_series(home):
    pick = Random(home)
    world = opened(ics(*(lines for uid in range(12) for lines in some_series(pick, uid))), timezone=home)
    assert not world.problems
    wall, (low, high) = world.situation.wall(), map(as_utc, (LOW + timedelta(days=2), HIGH - timedelta(days=2)))
    followed = [
        event for uid, entry in world.store.entries.items() for event in entry.events(uid, LOW, HIGH, world.zones)
    ]
    followed = {event for event in followed if low <= event.start < high}
    found = Search(world.store, world.zones, wall.now, Budget(10**9)).find((low, high)).events
    assert (set(found.in_order()), len(found)) == (followed, len(followed))

    def early(event):
        return wall.minutes(event.start) < 120 and wall.minutes(event.end) % 60 == 0

    def sunday(event):
        return wall.day(event.start).weekday() == 6 and event.end - event.start <= 86_400

    middle, some = (low + high) // 2, set(pick.sample(sorted(followed), 50))
    one, other = found.where(passing(early)), found.where(passing(sunday) & starting(middle))
    ones, others = set(filter(early, followed)), {each for each in followed if sunday(each) and each.start >= middle}
    ids = {event.id for event in some}
    for ours, expected in [
        (one | other, ones | others),
        (one & other, ones & others),
        (other - one, others - ones),
        (found - ids, followed - some),
        (ids & one, some & ones),
    ]:
        assert (set(ours.in_order()), len(ours)) == (expected, len(expected))


def dailies(since):
    start = f"DTSTART;TZID=America/New_York:{since}0101"
    hours = {"swim": "T070000|DURATION:PT1H", "standup": "T100000|DURATION:PT15M", "walk": "T180000|DURATION:PT30M"}
    return opened(ics(*(f"UID:{name}|SUMMARY:{name}|{start}{rest}|RRULE:FREQ=DAILY" for name, rest in hours.items())))


@pytest.mark.parametrize(
    ("words", "series"),
    [
        ("which meeting is the longest", 1),
        ("how many meetings do I have", 3),
        ("list meetings except swim", 2),
        ("list meetings before noon", 2),
    ],
)
def test_a_question_counts_decades_of_a_series_without_going_through_them(words, series):
    world, budget = dailies(since=1990), Budget(LIMITS.query_steps)
    changes = world.trial(budget).run(ask(world, words)[0].formula)
    days = (datetime.fromisoformat("2028-03-08") - datetime.fromisoformat("1990-01-01")).days
    assert changes.count in range(series * days, series * (days + 1) + 1)
    assert changes.found[0].start.startswith("2027-03-08")
    assert budget.steps - budget.left < STEPS_PER_EVENT / 3 * (3 * days)


def test_an_answer_too_long_to_act_on_selects_none_of_it():
    world = dailies(since=2020)
    assert "5,000" in do(world, "list all meetings").notes[0]
    assert not do(world, "cancel them").edits


@pytest.mark.parametrize("words", ["cancel all meetings", "postpone all meetings after 9am by 1 hour"])
def test_too_large_an_edit_is_refused_with_the_limit(words):
    with pytest.raises(Refusal, match="can act on 5,000 events, not"):
        ask(dailies(since=2020), words)


def test_a_set_follows_the_edits_made_since_it_was_found():
    world = dailies(since=2027)
    do(
        world,
        'select all swim in april; {select swim on april 5; update title "dive"}; remove this and has title "swim"',
    )
    assert [event.title for event in listed(world, "2027-04-01", "2027-05-01") if "T07" in event.start] == ["dive"]
