"""iCalendar files in and out, checked against an independent reader."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from random import Random

import icalendar
import pytest
import recurring_ical_events
from click.testing import CliRunner

from grammar.engine.errors import Refusal
from naturalize.commands.run import command
from tests.support.calendars import do, exported, ics, listed, opened, starts

TALK = (
    "UID:talk@example.com|SUMMARY;LANGUAGE=en:Café talk\\, part 1|SEQUENCE:3|DESCRIPTION:Bring\\nnotes"
    "|DTSTART;TZID=W. Europe Standard Time:20270309T150000|DTEND;TZID=W. Europe Standard Time:20270309T160000"
    "|RRULE:FREQ=WEEKLY;COUNT=3|ATTENDEE;CN=Ana;PARTSTAT=ACCEPTED:mailto:ana@example.com"
    "|BEGIN:VALARM|ACTION:EMAIL|SUMMARY:Soon|ATTENDEE:mailto:me@example.com|TRIGGER:-PT5M|END:VALARM"
)


def span(data):
    """The 500 days from the first event, since some series never end."""
    first = min(item.start for entry in opened(data).store.entries.values() for item in entry.items).date()
    return str(first - timedelta(days=2)), str(first + timedelta(days=500))


def ours(data):
    return sorted((event.title, event.start, event.end) for event in listed(opened(data, timezone="UTC"), *span(data)))


def theirs(data):
    def written(moment):
        return (moment.astimezone(UTC) if isinstance(moment, datetime) else moment).isoformat()

    calendar = recurring_ical_events.of(icalendar.Calendar.from_ical(data), skip_bad_series=True)
    events = calendar.between(*map(date.fromisoformat, span(data)))
    return sorted((str(event["SUMMARY"]), written(event.start), written(event.end)) for event in events)


def lines_of(data):
    return sorted(filter(None, icalendar.parser.Contentlines.from_ical(data)))


def test_real_exports_import_and_go_back_line_for_line(study_data):
    files = sorted((study_data / "data/calendar/ics").glob("*.ics"))
    assert len(files) == 10
    for file in files:
        data = file.read_bytes()
        world = opened(data)
        assert lines_of(exported(world)) == lines_of(data), file.name
        assert ours(exported(world)) == ours(data) != [], file.name
        if file.name == "outlook_windows_zones.ics":
            assert world.problems == ("“Log Yesterday's Jira time” is not shown: its DTSTART line cannot be read.",)
            data = data.replace(b'"W. Europe Standard Time:20200609T090000"', b"Europe/Berlin:20200609T090000")
        else:
            assert not world.problems
        assert ours(data) == theirs(data), file.name


def test_edits_to_real_exports_are_read_alike_by_others(study_data):
    for file in (study_data / "data/calendar/ics").glob("*.ics"):
        if file.name != "outlook_windows_zones.ics":
            world = opened(file.read_bytes(), now=span(file.read_bytes())[0])
            do(world, "move the first event by 1 day", 'rename it "changed"')
            do(world, "cancel the second event")
            assert ours(exported(world)) == theirs(exported(world)) != ours(file.read_bytes()), file.name


def test_an_edit_keeps_what_we_do_not_use():
    world = opened(ics(TALK))
    do(world, "move the talk on march 16 by 1 hour", 'invite "Lee; Jr" to it')
    series, exception = icalendar.Calendar.from_ical(exported(world)).events
    assert series == icalendar.Calendar.from_ical(ics(TALK)).events[0]
    assert (exception["UID"], exception["DESCRIPTION"], exception["SEQUENCE"]) == (
        "talk@example.com",
        "Bring\nnotes",
        4,
    )
    assert exception.subcomponents == series.subcomponents
    assert [dict(each.params) for each in exception["ATTENDEE"]] == [
        {"CN": "Ana", "PARTSTAT": "ACCEPTED"},
        {"CN": "Lee; Jr"},
    ]
    assert ours(exported(world)) == theirs(exported(world))


def test_text_stays_text_in_a_file():
    world, title = opened(ics()), "a\nEND:VEVENT; b, \\ " + "é" * 80
    do(world, 'create "{}" tomorrow'.format(title.replace("\\", "\\\\")))
    assert [event.title for event in listed(opened(exported(world)))] == [title]
    assert max(map(len, exported(world).split(b"\r\n"))) <= 75


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: data.replace(b"\r\n", b"\n"),
        lambda data: data.replace(b"\r\n", b"\r"),
        lambda data: b"\xef\xbb\xbf\r\n" + data.replace(b"\r\n", b"\r\n\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.replace(b"\xc3\xa9", b"\xc3\r\n \xa9"),
        lambda data: data.replace(b"T150000", b"T15\r\n 0000").replace(b"\r\n", b" \r\n"),
        lambda data: data.replace(b"BEGIN:VEVENT", b"begin:vevent ").replace(b"DTSTART", b"dtstart"),
    ],
)
def test_files_as_programs_really_save_them(saved):
    assert ours(saved(ics(TALK))) == ours(ics(TALK))


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("LOCATION:here", "it needs one DTSTART"),
        ("DTSTART:20270230T100000", "its DTSTART is not a date or a time"),
        ("DTSTART:20270301T100000|DTEND:20270301T090000", "it ends before it starts"),
        ("DTSTART;TZID=Mars/Olympus:20270301T100000", "“Mars/Olympus” is not known"),
        ("DTSTART:20270301T100000|RRULE:FREQ=SECONDLY", "its RRULE is wrong"),
        ("DTSTART:20270301T100000|RRULE:FREQ=DAILY;INTERVAL=0", "its interval"),
        ("DTSTART:20270301T100000|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "never comes round"),
    ],
)
def test_a_malformed_event_is_reported_by_name_and_kept(lines, reason):
    data = ics(f"UID:x|SUMMARY:Odd one|{lines}", TALK)
    world = opened(data)
    [problem] = world.problems
    assert problem.startswith("“Odd one”") and reason in problem  # noqa: PT018
    assert len(listed(world)) == 3
    assert set(lines_of(data)) <= set(lines_of(exported(world)))


def test_a_file_that_would_take_too_long_to_read_is_refused():
    with pytest.raises(Refusal, match="“slow” passes the limit"):
        opened(ics(*["SUMMARY:slow|DTSTART:20270301T100000|RRULE:FREQ=SECONDLY"] * 200))


def test_an_event_that_is_cut_short_is_reported():
    world = opened(ics(TALK, "SUMMARY:Last|DTSTART:20270301")[: -len("END:VEVENT\r\nEND:VCALENDAR\r\n")])
    assert (len(listed(world)), world.problems) == (3, ("“Last” was left out: it has no END:VEVENT.",))


def test_events_that_share_a_uid_or_have_none_are_all_kept():
    event = "SUMMARY:twin|DTSTART;VALUE=DATE:20270309"
    assert len(listed(opened(exported(opened(ics(event, event, f"UID:a|{event}", f"UID:a|{event}")))))) == 4


def test_of_two_events_for_one_occurrence_the_earlier_is_reported():
    moved = "UID:talk@example.com|RECURRENCE-ID:20270316T140000Z|DTSTART:20270317T140000Z|SUMMARY:"
    world = opened(exported(opened(ics(TALK, f"{moved}old", f"{moved}new"))))
    assert starts(listed(world))[1] == "03-17 10:00 new"
    assert [problem[:18] for problem in world.problems] == ["“old” is not shown"]


ONWARD = ics(
    "UID:s|SUMMARY:swim|DTSTART;TZID=America/New_York:20270302T090000|DURATION:PT1H|RRULE:FREQ=WEEKLY;COUNT=7",
    "UID:s|SUMMARY:dive|DESCRIPTION:Deep end|RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=America/New_York:20270309T090000"
    "|DTSTART;TZID=America/New_York:20270310T180000|DURATION:PT30M",
    "UID:s|SUMMARY:gala|RECURRENCE-ID:20270330T130000Z|DTSTART:20270330T160000Z|DURATION:PT1H",
)


def test_a_change_to_this_and_future_occurrences_is_applied():
    world = opened(ONWARD)
    dives = [f"{day} 18:00 dive" for day in ("03-10", "03-17", "03-24", "04-07", "04-14")]
    assert starts(listed(world)) == ["03-02 09:00 swim", *dives[:3], "03-30 12:00 gala", *dives[3:]]
    assert ours(ONWARD) == theirs(ONWARD)
    assert set(lines_of(ONWARD)) < set(lines_of(exported(world)))
    in_utc = ONWARD.replace(b";TZID=America/New_York:20270310T180000", b":20270310T230000Z")
    assert ours(in_utc) == ours(ONWARD)
    cancelled = ONWARD.replace(b"DESCRIPTION:Deep end", b"STATUS:CANCELLED")
    assert starts(listed(opened(cancelled))) == ["03-02 09:00 swim", "03-30 12:00 gala"]


@pytest.mark.parametrize("day", ["march 10", "march 17"])
@pytest.mark.parametrize("words", ["cancel dive on {}", "move dive on {} by 1 hour"])
def test_editing_one_occurrence_of_such_a_change_leaves_the_rest(words, day):
    world = opened(ONWARD)
    before = set(listed(world))
    changes = do(world, words.format(day))
    assert set(listed(world)) == set(listed(opened(exported(world)))) == before - {*changes.was} | {*changes.changed}
    assert ours(exported(world)) == theirs(exported(world))
    assert exported(world).count(b"Deep end") == 1 + len(changes.changed)


def test_two_files_may_mean_different_zones_by_one_name():
    def in_custom_zone(offset):
        zone = f"BEGIN:VTIMEZONE|TZID:Mine|BEGIN:STANDARD|DTSTART:19700101T000000|TZOFFSETFROM:{offset}"
        zone += f"|TZOFFSETTO:{offset}|END:STANDARD|END:VTIMEZONE|END:VCALENDAR"
        data = ics("UID:a|SUMMARY:a|DTSTART;TZID=Mine:20270309T120000")
        return opened(data.replace(b"END:VCALENDAR", zone.replace("|", "\r\n").encode()), timezone="UTC")

    east, west = in_custom_zone("+0300"), in_custom_zone("-0300")
    assert starts(listed(east) + listed(west)) == ["03-09 09:00 a", "03-09 15:00 a"]
    with pytest.raises(Refusal, match="another time zone called “Mine”"):
        east.receiving(west)


def test_a_damaged_file_is_read_or_refused():
    pick, data, read = Random(0), ics(TALK), 0
    for _ in range(300):
        start = pick.randrange(len(data))
        with suppress(Refusal):
            world = opened(
                data[:start] + pick.choice([b"", b'"', b":", b";", b"9", b"\n"]) + data[start + pick.randint(0, 3) :]
            )
            do(world, "move all meetings by 1 hour")
            read += bool(opened(exported(world)))
    assert read > 200


def test_run_follows_a_script_from_one_file_to_another(tmp_path):
    source, target = tmp_path / "in.ics", tmp_path / "out.ics"
    source.write_bytes(ics(TALK, "SUMMARY:Odd one"))
    settings = ["--world", "calendar", "--now", "2027-03-08T09:00", "--timezone", "America/New_York"]
    script = 'shove "talk" := postpone "talk" by 1 hour\nadd gym at 7\nshove gym\ncancel everything next week\n'
    done = CliRunner().invoke(
        command, ["-", *settings, "--from", source, "--to", target], script, catch_exceptions=False
    )
    events = json.loads(done.stdout)["events"]
    assert [event["start"] for event in events] == [
        "2027-03-08T20:00:00-05:00",
        "2027-03-09T09:00:00-05:00",
        "2027-03-23T10:00:00-04:00",
    ]
    assert "“Odd one” is not shown" in done.stderr
    assert [event.start for event in listed(opened(target.read_bytes()))] == [event["start"] for event in events]
