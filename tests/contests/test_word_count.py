"""Ways in which someone might try to shave the count, and what each really costs."""

import pytest

from tests.support.contests import BUILD_TOWER, assert_refused, hands_in, planned, words
from tests.support.servers import eventually

TOWERS = [[0, -2 * n, height, "red"] for n in range(3) for height in range(3)]
TOWER_AND_STEP = "{repeat 3 [add red; select top]}; repeat 2 select right"  # 10 words


@pytest.fixture
def contest(venue):
    return venue.holds(planned("target", target=TOWERS))


@pytest.fixture
def entry(contest, clock):
    [ada] = contest.admits("ada")
    clock.passes(hours=1)
    return contest.entry(ada)


def test_a_chain_or_one_big_definition_gains_nothing_and_an_abstraction_does(contest, clock):
    people = contest.admits("steps", "chain", "big", "wise")
    clock.passes(hours=1)
    steps, chain, big, wise = map(contest.entry, people)
    steps.does(*[TOWER_AND_STEP] * 3)
    chain.does("; ".join([TOWER_AND_STEP] * 3))
    big.teaches("everythinginonelongword", "; ".join([TOWER_AND_STEP] * 3))
    big.asks("undo")
    big.says("everythinginonelongword").accept(scope="plain")
    wise.teaches("post", TOWER_AND_STEP)
    wise.says("post; post").accept(scope="plain")

    assert [words(each) for each in (steps, chain, big, wise)] == [30, 30, 32, 13]
    assert [hands_in(each)["words"] for each in (steps, chain, big, wise)] == [30, 30, 32, 13]
    assert wise.get(wise.path)["counted"]["bill"]["phrases"] == [{"phrase": "post", "words": 11}]


def test_only_what_stands_counts_and_that_includes_an_open_definition(entry):
    entry.does("add blue")
    entry.asks("undo")
    assert words(entry) == 0
    entry.asks("define", utterance="never finished")
    entry.does(BUILD_TOWER)
    assert words(entry) == 6
    entry.asks("cancel")
    entry.teaches("unused", "select top")
    entry.asks("undo")
    assert words(entry) == 0


def test_a_guess_costs_the_words_that_were_read(entry):
    assert entry.says("addred").accept(guess="add red")
    assert words(entry) == 2


def test_phrases_under_phrases_are_each_paid_for_once_even_in_a_circle(entry):
    entry.teaches("stub", "add red; noop; noop")
    entry.teaches("pair", "stub; select top; stub")
    entry.does("pair", "pair")
    before = words(entry)
    entry.teaches("pair", "pair")

    assert before == (1 + 4) + (1 + 4) + 2
    assert words(entry) == before + 2


def test_a_shorter_lesson_for_the_same_rule_replaces_a_longer(entry):
    entry.teaches("dot", "repeat 2 [select left of selected]")
    entry.asks("undo")
    entry.teaches("dot", "repeat 2 select left")
    entry.asks("undo")
    entry.does("dot")
    assert words(entry) == 1 + 4 + 1


def test_a_phrase_of_signs_is_not_free(entry):
    entry.teaches("+", "add red top")
    entry.does("+; +; +")
    assert words(entry) == 1 + 3 + 3


def test_the_pinned_language_is_free_and_nothing_later_is(venue, contest, clock):
    ada, friend = contest.admits("ada", "friend")
    [old] = friend.teaches("old", "add red")
    clock.passes(hours=1)
    entry = contest.entry(ada)
    friend.teaches("gift", BUILD_TOWER)
    ada.teaches("smuggled", "gift", "old")

    assert not entry.says("gift").understood
    entry.does("old")
    assert words(entry) == 1
    entry.does("smuggled")
    assert words(entry) == 2 + (1 + 2) + (1 + 6)
    assert_refused(friend.http.post(f"/api/rules/{old['id']}/withdraw/", json={}), "embargoed")


def test_what_is_typed_in_an_entry_stays_off_the_dashboard(venue, entry):
    entry.says("secret plan")
    venue.builder(entry.name, entry.token).says("zigzag")
    wanted = eventually(lambda: venue.organiser.get(f"/api/communities/{venue.community}/usage/undefined/")["phrases"])
    assert [each["phrase"] for each in wanted] == ["zigzag"]


def test_an_entrant_may_teach_what_an_outsider_has_just_taught(venue, entry):
    venue.builder("outsider").teaches("post", BUILD_TOWER)
    [rule] = entry.teaches("post", BUILD_TOWER)
    assert rule["author"] == entry.name
    assert entry.says("post").understood


def test_losing_the_phrase_under_another_does_not_hide_its_cost(venue, entry):
    elsewhere = venue.builder(entry.name, entry.token)
    [inner] = elsewhere.teaches("inner", "; ".join([TOWER_AND_STEP] * 3))
    elsewhere.asks("define", utterance="outer")
    elsewhere.says("inner").accept(scope="plain")
    venue.organiser.post(f"/api/rules/{inner['id']}/block/", reason="Asked to")
    elsewhere.asks("finish")
    entry.does("outer")
    assert hands_in(entry)["words"] == 32


def test_what_is_taught_in_an_entry_stays_its_authors_until_the_close(venue, contest, entry, clock):
    [rival] = contest.admits("rival")
    [rule] = entry.teaches("post", BUILD_TOWER)

    rivals = contest.entry(rival)
    assert not rivals.says("post").understood
    assert not rival.says("post").understood
    assert not rival.rules()
    assert_refused(entry.http.post(f"/api/rules/{rule['id']}/share/", json={}), "embargoed")
    rivals.teaches("post", BUILD_TOWER)
    clock.passes(hours=1)
    eventually(lambda: rival.rules(author=entry.name))
    assert [each["id"] for each in rival.says("post").candidates[0]["rules"]] == [rule["id"]]
    eventually(lambda: [each["status"] for each in rival.rules(author=rival.name)] == ["withdrawn"])


def test_an_entry_takes_no_file_formula_guest_or_audience_until_the_close(contest, entry, clock):
    build = f"/api/builds/{entry.build}/"
    file = {"file": ("world.json", b'{"cells": [[0, 0, 0, "red"]]}')}

    assert_refused(entry.http.post(f"{build}import/", files=file), "embargoed", "Our contest")
    assert not entry.says("(: add red here)").understood
    entry.does("add blue top")
    assert_refused(entry.http.post(f"{build}builders/", json={"username": contest.organiser.name}), "embargoed")
    assert_refused(entry.http.put(f"{build}publication/", json={"title": "Mine"}), "embargoed")
    clock.passes(hours=1)
    contest.results()
    assert entry.http.post(f"{build}import/", files=file).is_success
