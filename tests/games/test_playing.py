from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.builders import PASSWORD, Refused, refused
from tests.support.community import assert_disconnected
from tests.support.players import Player
from tests.support.tongues import TONGUES
from worlds.stacks.learners import LEARNERS


def test_a_pick_costs_its_place_in_the_list_and_solving_brings_a_new_task(ada):
    goal, words = ada.game["goal"], ada.next_move().utterance
    place = ada.says(words).index(goal)

    picked = ada.picks(words, goal)

    assert (picked["solved"], picked["scrolls"]) == (True, place)
    assert (ada.game["solved"], ada.game["scrolls"], ada.game["moves"]) == (1, place, [])
    assert ada.game["state"] == ada.game["start"] != ada.game["goal"]


def test_pointing_without_asking_costs_the_same_as_stepping(ada, player):
    last = player(same_as=ada).says("hm")
    ada.hears("state")
    assert ada.picks("hm", last[-1])["scrolls"] == len(last) - 1


def test_after_five_tries_fishing_for_a_right_first_guess_costs_a_scroll_a_try(ada, player):
    for words in "a", "b", "c", "d", "e", "one", " One ":
        ada.says(words)
    assert (ada.game["scrolls"], ada.game["free_tries"]) == (0, 0)
    ada.connects()
    ada.says("two")
    player(same_as=ada).says("three")
    assert ada.hears("state")["game"]["scrolls"] == 2

    place = ada.picks("four", ada.game["goal"])["scrolls"]
    ada.says("for the next move")
    assert (ada.game["scrolls"], ada.game["free_tries"]) == (3 + place, 5)


def test_a_whole_game_gets_easier_and_goes_on_the_leaderboard(ada):
    scrolls = ada.solves(9, TONGUES["Chinese"])
    assert ada.record() is None
    scrolls += ada.solves(1, TONGUES["Chinese"])
    assert ada.record() == (1, sum(scrolls))

    scrolls += ada.solves(40, TONGUES["Chinese"])
    assert scrolls[-25:].count(0) >= 14
    ada.solves(10, TONGUES["Chinese"])
    assert ada.record() == (5, sum(scrolls))
    assert ada.record(warm=True) is None


def test_the_leaderboard_keeps_each_players_best_and_ranks_by_levels_then_scrolls(player):
    ada, ben, cy = player(), player(), player()
    for _ in range(3):
        ben.picks("far", next(r for r in reversed(ben.says("far")) if r != ben.game["goal"]))
        ben.asks("undo")
    ada.solves(10), ben.solves(10), cy.solves(20)
    best = cy.record()
    cy.asks("reset")
    cy.solves(10)

    assert cy.record() == best
    names = [row["user"] for row in ada.get("/api/stacks/leaderboard/", page_size=500)["results"]]
    assert names.index(cy.name) < names.index(ada.name) < names.index(ben.name)


@pytest.mark.parametrize("learner", LEARNERS)
def test_undo_takes_back_a_move_and_its_lesson_but_not_its_scrolls(ada, learner):
    ada.asks("reset", learner=learner)
    ada.solves(2)
    before, listed, words = ada.game, ada.says("oops"), ada.glossary()

    cost = ada.errs("oops")["scrolls"]
    assert "oops" in ada.glossary()
    ada.asks("undo")

    assert (ada.game["state"], ada.says("oops"), ada.glossary()) == (before["state"], listed, words)
    assert ada.game["scrolls"] == before["scrolls"] + cost > 0
    assert ada.game["free_tries"] == before["free_tries"] - 1
    with refused("nothing_to_undo"):
        ada.asks("undo")


def test_a_task_allows_two_moves(ada):
    ada.errs("one"), ada.errs("two")
    with refused("no_moves_left"):
        ada.says("three")
    assert ada.asks("undo")["game"]["moves"] == ["one"]


def test_the_glossary_has_ones_own_words_until_a_reset(ada, player):
    ada.solves(30)
    assert "red" in ada.glossary()["red"][0]["text"]
    assert player().glossary() == {}

    ada.asks("reset")
    ada.connects()
    assert (ada.glossary(), ada.game["solved"], ada.game["scrolls"], ada.game["rounds"]) == ({}, 0, 0, 0)


def test_a_language_survives_a_crash(own_server, player):
    ada = player(own_server)
    ada.solves(12), ada.errs()
    before = ada.says("put red on last"), ada.glossary(), ada.game

    own_server.restart()
    ada.connects()

    assert (ada.says("put red on last"), ada.glossary(), ada.game) == before


def test_two_windows_on_two_processes_make_each_move_once(full_stack, player):
    ada = player(full_stack.webs[0])
    tab = player(full_stack.webs[1], same_as=ada)
    ada.asks("share", shares=True)
    ada.solves(3)
    tab.glossary()
    move, revision = ada.next_move(), ada.game["revision"]

    def pick(window):
        with suppress(Refused):
            return window.asks("pick", utterance=move.utterance, result=move.after, revision=revision)

    with ThreadPoolExecutor() as pool:
        assert len(list(filter(None, pool.map(pick, [ada, tab])))) == 1
    assert ada.says("remove red") == tab.says("remove red")
    assert ada.game == tab.game
    assert (ada.game["solved"], ada.game["rounds"]) == (4, 4)


def test_another_window_hears_of_a_move(ada, player):
    tab = player(same_as=ada)
    ada.solves(1)
    assert tab.hears("state")["game"] == ada.game


@pytest.mark.parametrize(
    ("code", "kind", "fields"),
    [
        ("no_words", "query", {"utterance": " \u200b"}),
        ("too_long", "query", {"utterance": "x" * 201}),
        ("bad_message", "query", {"utterance": "a\0"}),
        ("not_possible", "pick", {"utterance": "x", "result": [], "revision": 0}),
        ("bad_message", "pick", {"utterance": "x", "result": [["pink"]], "revision": 0}),
        ("stale", "pick", {"utterance": "x", "result": [], "revision": 7}),
        ("bad_message", "reset", {"learner": "oracle"}),
        ("no_warm_start", "reset", {"learner": "full", "warm": True}),
    ],
)
def test_a_wrong_request_changes_nothing(ada, code, kind, fields):
    before = ada.game
    with refused(code):
        ada.asks(kind, **fields)
    ada.connects()
    assert ada.game == before


def test_playing_needs_an_account(server):
    with pytest.raises(InvalidStatus, match="403"):
        Player(server, "nobody", token="wrong")


def test_a_game_is_exported_and_deleted_with_its_account(ada, player):
    move = ada.next_move()
    scrolls = ada.solves(10)

    exported = ada.get("/api/me/export/")["stacks"]
    assert [played["scrolls"] for played in exported["rounds"]] == scrolls
    assert exported["rounds"][0]["utterance"] == move.utterance
    assert exported["records"][0]["levels"] == 1

    ada.post("/api/me/deletion/", password=PASSWORD)
    assert_disconnected(ada)
    assert ada.name not in str(player().get("/api/stacks/leaderboard/", page_size=500))
