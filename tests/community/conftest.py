import pytest


@pytest.fixture
def cleo(server, join, ada):
    """A third builder in Ada's community."""
    return join(server, "cleo", ada.community)
