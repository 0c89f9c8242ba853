"""Names and phrases that look like markup or a formula, on each page and in each spreadsheet that shows them."""

import csv
from contextlib import closing
from io import StringIO

import pytest
from playwright.sync_api import expect

from tests.support.community import on_rule
from tests.support.routes import ROUTES
from tests.support.scene import Scene

TEXT = '=1+1 "><img src=x onerror=alert(1)>'
PAGES = [
    *("/communities", "/gallery", "/gallery/{item}", "/u/{author}"),
    *(
        "/c/{slug}/members",
        "/c/{slug}/moderation",
        "/c/{slug}/moderation?show=gallery",
        "/c/{slug}/moderation?show=log",
    ),
    *("/c/{slug}/dictionary", "/c/{slug}/rules/{rule}", "/c/{slug}/dashboard"),
    *("/contests", "/contests/{contest}", "/contests/{contest}/results", "/entries/{entry}"),
]


@pytest.fixture(scope="module")
def scene(clocked_server):
    with closing(Scene(clocked_server, public=False, text=TEXT)) as scene:
        scene.names["author"] = scene.author.name
        scene.author.http.patch("/api/me/", json={"about": TEXT})
        on_rule(scene.member, "report", {"id": scene.names["rule"]}, reason=TEXT)
        scene.member.post("/api/gallery/{item}/report/".format(**scene.names), reason=TEXT)
        scene.member.says(f"{TEXT} {TEXT} undefined")
        scene.member.asks("reject")
        yield scene


def test_pages_show_it_as_text(scene, visit):
    page = visit("/gallery/{item}".format(**scene.names), scene.owner)
    for path in PAGES:
        page.goto(path.format(**scene.names))
        expect(page.get_by_role("main")).to_contain_text("onerror")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert page.locator("[onerror]").count() == 0, path


def test_no_cell_of_a_spreadsheet_is_a_formula(scene):
    cells = []
    for route in ROUTES:
        if "csv" in route.path:
            text = scene.owner.http.get(route.path.format(**scene.names)).raise_for_status().content.decode("utf-8-sig")
            cells += [cell for row in csv.reader(StringIO(text)) for cell in row]
    assert f"'{TEXT}" in cells
    assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == []
