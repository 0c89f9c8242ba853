"""The study's whole event, from set-up to final results, on a server whose clock the test moves."""

import csv
import re
from contextlib import closing
from datetime import timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.contests import BUILD_TOWER, Contest, Venue
from tests.support.pages import NARROW, Studio, assert_accessible

ZONE = "Asia/Tokyo"
THEMES = ["bridge", "tower", "ship"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def places(page, name):
    return page.get_by_role("region", name=f"Standings: {name}").locator("tbody tr")


def set_up(page, start, judge):
    page.get_by_role("link", name="New contest").click()
    page.get_by_role("button", name=re.compile("^The study")).click()
    page.get_by_label("Contest name").fill("Spring study")
    page.get_by_label("Starts").fill(f"{start.astimezone(ZoneInfo(ZONE)):%Y-%m-%dT%H:%M}")
    qualifier = page.get_by_role("region", name="Round 1")
    qualifier.get_by_label("Choose a target").select_option(label="My build")
    expect(qualifier).to_contain_text("3 voxels")
    page.get_by_role("region", name="Round 4").get_by_label("Scored by").select_option("both")
    press(page, "Create contest")
    expect(page.get_by_role("alert")).to_have_text("“Day 3” is scored by judges, so name at least one.")
    assert_accessible(page)
    page.get_by_label("Judges").fill(judge.name)
    press(page, "Create contest")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spring study")
    return int(page.url.rsplit("/", 1)[1])


def qualify(page):
    panel = page.get_by_role("region", name="Contest")
    press(page, "Build")
    expect(panel).to_be_visible()
    page.get_by_role("link", name="My builds").click()
    page.get_by_role("link", name="Qualifier: my entry").click()
    expect(panel).to_be_visible()
    studio = Studio(page)
    expect(page.get_by_role("list", name="In the view")).to_contain_text("3 missing")
    expect(page.get_by_role("heading", name="Try the core language")).to_be_visible()
    expect(page.get_by_text("Lately taught here")).to_be_hidden()
    studio.says("add red; add blue top")
    expect(page.get_by_role("list", name="In the view")).to_contain_text("1 the wrong colour")
    press(page, "Hand in")
    expect(panel.get_by_role("alert")).to_have_text("It is not the target: 1 missing, 1 the wrong colour.")
    press(page, "Start again")
    confirm(page, "Start again")
    expect(page.get_by_role("group", name="Tools")).to_contain_text("0 words")
    studio.says("repeat 3 add red top")
    expect(page.get_by_role("group", name="Tools")).to_contain_text("5 words")
    expect(panel).to_contain_text("That is the target")
    press(page, "Hand in")
    expect(panel).to_contain_text("Accepted. Your best is 5 words.")
    assert_accessible(page)


def test_the_studys_format_from_set_up_to_final_results(clocked_server, visit):
    clock = clocked_server
    with closing(Venue(clock)) as venue:
        organiser = venue.builder(venue.organiser.name, venue.organiser.token)
        organiser.does(BUILD_TOWER)
        judge, ada = venue.builder("judge"), venue.builder("ada")
        desk = visit(f"/c/{venue.community}/contests", organiser, timezone_id=ZONE)
        start = clock.now.replace(second=0) + timedelta(hours=3)
        contest = Contest(venue, set_up(desk, start, judge))
        home = f"/contests/{contest.id}"
        expect(desk.get_by_role("timer")).to_contain_text(re.compile(r"Opens in (03:00|02:5\d)"))
        expect(desk.get_by_role("definition").first).to_contain_text("GMT+9")

        page = visit(home, ada)
        press(page, "Join the contest")
        expect(page.get_by_text("You are in")).to_be_visible()
        expect(page.get_by_text("The target is hidden")).to_be_visible()
        ben, cheat, idle = contest.admits("ben", "cheat", "idle")
        screen = visit(f"{home}/projector", server=clock)

        # The qualifier opens, and fills the projector, without anyone reloading.
        clock.moves_to(start)
        judge.teaches("late gift", BUILD_TOWER)
        qualify(page)
        contest.entered(ben, BUILD_TOWER)
        contest.entered(cheat, "noop", BUILD_TOWER)
        expect(places(screen, "Qualifier")).to_contain_text([ada.name, ben.name, cheat.name])
        assert_accessible(screen)
        screen.close()

        ada.teaches("dot", "add gold top")
        ada.teaches("hop", "select left")
        cheat.teaches("skip", "select right")
        for day, theme in enumerate(THEMES, 1):
            number = day + 1
            clock.moves_to(start + timedelta(days=day, hours=13))
            contest.results(number - 1)
            assert (
                idle.http.post(f"{contest.path}rounds/{number}/entries/", json={"category": theme}).status_code == 403
            )
            bens = contest.entered(ben, "dot; hop; dot; skip", round=number, category=theme)
            contest.entered(cheat, "dot", round=number, category=theme)
            page.goto(f"{home}?round={number}")
            page.get_by_role("listitem").filter(has_text=theme).get_by_role("button", name="Build").click()
            Studio(page).says("add teal")
            press(page, "Hand in")
            expect(page.get_by_role("region", name="Contest")).to_contain_text("Accepted")
            adas = page.url.split("/")[-2]

            clock.moves_to(start + timedelta(days=day + 1))
            page.goto(f"{home}?round={number}")
            entries = page.get_by_role("list", name="Entries", exact=True).get_by_role("listitem")
            expect(entries).to_have_count(3)
            expect(page.get_by_role("main")).not_to_contain_text(ben.name)
            entries.filter(has=page.locator(f"a[href$='{bens.entry}']")).get_by_role("button", name="Vote").click()
            expect(page.get_by_role("button", name="Voted")).to_have_count(1)
            for voter in (ben, cheat):
                assert voter.http.put(f"/api/entries/{adas}/vote/").is_success
        assert_accessible(page)
        bench = visit(f"/entries/{bens.entry}", judge, viewport=NARROW)
        with bench.expect_response(re.compile("/mark/")):
            bench.get_by_label("Your mark").select_option("9")
        expect(bench.get_by_role("group", name="Time-lapse")).to_contain_text("dot; hop; dot; skip")
        assert_accessible(bench)
        bench.close()

        clock.moves_to(start + timedelta(days=5))
        contest.results(4)
        results = visit(f"{home}/results", server=clock, viewport=NARROW)
        expect(places(results, "Best teacher")).to_contain_text([ada.name, cheat.name])
        expect(results.get_by_role("region", name="Day 1").get_by_role("listitem")).to_contain_text([ada.name])

        desk.get_by_role("link", name="Entrants").click()
        desk.get_by_role("listitem").filter(has_text=cheat.name).get_by_role("button", name="Disqualify").click()
        desk.get_by_label("Reason").fill("Two accounts")
        confirm(desk, "Disqualify")

        expect(results.get_by_text("Final results")).to_contain_text("after 1 disqualification")
        expect(results.get_by_role("region", name="Day 1").get_by_role("listitem")).to_contain_text(
            [ada.name, ben.name]
        )
        assert_accessible(results)
        with results.expect_download() as saving:
            results.get_by_role("link", name="Download CSV").click()
        rows = csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines())
        assert [(row["round_name"], row["user"], row["prize"]) for row in rows] == [
            ("Qualifier", ada.name, ""),
            ("Qualifier", ben.name, ""),
            *((day, each.name, "Gold") for day in ("Day 1", "Day 2") for each in (ada, ben)),
            ("Day 3", ben.name, "Gold"),
            ("Day 3", ada.name, "Silver"),
            ("Best teacher", ada.name, "Gold"),
        ]
