import pytest

from grammar.engine.entries import Forgotten, decode_entry, encode_entry
from grammar.engine.errors import Refusal
from grammar.engine.features import PRIORS
from grammar.engine.language import Language
from grammar.engine.model import DAILY_INFLUENCE

UPWARD, LEFTWARD = "repeat 3 add red top", "repeat 3 add red left"


@pytest.fixture
def rivals(ada):
    """Two strangers' meanings of `C line N`."""
    ada.neighbour(8).teaches("red line 3", UPWARD)
    ada.neighbour(9).teaches("red line 3", LEFTWARD)


def test_each_builder_soon_gets_the_meaning_that_they_keep_choosing(ada, ben, rivals):
    for _ in range(2):
        ada.picks("red line 3", UPWARD)
        ben.picks("red line 3", LEFTWARD)
    assert ada.means("blue line 5") == ada.means("repeat 5 add blue top")
    assert ben.means("blue line 5") == ben.means("repeat 5 add blue left")


def test_a_long_habit_can_be_changed_in_a_few_picks(ada, rivals):
    for meaning in [UPWARD] * 100 + [LEFTWARD] * 4:
        ada.picks("red line 3", meaning)
    assert ada.means("red line 3") == ada.means(LEFTWARD)


def test_a_newcomer_gets_what_most_people_chose_however_often_one_insists(ada, ben, rivals):
    for id in (3, 4, 5):
        ada.neighbour(id).picks("red line 3", UPWARD)
    for _ in range(300):
        ben.picks("red line 3", LEFTWARD)
    assert ada.means("red line 3") == ada.means(UPWARD)


def test_one_person_moves_a_shared_weight_only_so_far_in_a_day(ada, rivals):
    def farthest():
        return max(abs(weight - PRIORS.get(name, 0)) for name, weight in ada.language.model.shared.values.items())

    ada.picks("red line 3", LEFTWARD)
    lesson = ada.log[-1]
    for _ in range(100):
        ada.applies(lesson)
    assert DAILY_INFLUENCE / 2 < farthest() <= DAILY_INFLUENCE + 1e-9
    ada.picks("red line 3", UPWARD, day=2)
    assert ada.language.model.people[1].day == 2


def test_ones_own_latest_definition_comes_first(ada, rivals):
    for _ in range(5):
        ada.picks("red line 3", UPWARD)
    ada.teaches("red line 3", "repeat 3 add red back")
    assert ada.means("red line 3") == ada.means("repeat 3 add red back")


@pytest.mark.parametrize(("friend", "meaning"), [(8, UPWARD), (9, LEFTWARD)])
def test_a_friends_meaning_comes_first_and_a_muted_authors_not_at_all(ada, rivals, friend, meaning):
    assert ada.neighbour(3, friends=frozenset([friend])).means("red line 3") == ada.means(meaning)
    offered = ada.neighbour(3, muted=frozenset([friend])).asks("red line 3").candidates
    assert ada.means(meaning) not in [candidate.changes for candidate in offered]


def test_the_scope_that_a_builder_wants_is_learned(ada, ben):
    ada.teaches("put a chair leg", "repeat 3 [add brown; select top]")
    assert ben.first("put a chair leg").scope == "plain"
    for _ in range(2):
        ben.picks("put a chair leg", "{repeat 3 [add brown; select top]}")
    assert ben.first("put a chair leg").scope == "block"


def test_the_core_language_comes_first_as_written_with_familiar_scopes_after_it(ada):
    ada.teaches("leg", "add brown; select top")
    assert len(ada.asks("add red; select top").candidates) == 1
    for _ in range(10):
        ada.picks("leg", "{add brown; select top}")
        ada.picks("add red; select top", "{add red; select top}")
    assert [candidate.scope for candidate in ada.asks("add red; select top").candidates] == ["plain", "block"]


def test_a_snapshot_and_the_rest_of_the_log_give_the_same_language(ada, ben, rivals):
    ada.picks("red line 3", UPWARD)
    language, position = ada.language, len(ada.log)
    copy = Language.restore(language.domain, language.limits, language.snapshot())
    ben.picks("red line 3", LEFTWARD)
    ben.teaches("red row 3", "red line 3")
    ada.applies(Forgotten(8))
    for entry in ada.log[position:]:
        copy.apply(decode_entry(encode_entry(entry)))
    assert copy.snapshot() == language.snapshot()


def test_a_snapshot_of_another_version_is_refused(ada):
    with pytest.raises(Refusal, match="version 99"):
        Language.restore(ada.language.domain, ada.language.limits, b"c" + ada.language.snapshot()[1:])


def test_nothing_names_a_deleted_account_and_its_rules_stay(ada, rivals):
    leaver = ada.neighbour(987654321)
    leaver.teaches("red line 3", "repeat 3 add red back")
    leaver.picks("red line 3", UPWARD)
    ada.picks("red line 3", "repeat 3 add red back")
    assert "987654321" in repr(ada.language.model)
    ada.applies(Forgotten(987654321))
    assert "987654321" not in repr(ada.language.model)
    assert [rule.author for rule in ada.first("red line 3").rules] == [None]


def test_a_costly_rival_is_run_only_when_more_are_asked_for(ada):
    ada.neighbour(8).teaches("slab", "{repeat 300 [{repeat 700 [add red; select left]}; select back]}")
    ada.teaches("slab", "add red")
    assert ([len(each.changes.cells) for each in ada.asks("slab").candidates], ada.asks("slab").more) == ([1], True)
    assert [len(each.changes.cells) for each in ada.asks("slab", count=10).candidates] == [1, 210_000]
