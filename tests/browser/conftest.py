import pytest

from tests.support.needs import missing
from tests.support.pages import AXE, Studio, open_page, studio_path
from tests.support.servers import ROOT


@pytest.fixture
def visit(chromium, request):
    """`visit(path, person)` opens a page. An uncaught error or a breach of the security policy fails the test."""
    if not (AXE.exists() and (ROOT / "naturalize/web/index.html").exists()):
        missing("The web app is not built: install the project, or run `npm ci && npm run build` in frontend/.")
    pages, faults = [], []

    def visit(path, person=None, server=None, **options):
        server = server or (person.server if person else request.getfixturevalue("server"))
        page = open_page(chromium, server, person, **options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(path)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert not faults


@pytest.fixture
def studio_of(visit):
    """Opens a builder's build in the browser."""
    return lambda builder, query="", **options: Studio(visit(studio_path(builder) + query, builder, **options))
