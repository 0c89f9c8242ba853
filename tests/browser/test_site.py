import pytest
from playwright.sync_api import expect

from tests.support.builders import PASSWORD
from tests.support.pages import NARROW, WIDE, Studio, assert_accessible, studio_path


@pytest.mark.parametrize("viewport", [WIDE, NARROW], ids=["wide", "narrow"])
def test_the_sites_pages_are_accessible(ada, visit, viewport):
    ada.does("add red")
    for person, paths in (
        (None, ["/", "/login", "/signup", "/nowhere"]),
        (ada, ["/builds", "/communities", f"/c/{ada.community}"]),
    ):
        page = visit("/", person, viewport=viewport)
        for path in paths:
            page.goto(path)
            expect(page.get_by_role("heading", level=1)).to_be_visible()
            expect(page.locator("[aria-busy=true]")).to_have_count(0)
            assert_accessible(page)


def test_logging_in_leads_back_to_the_page_that_was_asked_for(ada, visit):
    page = visit(studio_path(ada))
    page.get_by_label("Username").fill(ada.name)
    page.get_by_label("Password").fill("not the password")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    Studio(page).shows(0)

    page.get_by_role("button", name=ada.name).click()
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_role("link", name="Log in")).to_be_visible()


def test_builds_are_created_renamed_and_deleted(ada, ben, visit):
    ben.post("/api/me/friends/", username=ada.name)
    page = visit(f"/c/{ada.community}", ada)
    page.get_by_role("button", name="New build").click()
    page.keyboard.type("Harbour\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Harbour")

    page.get_by_role("link", name="My builds").click()
    expect(page.get_by_text(f"{ben.name} wants to be friends")).to_be_visible()
    page.get_by_role("button", name="Options for Harbour").click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Name", exact=True).fill("<b>Port</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="<b>Port</b>")).to_be_visible()

    page.get_by_role("button", name="Options for My build").click()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Delete build").click()
    expect(page.get_by_role("link", name="My build", exact=True)).to_be_hidden()
    assert [build["name"] for build in ada.get("/api/builds/")["results"]] == ["<b>Port</b>"]

    page.get_by_role("navigation", name="Site").get_by_role("link", name="Calendar").click()
    expect(page.get_by_role("button", name="New calendar")).to_be_visible()


def test_someone_elses_build_is_not_there(ada, ben, visit):
    page = visit(studio_path(ada), ben)
    expect(page.get_by_role("heading", level=1)).to_have_text("Nothing here")
