from fractions import Fraction
from random import Random

import pytest

from contests.scoring.designs import DESIGNS, design
from contests.scoring.likeness import difference
from contests.scoring.ranking import influence, points
from contests.scoring.words import count_words
from grammar.indexes import ranked
from worlds.voxels.cells import pack


def moved(voxels, *by):
    return {cell + pack(*by): colour for cell, colour in voxels.items()}


@pytest.mark.parametrize("seed", range(40))
def test_only_the_target_itself_matches_and_one_voxel_off_is_told_as_one(seed):
    chance = Random(seed)
    target = design(chance.choice(list(DESIGNS)), chance)
    built = moved(target, *(chance.randint(1, 50) for _ in range(3)))
    cell = chance.choice([min(built), max(built), chance.choice(list(built))])

    def faults(voxels):
        return [list(cells) for cells in difference(voxels, target, exact_position=False)]

    assert faults(built) == [[], [], []]
    assert difference(built, target, exact_position=True).size
    assert faults({each: colour for each, colour in built.items() if each != cell}) == [[cell], [], []]
    assert faults({**built, min(built) - 1: "red"}) == [[], [min(built) - 1], []]
    assert faults({**built, cell: "black"}) == [[], [], [cell]]


def test_colours_are_compared_by_looks_and_a_mirror_image_is_wrong():
    target = {pack(0, 0, 0): "red", pack(0, 1, 0): "blue"}
    assert not difference({pack(0, 0, 0): "#ff0000", pack(0, 1, 0): "blue"}, target, exact_position=True).size
    assert difference({pack(0, 0, 0): "red", pack(0, -1, 0): "blue"}, target, exact_position=False).size


def test_the_ghost_begins_at_the_cursor_and_stays_while_the_build_follows_it():
    target = moved(design("fort", Random(1)), 900, -40, 7)
    ghost = difference({}, target, exact_position=False).missing
    assert pack(0, 0, 0) in ghost
    built = {}
    for cell in Random(2).sample(list(ghost), 25):
        built[cell] = ghost[cell]
        assert {**difference(built, target, exact_position=False).missing, **built} == ghost


@pytest.mark.parametrize(
    ("text", "patterns", "expected"),
    [
        ("repeat 3 [add red; select top]", [], 6),
        ("{ADD  #ff0000};;", [], 2),
        ("left3", [], 2),
        ("select has row -3", [], 4),
        ("pos(1,2)", [("pos", "(", "N", ",", "N", ")")], 3),
        ("! ; ! ; !", [("!",)], 3),
        ("add red + + +", [("A", "+")], 5),
        ("🌴;🌴", [("🌴",)], 2),
    ],
)
def test_words_and_numbers_count_and_signs_only_when_they_stand_for_words(text, patterns, expected):
    assert count_words(text, patterns) == expected


def test_ties_share_a_rank_and_use_up_the_next():
    assert list(ranked([5, 3, 9, 3], key=lambda words: words)) == [(1, 3), (1, 3), (3, 5), (4, 9)]


def test_judges_and_votes_weigh_the_same():
    assert points([10, 5], None, 0) == 75
    assert points(None, 1, 3) == Fraction(100, 3)
    assert points([6], 4, 4) == 80
    assert points([], 0, 0) == 0


def test_a_spare_account_buys_only_so_much_influence():
    uses = [(1, rule, 2, 50) for rule in range(10)] + [(1, 0, 99, 1)]
    assert influence(uses, {1, 2}, cap=3) == {1: (3, 1, 30)}
    assert influence(uses, {1, 2}, cap=None) == {1: (10, 1, 500)}
    assert influence(uses, {2, 99}, cap=3) == {}
