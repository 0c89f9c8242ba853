import pytest


@pytest.fixture
def cleo(server, join, ada):
    """A third builder in Ada's community."""
    return join(server, "cleo", ada.community)


@pytest.fixture
def browser(server):
    with server.client() as http:
        yield http
