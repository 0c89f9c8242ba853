import re

import pytest
from playwright.sync_api import expect

from tests.support.builders import PASSWORD
from tests.support.pages import NARROW, WIDE, Studio, assert_accessible
from tests.support.sharing import befriend, publishes


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_two_people_build_in_one_build_until_one_is_removed(ada, ben, studio_of, visit):
    befriend(ada, ben)
    ada.http.patch(f"/api/builds/{ada.build}/", json={"name": "Harbour"})
    host = studio_of(ada)
    press(host.page, "People")
    press(host.page, f"Invite {ben.name}")
    expect(host.page.get_by_role("list", name="Builders")).to_contain_text(ben.name)
    assert_accessible(host.page)
    press(host.page, "Close")
    page = visit("/builds", ben)
    page.get_by_role("link", name="Harbour").click()
    guest = Studio(page)

    host.says("select left", "repeat 3 add red top")
    guest.shows(3)
    expect(guest.page.get_by_role("list", name="In the view")).to_contain_text("1 selected by others")
    guest.says("add blue")
    host.shows(4)
    expect(host.page.get_by_role("log")).to_have_text(f"{ben.name}: add blue")
    host.box.press("Control+z")
    guest.shows(1)
    assert ada.cells() == {(0, 0, 0): "blue"}

    press(host.page, "People")
    press(host.page, f"Remove {ben.name}")
    expect(guest.page.get_by_text("You are no longer in this build")).to_be_visible()


def test_a_shared_link_is_watched_logged_out_and_then_liked_and_remixed(ada, ben, studio_of, visit):
    ada.does("add red", "repeat 2 add blue top", "remove")
    owner = studio_of(ada, permissions=["clipboard-read", "clipboard-write"]).page
    press(owner, "Share")
    owner.get_by_label("Title").fill("<b>Post</b>")
    press(owner, "Publish")
    press(owner, "Copy link")
    expect(owner.get_by_role("button", name="Copied")).to_be_visible()
    assert_accessible(owner)

    page = visit(owner.evaluate("navigator.clipboard.readText()"))
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Post</b>")
    press(page, "How it was made")
    slider, view = page.get_by_role("slider"), page.get_by_role("application")
    for key, voxels in (("ArrowLeft", "3 voxels"), ("Home", "0 voxels"), ("ArrowRight", "1 voxel")):
        slider.press(key)
        expect(view).to_have_accessible_name(re.compile(f", {voxels}\\."))
    press(page, "Play")
    expect(slider).to_have_value("3")
    expect(view).to_have_accessible_name(re.compile(", 2 voxels"))
    assert_accessible(page)

    page.get_by_role("button", name="Like").click()
    page.get_by_label("Username").fill(ben.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Like").click()
    expect(page.get_by_role("button", name="1 like")).to_have_attribute("aria-pressed", "true")
    press(page, "Remix")
    Studio(page).shows(2)


@pytest.mark.parametrize("viewport", [WIDE, NARROW], ids=["wide", "narrow"])
def test_the_gallery_is_accessible(ada, visit, viewport):
    ada.does("add red")
    publishes(ada, "Dot", timelapse=True)
    page = visit(f"/gallery?author={ada.name}", viewport=viewport)
    expect(page.locator("main img")).to_have_js_property("naturalWidth", 400)
    assert_accessible(page)
    page.get_by_role("link", name="Dot").click()
    expect(page.get_by_role("application")).to_be_visible()
    assert_accessible(page)


def test_a_file_is_saved_opened_and_taken_back(ada, studio_of, tmp_path):
    ada.does("repeat 3 add red top")
    studio = studio_of(ada)
    page = studio.page

    def imports(path):
        press(page, "File")
        with page.expect_file_chooser() as choosing:
            page.get_by_role("button", name="Import").click()
        choosing.value.set_files(path)

    press(page, "File")
    with page.expect_download() as saving:
        page.get_by_role("button", name="MagicaVoxel").click()
    saving.value.save_as(saved := tmp_path / saving.value.suggested_filename)
    studio.says("remove all")
    imports(saved)
    studio.shows(3)
    expect(studio.steps.last).to_have_text("import My build.vox")
    press(page, "Undo")
    studio.shows(0)

    saved.write_bytes(saved.read_bytes()[:100])
    imports(saved)
    expect(page.get_by_text("truncated")).to_be_visible()
