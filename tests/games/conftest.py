import pytest

from tests.support.builders import unique
from tests.support.players import Player


@pytest.fixture
def player(request):
    """Makes players on the shared server or another, or with `same_as` a second window of one."""
    players = []

    def player(server=None, same_as=None):
        account = (same_as.name, same_as.token) if same_as else (unique("player"),)
        players.append(Player(server or request.getfixturevalue("server"), *account))
        return players[-1]

    yield player
    for each in players:
        each.leaves()


@pytest.fixture
def ada(player):
    return player()
