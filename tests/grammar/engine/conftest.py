import pytest

from tests.support.speakers import Talker


@pytest.fixture
def ada():
    return Talker()


@pytest.fixture
def ben(ada):
    return ada.neighbour(2)
