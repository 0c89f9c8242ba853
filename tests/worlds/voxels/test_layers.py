from random import Random

import pytest

from grammar.engine.formulas import read, sequence, term
from grammar.engine.limits import Budget
from tests.support.programs import LIMITS, outcome, random_action, random_set, random_world, world_with
from worlds.voxels import draft


def test_layers_find_what_a_search_would_while_two_builders_edit(monkeypatch):
    random = Random(3)

    def tried(world, formula, *, searching):
        monkeypatch.setattr(draft, "MOST_VOXELS_SEARCHED", LIMITS.voxels if searching else 0)
        return outcome(world.trial(Budget(20_000)), formula)

    for _ in range(150):
        world = random_world(random)
        builders = [world, world.with_selection([[0, 0, 0]])]
        for _ in range(25):
            builder, edit = random.choice(builders), random_action(random, 0)
            outermost = term(random.choice(["argmax", "argmin"]), random.choice(["row", "col", "height"]), "*")
            for members in random_set(random, 2), outermost:
                formula = sequence([edit, term(":", "select", members)])
                assert tried(builder, formula, searching=False) == tried(builder, formula, searching=True), formula
            if not isinstance(made := tried(builder, edit, searching=False), str):
                builder.apply(made)


@pytest.fixture(scope="module")
def column():
    places = [(row, col, height) for row in range(5) for col in range(5) for height in range(400)]
    return world_with([*place, "gray" if any(place[:2]) or place[2] > 2 else "#ff0000"] for place in places)


@pytest.mark.parametrize(
    ("members", "found"),
    [
        ("(call veryx top *)", 25),
        ("(color red)", 3),
        ("(height (or (number 7) (number 9)))", 50),
        ("(not (color gray))", 3),
        ("(and * (color red))", 3),
        ("(and (or (call adj top) (call adj bot)) *)", 1),
        ("(and (or (call adj top) (call adj bot)) (not *))", 1),
    ],
)
def test_finding_a_few_of_many_voxels_costs_what_the_few_do(column, members, found):
    assert len(column.trial(Budget(1_000)).run(read(f"(: select {members})")).selection) == found


def test_a_new_peak_is_found_without_looking_at_the_plain_below_it():
    plain = world_with([row, col, 0, "gray"] for row in range(60) for col in range(60))
    peak = read("(:s (: add red top) (: select (call veryx top *)))")
    assert len(plain.trial(Budget(500)).run(peak).selection) == 1
