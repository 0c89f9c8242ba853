"""The core language on a calendar: clocks, series, and what the shared control flow does with events."""

import random
from datetime import datetime, timedelta

import pytest
from dateutil.rrule import rrulestr

from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from grammar.engine.limits import Budget, Limits
from tests.support.calendars import LIMITS, NOW, ask, cases, do, exported, ics, listed, opened, sample_ics, starts
from worlds.calendar.domain import CALENDAR
from worlds.calendar.recurrence import times_between

WEEK = sample_ics("week")
YOGA = "UID:yoga|SUMMARY:yoga|DTSTART;TZID=America/New_York:20270302T090000|DURATION:PT1H|RRULE:FREQ=WEEKLY"


def week_with_yoga():
    world = opened(WEEK)
    world.apply(world.receiving(opened(ics(YOGA))))
    return world


def march(world):
    return starts(listed(world, "2027-03-01", "2027-04-01"))


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("930am", "03-10 09:30"),
        ("9.30 a.m.", "03-10 09:30"),
        ("15:00", "03-10 15:00"),
        ("06:15", "03-10 06:15"),
        ("NOON", "03-10 12:00"),
        ("12am", "03-10 00:00"),
        ("half past two", "03-10 14:30"),
        ("quarter to 1", "03-10 12:45"),
        ("7 in the morning", "03-10 07:00"),
        ("2027-02-03", "02-03 08:30"),
        ("Feb 3", "02-03 08:30"),
        ("the 3rd of August", "08-03 08:30"),
        ("Sept. 2, 2027", "09-02 08:30"),
        ("25/12", "12-25 08:30"),
        ("the 2nd", "04-02 08:30"),
        ("next friday", "03-19 08:30"),
        ("last friday", "03-05 08:30"),
        ("the day after tomorrow at 5", "03-10 17:00"),
        ("a week from friday", "03-19 08:30"),
        ("next month", "04-10 08:30"),
    ],
)
def test_dates_and_times_as_people_write_them(words, start):
    assert starts(do(opened(WEEK), f"move the dentist to {words}").changed) == [f"{start} Dentist"]


@pytest.mark.parametrize("quoted", ['"Tea, at 4; OK"', "“Tea, at 4; OK”", "'Tea, at 4; OK'"])
def test_quoted_text_is_kept_as_it_is(quoted):
    assert do(opened(WEEK), f"rename DENTIST to {quoted}").changed[0].title == "Tea, at 4; OK"


@pytest.mark.parametrize(("shift", "start"), [("1 day", "10:00:00-04:00"), ("24 hours", "11:00:00-04:00")])
def test_a_day_keeps_the_time_when_the_clocks_change_and_24_hours_do_not(shift, start):
    assert do(opened(WEEK), f"move the market {shift} later").changed[0].start == f"2027-03-14T{start}"


def test_an_event_can_be_in_the_hour_that_comes_twice():
    world = opened(ics())
    do(world, "add watch on november 7 at 1:30am", "move it by 1 hour")
    assert [event.start for event in listed(opened(exported(world)))] == ["2027-11-07T01:30:00-05:00"]


@pytest.mark.parametrize(
    ("when", "found"),
    [
        ("at 3:30", ["Design review"]),
        ("at 4", []),
        ("tomorrow from 3:45 to 7:15", ["Poster session", "Family dinner"]),
        ("on march 19 in the afternoon", ["Offsite"]),
        ("on march 24", ["trip"]),
    ],
)
def test_whether_one_is_free_counts_what_began_earlier(when, found):
    world = opened(WEEK)
    do(world, "add trip march 22-26")
    assert [event.title for event in do(world, f"am I free {when}?").found] == found


def test_days_from_one_weekday_to_another_can_cross_a_weekend():
    [trip] = do(opened(WEEK), "add trip from friday to monday").added
    assert (trip.start, trip.end) == ("2027-03-12", "2027-03-16")


def test_uninviting_a_whole_name_spares_those_who_only_share_it():
    world = opened(WEEK)
    assert do(world, "invite Bob to the design review", "uninvite Bob from it").changed[0].attendees[0] == "Bob Okafor"
    assert do(world, "uninvite Bob from it").changed[0].attendees == ("Ines",)


