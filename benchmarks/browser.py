"""The studio in a browser.

Headless Chromium at 1280 by 800. A load is the median of 5, each in a fresh profile with nothing cached; keystrokes
are 30 that each change the preview. Both are timed in the page, up to the moment that the geometry is ready to draw.
Drawing is reported apart, because without a graphics card it is done in software.
"""

import statistics
import tempfile
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.rows import Row, percentile
from tests.support.builders import Builder, unique
from tests.support.pages import Studio, launch_chromium, open_page, record_meshing, studio_path
from tests.support.servers import Server, eventually

BUILDS = {"100 voxels": (10, 10, 1), "a block of 100,000": (50, 50, 40), "a plate of 100,000": (400, 250, 1)}
LOADS = 5
KEYSTROKES = 30
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))))"


def meshed_at(page: Page, layer: str, cells: int) -> float:
    """When, in the page's milliseconds, a layer was last rebuilt with this many cells."""
    find = "([layer, cells]) => meshed.findLast((each) => each.layer === layer && each.cells === cells)?.end"
    return float(eventually(lambda: page.evaluate(find, [layer, cells])))


def drawn_at(page: Page) -> float:
    """Waits until the screen has caught up."""
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
    return float(page.evaluate(TWO_FRAMES))


def keystroke_times(page: Page) -> list[float]:
    """Replaces the last digit of a command again and again, and times each new preview."""
    box = Studio(page).box
    box.fill("add red top 1")
    page.evaluate("addEventListener('keydown', (event) => { window.pressed = event.timeStamp; meshed.length = 0 })")
    times = []
    for turn in range(KEYSTROKES):
        count = 2 + turn % 8
        box.press("Shift+ArrowLeft")
        drawn_at(page)
        page.keyboard.press(str(count))
        times.append(meshed_at(page, "added", count) - page.evaluate("pressed"))
    return times


def timings(chromium: Browser, server: Server, name: str, size: tuple[int, int, int]) -> Iterator[Row]:
    builder = Builder(server, unique("bench"), "voxels")
    builder.does("gray box {} by {} by {}".format(*size))
    builder.leaves()
    ready, drawn = [], []
    for load in range(LOADS):
        page = open_page(chromium, server, builder)  # A new browser each time, so nothing is cached.
        record_meshing(page)
        page.goto(studio_path(builder))
        ready.append(meshed_at(page, "build", size[0] * size[1] * size[2]))
        drawn.append(drawn_at(page))
        if load == LOADS - 1:
            keys = keystroke_times(page)
        page.context.close()
    yield Row("load", "browser", name, statistics.median(ready), goal="≤ 3,000")
    yield Row("load and draw in software", "browser", name, statistics.median(drawn))
    yield Row("keystroke to preview", "browser", name, statistics.median(keys), goal="< 100")
    yield Row("keystroke to preview, p95", "browser", name, percentile(keys, 95), goal="< 100")


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        return [row for name, size in BUILDS.items() for row in timings(chromium, server, name, size)]
