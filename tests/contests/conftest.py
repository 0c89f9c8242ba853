from contextlib import closing

import pytest

from tests.support.contests import Venue


@pytest.fixture
def clock(clocked_server):
    return clocked_server


@pytest.fixture
def venue(clocked_server):
    with closing(Venue(clocked_server)) as venue:
        yield venue