def test_a_weekly_event_keeps_its_time_across_a_clock_change():
    assert march(opened(ics(YOGA))) == [f"03-{day:02} 09:00 yoga" for day in (2, 9, 16, 23, 30)]
    in_london = [start[6:11] for start in march(opened(ics(YOGA), timezone="Europe/London"))]
    assert in_london == ["14:00", "14:00", "13:00", "13:00", "14:00"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago", "UTC"])
def test_all_day_events_keep_their_dates_in_every_zone(zone):
    world = opened(ics("UID:a|SUMMARY:fair|DTSTART;VALUE=DATE:20270904|DTEND;VALUE=DATE:20270906"), timezone=zone)
    assert [(event.start, event.end) for event in listed(world)] == [("2027-09-04", "2027-09-06")]
    do(world, "move the fair by 1 day")
    elsewhere = opened(exported(world), timezone="Asia/Tokyo")
    assert [(event.start, event.end) for event in listed(elsewhere)] == [("2027-09-05", "2027-09-07")]


def test_a_command_makes_exceptions_of_the_occurrences_that_it_names():
    world = opened(ics(YOGA))
    do(
        world,
        "move yoga on march 16 to march 17 at 6pm",
        "cancel yoga on march 23",
        'rename tomorrow\'s yoga "pilates"',
    )
    expected = ["03-02 09:00 yoga", "03-09 09:00 pilates", "03-17 18:00 yoga", "03-30 09:00 yoga"]
    assert march(world) == march(opened(exported(world))) == expected
    assert b"RRULE:FREQ=WEEKLY\r\n" in exported(world)


def test_removing_all_that_is_to_come_ends_an_endless_series():
    world = opened(ics(YOGA))
    assert do(world, "cancel all yoga after march 10").notes == ("“yoga” no longer repeats from 2027-03-16 on.",)
    assert len(listed(opened(exported(world)), "2027-01-01", "2040-01-01")) == 2
    do(world, "remove all")
    assert b"VEVENT" not in exported(world)


def test_removing_only_some_of_an_endless_series_does_not_end_it():
    world = opened(ics(YOGA.replace("WEEKLY", "DAILY"), YOGA.replace("WEEKLY", "YEARLY").replace("yoga", "gala")))
    assert "is as before after" in do(world, "cancel all yoga on wednesdays").notes[0]
    do(world, "cancel the next gala")
    assert len(listed(world, "2030-03-01", "2030-03-08")) == 8


def test_a_series_can_be_made_in_words():
    world = opened(ics())
    do(world, "add swim every tuesday and thursday at 7am until march 18")
    assert march(opened(exported(world))) == [f"03-{day:02} 07:00 swim" for day in (9, 11, 16, 18)]


@pytest.mark.parametrize("words", ["change yoga to every friday", "move all future yoga to fridays"])
def test_a_new_rule_holds_from_the_occurrence_that_is_named(words):
    world = opened(ics(f"{YOGA};UNTIL=20270327|DESCRIPTION:Bring a mat"))
    do(world, "move yoga on march 23 to 6pm")
    changes = do(world, words)
    assert starts(changes.added) == ["03-12 09:00 yoga"]
    assert starts(changes.was) == ["03-09 09:00 yoga", "03-16 09:00 yoga", "03-23 18:00 yoga"]
    assert march(world) == march(opened(exported(world))) == [f"03-{day:02} 09:00 yoga" for day in (2, 12, 19, 26)]
    assert (len(listed(world)), exported(world).count(b"Bring a mat"), exported(world).count(b"UID:yoga")) == (4, 2, 1)


def test_a_new_rule_for_a_whole_series_keeps_its_uid():
    world = opened(ics(f"{YOGA}|RDATE:20270304T140000Z"))
    do(world, "make all yoga every other week")
    assert march(opened(exported(world))) == [f"03-{day:02} 09:00 yoga" for day in (2, 16, 30)]
    assert list(world.store.entries) == ["yoga"]


def test_an_event_in_utc_that_is_made_to_repeat_keeps_its_day_and_time_on_the_wall():
    world = opened(ics("UID:a|SUMMARY:film|DTSTART:20270310T020000Z|DURATION:PT2H"))
    do(world, "make the film every thursday until march 20")
    assert march(opened(exported(world))) == ["03-11 21:00 film", "03-18 21:00 film"]


def test_skipping_ahead_in_a_series_gives_the_same_times_as_following_it():
    pick = random.Random(0)
    rules = ["DAILY", "WEEKLY;BYDAY=MO,SA;WKST=SU", "WEEKLY;BYDAY=TU,FR;BYSETPOS=1", "MONTHLY", "MONTHLY;BYDAY=-1FR"]
    rules += ["YEARLY", "YEARLY;BYMONTH=2;BYMONTHDAY=-1", "YEARLY;BYWEEKNO=1;BYDAY=MO", "DAILY;BYHOUR=8,20"]
    for _ in range(100):
        rule = f"INTERVAL={pick.randint(1, 5)};FREQ={pick.choice(rules)}"
        first = datetime.fromisoformat("2020-01-28T09:30") + timedelta(days=pick.randint(0, 40))
        low = first + timedelta(days=pick.randint(-10, 1_500))
        high = low + timedelta(days=400)
        assert list(times_between(rule, first, low, high)) == rrulestr(rule, dtstart=first).between(low, high, inc=True)


@pytest.mark.parametrize(
    ("words", "changed"),
    [
        ('foreach has title "gym" update start start of this + 30 minutes', ["03-08 19:30 Gym", "03-11 19:30 Gym"]),
        ('select has attendee "chris" and has weekday wednesday; repeat 2 move by 1 day', ["03-12 14:00 Roadmap"]),
        ('select argmax duration all; update title "long"', ["03-19 09:00 long"]),
        ("select has date saturday; isolate [select all; move by 1 hour]", ["03-13 11:00 Farmers market"]),
        ("select has date saturday; if has time 3am move by 1 hour", []),
        ("select has date saturday; {select none}; update time 8am", ["03-13 08:00 Farmers market"]),
        ("select has date saturday; while this and has date saturday move by 5 hours", ["03-14 01:00 Farmers market"]),
    ],
)
def test_control_flow_sets_and_joins_are_the_shared_ones(words, changed):
    assert starts(do(opened(WEEK), words).changed) == changed


def test_every_change_can_be_stored_and_taken_back():
    world = week_with_yoga()
    before = world.saved()
    for words, _ in cases("everyday.txt"):
        changes = CALENDAR.changes_from_json(ask(world, words, 1)[0].changes.to_json())
        inverse = CALENDAR.changes_from_json(world.apply(changes).to_json())
        assert listed(CALENDAR.with_settings(NOW).world_from_json(world.saved(), LIMITS)) == listed(world)
        world.apply(world.undoing(changes, inverse))
        assert world.saved() == before


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("move the dentist by 9000 years", "out_of_bounds"),
        ("end the dentist at 7am", "ends_before_start"),
        ("select the dentist; update title 3pm", "wrong_value"),
        ("add lunch at 1pm at 2pm", "not_one_value"),
        ("while all move by 1 minute", "too_much_work"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(words, code):
    world = week_with_yoga()
    with pytest.raises(Refusal) as refusal:
        ask(world, words)
    assert refusal.value.code == code


def test_a_full_calendar_takes_no_more():
    world = CALENDAR.with_settings(NOW).formats[".ics"].open(ics(YOGA), Limits(events=1))
    with pytest.raises(Refusal, match="can hold 1 events"):
        ask(world, "create meeting")


def test_jumbled_words_and_formulas_are_answered_or_refused():
    pick, world = random.Random(0), week_with_yoga()
    sentences = [words for words, _ in cases("everyday.txt")]
    formulas = [repr(ask(world, words, 1)[0].formula) for words in sentences[::4]]
    atoms = [atom for formula in formulas for atom in formula.replace("(", " ").replace(")", " ").split()]
    answered = 0
    for _ in range(150):
        one, other = (pick.choice(sentences).split() for _ in range(2))
        formula = pick.choice(formulas).replace(pick.choice(atoms), pick.choice(atoms), 1)
        try:
            for candidate in ask(world, " ".join(one[: pick.randint(1, 6)] + other[pick.randint(1, 5) :])):
                answered += bool(CALENDAR.describe(candidate.formula))
            world.trial(Budget(LIMITS.query_steps)).run(read(formula))
        except Refusal:
            pass
    assert answered > 35


def test_a_command_costs_what_it_names_and_not_the_whole_calendar():
    def steps(years):
        days = (datetime.fromisoformat("2027-03-20") - timedelta(days=day) for day in range(365 * years))
        world = opened(ics(YOGA, *(f"UID:{day:%F}|SUMMARY:job {day:%Y}|DTSTART:{day:%Y%m%d}T150000" for day in days)))
        budget = Budget(LIMITS.query_steps)
        for words in ("cancel my next meeting", "move yoga to friday", "delete thursday's events", "cancel my 3pm"):
            world.trial(budget).run(ask(world, words)[0].formula)
        return budget.steps - budget.left

    assert steps(years=3) == steps(years=1)
