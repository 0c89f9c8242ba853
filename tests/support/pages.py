"""Browser pages on a real server, driven as a person would."""

import os
import re
import shutil

from playwright.sync_api import expect

from tests.support.builders import PASSWORD
from tests.support.needs import missing
from tests.support.servers import ROOT

WIDE = {"width": 1280, "height": 800}
NARROW = {"width": 390, "height": 800}
AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    names = [os.environ.get("NATURALIZE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("No Chromium on the PATH: install it, or set NATURALIZE_CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=["--enable-unsafe-swiftshader"])


def open_page(chromium, server, person=None, **options):
    """A page in a browser of its own, logged in as the person if there is one. Close its `context` afterwards."""
    context = chromium.new_context(base_url=server.url, **{"viewport": WIDE, "reduced_motion": "reduce", **options})
    if person:
        context.request.get("/api/session/")
        [csrf] = context.cookies()
        credentials = {"username": person.name, "password": PASSWORD}
        assert context.request.post("/api/session/", data=credentials, headers={"X-CSRFToken": csrf["value"]}).ok
    return context.new_page()


def assert_accessible(page):
    """Axe finds nothing serious on the page as it stands, light or dark, and it does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
        serious = [
            f"{fault['id']}: {node['html']}: {node['failureSummary']}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not serious, "\n".join([f"{page.url} ({scheme})", *serious])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"


def studio_path(builder):
    return f"/c/{builder.community}/builds/{builder.build}"


class Studio:
    """A page with a command box on it, in any world."""

    def __init__(self, page):
        self.page = page
        self.box = page.get_by_role("combobox", name="Command")
        self.readings = page.get_by_role("group", name="Readings", exact=True).get_by_role("option")
        self.guesses = page.get_by_role("group", name="Guesses").get_by_role("option")
        self.steps = page.get_by_role("group", name="Steps", exact=True).get_by_role("listitem")
        self.stack = page.get_by_role("region", name="Teaching").get_by_role("heading", level=3)
        expect(self.box).to_be_visible()

    def says(self, *utterances):
        """Enter each, and wait until it is stored."""
        for utterance in utterances:
            self.box.fill(utterance)
            self.box.press("Enter")
            self.settles()
            expect(self.steps.last).to_have_text(utterance)

    def settles(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def defines(self, phrase):
        self.box.fill(phrase)
        self.box.press("Control+Enter")
        expect(self.stack.last).to_have_text(phrase)

    def finishes(self):
        self.box.press("Shift+Enter")
        self.page.get_by_role("button", name="Teach it").click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def teaches(self, phrase, *steps):
        self.defines(phrase)
        self.says(*steps)
        self.finishes()

    def shows(self, voxels):
        expect(self.page.get_by_role("application")).to_have_accessible_name(re.compile(f", {voxels:,} voxels?\\."))


def record_meshing(page):
    """From the next load on, `window.meshed` lists each rebuilding of geometry: its layer, chunks, cells and end."""
    page.add_init_script("""
        window.meshed = [];
        new PerformanceObserver((list) => {
            for (const { detail, startTime, duration } of list.getEntriesByName("mesh"))
                meshed.push({ ...detail, end: startTime + duration });
        }).observe({ type: "measure" });
    """)
