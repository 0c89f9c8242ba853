"""Takes the README's picture of the studio afresh: `python -m benchmarks.screenshot`."""

import tempfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from benchmarks.rows import IMAGES, ROOT
from tests.support.builders import Builder
from tests.support.pages import Studio, launch_chromium, open_page, studio_path
from tests.support.servers import Server


def island(server: Server) -> Builder:
    """One account teaches the example's phrases, and another builds with them."""
    teacher, builder = (Builder(server, name, "voxels") for name in ("phrasemaker", "islander"))
    for line in (ROOT / "examples/island.nat").read_text(encoding="utf-8").splitlines():
        phrase, defines, body = line.partition(" := ")
        if defines:
            teacher.teaches(phrase, body)
            teacher.asks("undo")
        elif line and not line.startswith("#"):
            builder.says(line).accept(scope="plain")
    builder.http.patch(f"/api/builds/{builder.build}/", json={"name": "Lighthouse island"})
    teacher.leaves()
    return builder


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        builder = island(server)
        page = open_page(launch_chromium(playwright), server, builder, device_scale_factor=1.5)
        page.goto(studio_path(builder))
        studio = Studio(page)
        studio.defines("add a grove on the beach")
        studio.says("right 6; back 8", "add palm tree height 4", "right 7; back 1")
        studio.box.fill("add palm tree height 7")
        expect(studio.readings.first).to_contain_text("by phrasemaker")
        for key in ("+", "Shift+ArrowDown", "Shift+ArrowDown"):
            page.get_by_role("application").press(key)
        studio.box.focus()
        Image.open(BytesIO(page.screenshot())).save(IMAGES / "studio.webp", quality=90)
        builder.leaves()


if __name__ == "__main__":
    main()
