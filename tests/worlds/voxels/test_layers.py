from random import Random

from grammar.engine.formulas import read
from grammar.engine.limits import Budget
from tests.support.programs import changes, random_world, world_with
from worlds.voxels.cells import DIRECTIONS

EDITS = [
    "(: add red {})",
    "(: move {})",
    "(: remove (call veryx {} *))",
    "(: select (call adj {}))",
    "(: select nothing)",
]


def test_the_outermost_cells_are_found_as_a_search_of_all_would_while_two_builders_edit():
    random = Random(3)

    def any_of(formulas):
        return random.choice(formulas).format(random.choice(list(DIRECTIONS)))

    for _ in range(40):
        world = random_world(random)
        builders = [world, world.with_selection([[0, 0, 0]])]
        for _ in range(25):
            builder, edit, way = random.choice(builders), any_of(EDITS), any_of(["{}"])
            quick, searched = (f"(:s {edit} (: select (call veryx {way} {of})))" for of in ("*", "(or * nothing)"))
            assert changes(builder, quick) == changes(builder, searched)
            builder.apply(changes(builder, random.choice([edit, quick])))


def test_the_top_of_a_large_block_costs_what_its_top_does():
    block = world_with([row, col, height, "gray"] for row in range(5) for col in range(5) for height in range(400))
    found = block.trial(Budget(1_000)).run(read("(: select (call veryx top *))"))
    assert len(found.selection) == 25
