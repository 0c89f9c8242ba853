"""The calendar page: typing, ghosts, editing by hand, and teaching by showing."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.calendars import ics, imports, moves_to
from tests.support.pages import NARROW, assert_accessible

ZONE = "Asia/Tokyo"
"""Not the browser's, so that the page is seen to follow the profile."""


@pytest.fixture
def ada(server, join):
    ada = join(server, "ada", "calendar")
    moves_to(ada, ZONE)
    today = f"{datetime.now(ZoneInfo(ZONE)):%Y%m%d}"
    imports(
        ada,
        ics(
            f"UID:gym|SUMMARY:gym|DTSTART;TZID={ZONE}:{today}T090000|DURATION:PT1H|RRULE:FREQ=DAILY",
            f"UID:lunch|SUMMARY:<b>lunch</b>|DTSTART;TZID={ZONE}:{today}T130000|DURATION:PT1H",
            "UID:bad|SUMMARY:Broken one|DTSTART:soon",
        ),
    )
    return ada


def times(builder, title):
    return [event["start"][11:16] for event in builder.world["events"] if title in event["title"]]


def drawn(page, look, text=""):
    return page.locator(f".event-{look}").filter(has_text=text)


def test_a_command_is_previewed_as_ghosts_and_in_words_then_accepted_and_undone(studio_of, ada):
    studio = studio_of(ada)
    page = studio.page
    expect(drawn(page, "plain", "<b>lunch</b>")).to_contain_text("1:00")
    page.get_by_text("1 imported event could not be read").click()
    expect(page.get_by_text("“Broken one” is not shown")).to_be_visible()

    studio.box.fill("move lunch to 3")
    expect(studio.readings).to_have_text([re.compile(r"→ 3:00\s.\s4:00\sPM"), re.compile(r"3:00\s.\s4:00\sAM")])
    expect(drawn(page, "ghost")).to_contain_text("3:00")
    expect(drawn(page, "leaving")).to_contain_text("1:00")
    assert_accessible(page)
    assert times(ada, "lunch") == ["13:00"]

    studio.says("move lunch to 3")
    expect(drawn(page, "selected", "lunch")).to_contain_text("3:00")
    drawn(page, "selected", "lunch").hover()
    expect(drawn(page, "selected", "lunch")).to_have_attribute("title", re.compile(r"4:00\sPM"))
    page.get_by_role("button", name="Undo").click()
    expect(drawn(page, "plain", "lunch")).to_contain_text("1:00")

    studio.says("what do I have next week?")
    answer = page.get_by_role("region", name="Answer")
    expect(answer.get_by_role("heading")).to_have_text("7 events")
    expect(drawn(page, "selected")).to_have_count(7)
    for view, count in (("Day", 1), ("Month", 7)):
        page.get_by_role("button", name=view, exact=True).click()
        expect(drawn(page, "selected")).to_have_count(count)
    assert_accessible(page)


def test_a_phrase_is_taught_by_dragging_and_shared_on_seeing_it(studio_of, ada, join):
    studio = studio_of(ada)
    page = studio.page
    studio.defines("run early")
    box = drawn(page, "plain", "lunch").bounding_box()
    hour = (box["y"] - drawn(page, "plain", "gym").first.bounding_box()["y"]) / 4
    page.mouse.move(box["x"] + 20, box["y"] + 4)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] + 4 - 2 * hour, steps=4)
    page.mouse.up()
    expect(studio.steps.last).to_have_text('select "<b>lunch</b>"; move 2 hours earlier')
    assert times(ada, "lunch") == ["11:00"]
    page.get_by_role("button", name="Cancel").click()

    studio.defines('rebrand "gym" as "yoga"')
    drawn(page, "plain", "gym").last.click()
    page.get_by_label("Title").fill("yoga")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(studio.steps.last).to_have_text('select "gym"; update title "yoga"')
    assert len(times(ada, "yoga")) == 1
    studio.finishes()

    page.get_by_role("region", name="Your private phrases").get_by_role("button", name="Share").last.click()
    expect(page.get_by_role("dialog")).to_contain_text('rebrand "lunch" as "review" means')
    expect(page.get_by_role("dialog")).not_to_contain_text("yoga")
    page.get_by_role("dialog").get_by_role("button", name="Share").click()
    expect(page.get_by_text("Everyone can use it now.")).to_be_visible()
    ben = join(ada.server, "ben", "calendar")
    ben.does("add swim tomorrow at 7am", 'rebrand "swim" as "dive"')
    assert times(ben, "dive") == ["07:00"]


def test_an_event_is_made_and_deleted_by_hand_on_a_phone(studio_of, ada):
    page = studio_of(ada, viewport=NARROW).page
    page.get_by_role("button", name="New event").click()
    page.get_by_label("From").fill("10:30")
    expect(page.get_by_label("To", exact=True)).to_have_value("11:30")
    for label, value in {"Title": 'The "big" one', "To": "12:00", "People": "Sam; Al"}.items():
        page.get_by_label(label, exact=True).fill(value)
    page.get_by_role("button", name="Save").click()
    expect(drawn(page, "selected", 'The "big" one')).to_be_visible()
    [made] = [event for event in ada.world["events"] if "big" in event["title"]]
    assert (made["start"][11:], made["end"][11:], made["attendees"]) == (
        "10:30:00+09:00",
        "12:00:00+09:00",
        ["Al", "Sam"],
    )
    assert_accessible(page)

    drawn(page, "selected").click()
    page.get_by_role("button", name="Delete").click()
    expect(drawn(page, "selected")).to_have_count(0)
    assert not times(ada, "big")
