from random import choices
from string import ascii_lowercase

import pytest

from tests.support.builders import PASSWORD, refused


@pytest.fixture
def word():
    """One that nobody else on the shared server has used."""
    return "".join(choices(ascii_lowercase, k=12))


@pytest.fixture
def teacher(ada, word):
    """Has added red to every stack with the word, and taken it off again with another."""
    ada.picks(word, [[*stack, "red"] for stack in ada.game["state"]])
    ada.picks("other", [stack[:-1] for stack in ada.game["state"]])
    return ada


def pupil_of(player, word, **start):
    """Has said the word once, so that the glossary shows what the computer makes of it."""
    pupil = player()
    pupil.asks("reset", **start)
    pupil.picks(word, [[*stack, "red"] for stack in pupil.game["state"]])
    return pupil


def test_only_a_warm_game_hears_and_only_from_those_who_share(teacher, player, word):
    warm, cold = pupil_of(player, word, warm=True), pupil_of(player, word)
    alone = warm.glossary(), cold.glossary()

    teacher.asks("share", shares=True)

    assert warm.glossary() != alone[0]
    assert cold.glossary() == alone[1]
    assert list(warm.glossary()) == [word]


@pytest.mark.parametrize(
    "leave",
    [
        lambda teacher: teacher.asks("share", shares=False),
        lambda teacher: teacher.asks("reset"),
        lambda teacher: teacher.post("/api/me/deletion/", password=PASSWORD),
        lambda teacher: [teacher.asks("undo") for _ in range(2)],
    ],
    ids=["withdrawing consent", "a reset", "deleting the account", "undoing"],
)
def test_a_lesson_leaves_the_warm_start_at_once(teacher, player, word, leave):
    pupil = pupil_of(player, word, warm=True)
    alone = pupil.glossary()
    teacher.asks("share", shares=True)
    assert pupil.glossary() != alone

    leave(teacher)

    assert pupil.glossary() == alone


def test_a_warm_start_understands_from_the_first_word_and_is_ranked_apart(ada, player):
    ada.asks("share", shares=True)
    ada.solves(40)
    ben = player()
    ben.asks("reset", warm=True)

    scrolls = ben.solves(10)

    assert scrolls.count(0) >= 9
    assert (ben.record(warm=True), ben.record()) == ((1, sum(scrolls)), None)


def test_a_new_language_needs_new_consent_and_the_default_learner(ada):
    ada.asks("share", shares=True)
    assert not ada.asks("reset", learner="half")["game"]["shares"]
    with refused("no_warm_start"):
        ada.asks("share", shares=True)
