import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import Studio, record_meshing, studio_path
from tests.support.servers import eventually

RED, GREEN, BLUE = range(3)


def centre_of(page, channel):
    """Where on the screen the pixels of one strong colour are."""
    view = page.get_by_role("application")
    pixels = np.asarray(Image.open(io.BytesIO(view.screenshot())).convert("RGB")).astype(int)
    strong = pixels[..., channel] > 3 * np.delete(pixels, channel, axis=2).max(axis=2) + 40
    down, across = np.nonzero(strong)
    assert len(across) > 100
    corner = view.bounding_box()
    return corner["x"] + across.mean(), corner["y"] + down.mean()


def test_left_is_on_the_left_from_the_front_and_any_cell_can_be_clicked(ada, studio_of):
    ada.does("{repeat 2 select left; add red}; {repeat 2 select right; add lime}; {repeat 2 select top; add blue}")
    studio = studio_of(ada)
    page = studio.page
    left, right, top = (centre_of(page, channel) for channel in (RED, GREEN, BLUE))
    assert left[0] < top[0] < right[0]
    assert top[1] < min(left[1], right[1])

    page.mouse.click(*left)
    expect(studio.steps.last).to_have_text("select origin; repeat 2 select left")
    page.keyboard.down("Shift")
    page.mouse.click(*top)
    page.keyboard.up("Shift")
    expect(studio.steps.last).to_have_text("select origin; select front; repeat 2 select top")
    page.mouse.click(left[0], left[1] + 150)
    expect(studio.steps).to_have_count(4)
    studio.settles()
    [[row, _, height]] = ada.world["selected"]
    assert row < 0
    assert height == 0

    studio.says("select origin; repeat 2 select left")
    studio.defines("cross over")
    page.mouse.click(*centre_of(page, GREEN))
    expect(studio.steps.last).to_have_text("repeat 4 select right")
    page.get_by_role("button", name="Cancel").click()

    compass = page.get_by_role("img", name="Compass")
    expect(compass).to_have_accessible_name("Compass: seen from the front")
    for _ in range(16):
        page.get_by_role("application").press("ArrowRight")
    expect(compass).to_have_accessible_name("Compass: seen from the back")
    assert centre_of(page, RED)[0] > centre_of(page, GREEN)[0]


def test_a_small_edit_rebuilds_only_the_geometry_near_it(ada, studio_of):
    ada.does("repeat 100 add gray left; select all; repeat 100 add gray back; select origin; repeat 8 select left")
    ada.does("repeat 8 select back; repeat 8 select top")
    studio = studio_of(ada)
    record_meshing(studio.page)
    studio.page.reload()
    studio.shows(100 + 101 * 100)
    studio.says("add red")

    def rebuilt():
        return studio.page.evaluate("meshed.filter((each) => each.layer === 'build').map((each) => each.chunks)")

    eventually(lambda: len(rebuilt()) >= 2)
    [whole, edit] = rebuilt()
    assert whole >= 49
    assert edit == 1


def test_without_webgl_the_page_says_so_and_commands_still_work(ada, visit):
    page = visit("/", ada)
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(studio_path(ada))
    expect(page.get_by_text("The 3D view needs WebGL")).to_be_visible()
    Studio(page).says("add red")
    assert ada.colours() == {"red": 1}
