import os

import pytest

from tests.support.builders import Builder, Person, unique
from tests.support.contests import ClockedServer
from tests.support.needs import missing
from tests.support.servers import ROOT, Server, running_full_stack


@pytest.fixture(scope="session")
def study_data():
    """The folder that holds the study's `data/` and `judge/`."""
    folder = (ROOT / os.environ.get("NATURALIZE_STUDY_DATA", "../shared")).resolve()
    if not (folder / "data").is_dir():
        missing(f"No study data in {folder}: set NATURALIZE_STUDY_DATA.")
    return folder


@pytest.fixture(scope="session")
def chromium():
    """A Playwright browser on the system's Chromium."""
    from playwright.sync_api import sync_playwright

    from tests.support.pages import launch_chromium

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One embedded server for the whole run. Tests keep apart by having their own users and communities."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def clocked_server(tmp_path_factory):
    """An embedded server whose clock stands still until a test moves it on."""
    with ClockedServer(tmp_path_factory.mktemp("clocked")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """An embedded server that the test may kill and restart."""
    with Server(tmp_path / "server") as server:
        yield server


@pytest.fixture(scope="session")
def full_stack(tmp_path_factory):
    """Two web processes (`webs`) and a `worker` on PostgreSQL and Redis. Start again whatever you kill."""
    with running_full_stack(tmp_path_factory.mktemp("stack"), NATURALIZE_SWEEP_SECONDS="1") as stack:
        yield stack


@pytest.fixture
def join():
    """Makes builders, and disconnects them afterwards. Give `community=None` to found a bare one."""
    builders = []

    def join(server, name, community=None):
        person = Person(server, unique(name))
        builders.append(Builder(server, person.name, community or person.founds(), person.token))
        person.http.close()
        return builders[-1]

    yield join
    for builder in builders:
        builder.leaves()


@pytest.fixture
def ada(server, join):
    """The founder of a voxel community that has only the core language, connected to an empty build."""
    return join(server, "ada")


@pytest.fixture
def ben(server, join, ada):
    """In Ada's community, with a build of his own."""
    return join(server, "ben", ada.community)


@pytest.fixture
def client(client, settings):
    """Django's own. Serving the web app needs an event loop, and Playwright may have left one running here."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic.")]
    return client
