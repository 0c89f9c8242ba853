from random import Random

import pytest

from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from tests.support.programs import LIMITS, random_world, world_with
from worlds.language.script import Script
from worlds.voxels.domain import VOXELS
from worlds.voxels.files.blueprint import blueprint


def rebuilt(world):
    copy = world_with()
    Script(Language(VOXELS, LIMITS), Speaker(1), copy).run(blueprint(world))
    return copy.to_json()


def test_small_worlds_are_rebuilt_exactly_from_words():
    random = Random(6)
    for world in [random_world(random) for _ in range(60)]:
        assert "(" not in blueprint(world)
        assert rebuilt(world) == world.to_json()


@pytest.mark.parametrize("reach", [10, 2047])
def test_large_worlds_and_selections_are_rebuilt_exactly(reach):
    random = Random(reach)

    def scattered():
        return [[random.randint(-reach - 1, reach) for _ in range(3)] for _ in range(2_500)]

    world = world_with([[*cell, random.choice(["red", "#ff0000", "#0a0b0c"])] for cell in scattered()], scattered())
    assert rebuilt(world) == world.to_json()


def test_a_solid_block_takes_one_line():
    world = world_with([row, col, 5, "red"] for row in range(9) for col in range(-3, 0))
    assert blueprint(world).splitlines()[1:] == [
        "repeat 3 [select right]; repeat 5 [select top]; "
        "{repeat 8 [select this or back]; repeat 2 [select this or left]; add red}",
        "select origin",
    ]


def test_a_selection_in_many_pieces_takes_one_line():
    world = world_with([[0, 0, 0, "red"]], [[0, 0, 2 * height] for height in range(300)])
    _, building, selecting = blueprint(world).splitlines()
    assert (building, selecting[:2]) == ("add red", "(:")
