"""How fast the studio opens and previews, in a small build and in large ones: `python -m benchmarks.browser`.

Both are timed in the page, up to the moment that the geometry is ready to draw. Drawing itself is reported apart,
because without a graphics card it is done in software.
"""

import statistics
import tempfile

from playwright.sync_api import Browser, Page, sync_playwright
from rich.console import Console
from rich.table import Table

from tests.support.builders import Builder, unique
from tests.support.pages import Studio, launch_chromium, open_page, record_meshing, studio_path
from tests.support.servers import Server, eventually

BUILDS = {"100, a plate": (10, 10, 1), "100,000, a block": (50, 50, 40), "100,000, a plate": (400, 250, 1)}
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


def measure(chromium: Browser, server: Server, size: tuple[int, int, int]) -> list[str]:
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
    figures = [*map(statistics.median, (ready, drawn, keys)), statistics.quantiles(keys, n=20, method="inclusive")[-1]]
    return [f"{figure:,.0f}" for figure in figures]


def main() -> None:
    table = Table("voxels", "load, ms", "load and draw, ms", "key to preview p50, ms", "p95, ms")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        for name, size in BUILDS.items():
            table.add_row(name, *measure(chromium, server, size))
    Console().print(table)


if __name__ == "__main__":
    main()
