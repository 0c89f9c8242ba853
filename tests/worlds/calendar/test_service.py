"""A calendar over HTTP and the socket."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.builders import refused
from tests.support.calendars import ics, imports, moves_to

YOGA = "UID:yoga|SUMMARY:yoga|DESCRIPTION:mat|DTSTART;TZID=Europe/Paris:20200107T090000|RRULE:FREQ=WEEKLY"


@pytest.fixture
def ada(server, join):
    return join(server, "ada", "calendar")


def on(builder, start, end):
    return [
        event["start"] for event in builder.get(f"/api/builds/{builder.build}/events/", start=start, end=end)["events"]
    ]


def test_times_are_read_in_the_zone_on_the_profile(ada):
    moves_to(ada, "Asia/Kolkata")
    [added] = ada.does("add tea tomorrow at 4pm")["changes"]["added"]
    assert added["start"].endswith("T16:00:00+05:30")
    assert ada.world["events"] == [added]
    moves_to(ada, "UTC")
    assert ada.world["events"][0]["start"].endswith("T10:30:00+00:00")
    assert ada.does("cancel my 10:30am")["changes"]["removed"] == [added["id"]]


def test_an_import_is_a_step_and_a_series_reaches_any_year(ada):
    imported = imports(ada, ics(YOGA, "SUMMARY:Odd one"))
    assert imported == {"changed": 1, "problems": ["“Odd one” is not shown: it needs one DTSTART."]}
    ada.does("move yoga on 2090-01-03 by 1 day")
    assert on(ada, "2090-01-01", "2090-01-12") == ["2090-01-04T08:00:00+00:00", "2090-01-10T08:00:00+00:00"]
    assert ada.http.get(f"/api/builds/{ada.build}/export/ics/").text.count("DESCRIPTION:mat") == 2
    assert ada.http.get(f"/api/builds/{ada.build}/events/?start=2020-01-01&end=2030-01-01").status_code == 400

    ada.asks("undo")
    assert on(ada, "2090-01-01", "2090-01-05") == ["2090-01-03T08:00:00+00:00"]
    ada.asks("undo")
    assert (ada.world["events"], ada.world["problems"]) == ([], [])


def test_a_preview_keeps_what_was_on_screen_through_a_reconnect(ada):
    answer = ada.says("add swim friday at 7am", view={"showing": "2040-05-02"})
    ada.connects()
    assert answer.accept()["changes"]["added"][0]["start"] == "2040-05-04T07:00:00+00:00"
    with refused("bad_setting"):
        ada.says("add swim", view={"showing": "soon"})


def test_a_phrase_taught_on_one_of_several_events_leaves_the_choice_open(ada):
    ada.does("add gym tomorrow at 7am", "add gym tomorrow at 7pm", "add nap tomorrow at 2pm")
    ada.asks("define", utterance='snooze "gym" 1 hour')
    assert "T20:00" in ada.says('postpone "gym" by 1 hour').accept(1)["changes"]["changed"][0]["start"]
    ada.asks("finish")
    tomorrow = f"{datetime.now(UTC) + timedelta(days=1):%F}"
    assert ada.does('snooze "nap" 5 minutes')["changes"]["changed"][0]["start"].startswith(f"{tomorrow}T14:05")
    assert len(ada.says('snooze "gym" 5 minutes').candidates) == 2
