import pytest

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits
from tests.support.programs import changes, world_with
from worlds.voxels.colours import NAMED
from worlds.voxels.domain import VOXELS


def test_changes_are_net_and_survive_json():
    world = world_with([[0, 0, 0, "red"], [0, 1, 0, "blue"]])
    made = changes(world, "(:s (: remove *) (: add red here) (: add green bot) (: select (call adj front)))")
    assert made.to_json() == {"filled": [[0, 0, -1, "green"]], "cleared": [[0, 1, 0]], "selected": [[-1, 0, 0]]}
    assert {VOXELS.changes_from_json(made.to_json())} == {made}
    assert changes(world, "(: add red top)") != changes(world, "(: add blue top)")


def test_builders_share_voxels_and_keep_their_own_selections():
    ada = world_with()
    ben = ada.with_selection([[0, 3, 0]])
    ben.apply(changes(ben, "(:s (: add red here) (: select (call adj top)))"))
    assert ada.to_json() == {"cells": [[0, 3, 0, "red"]], "selected": [[0, 0, 0]]}
    assert ben.selection_json() == [[0, 3, 1]]


def test_undo_leaves_what_another_builder_has_changed_since():
    ada = world_with()
    ben = ada.with_selection([[0, 0, 1]])
    tower = changes(ada, "(:loop (number 2) (: add red top))")
    inverse = ada.apply(tower)
    ben.apply(changes(ben, "(: add blue here)"))
    ada.apply(ada.undoing(tower, inverse))
    assert ada.to_json()["cells"] == [[0, 0, 1, "blue"]]


def test_undo_cannot_pass_the_limit_when_another_builder_has_used_the_room():
    ada = world_with([[0, 0, 0, "red"], [0, 1, 0, "red"]], limits=Limits(voxels=2))
    ben = ada.with_selection([[5, 5, 5]])
    clearing = changes(ada, "(: remove *)")
    inverse = ada.apply(clearing)
    ben.apply(changes(ben, "(: add blue here)"))
    with pytest.raises(Refusal, match="limit for one build is 2"):
        ada.undoing(clearing, inverse)


def test_merged_changes_do_what_their_parts_did():
    stepwise, at_once, made = world_with(), world_with(), []
    for formula in ["(: add red here)", "(: move left)", "(: add blue top)"]:
        made.append(changes(stepwise, formula))
        stepwise.apply(made[-1])
    at_once.apply(VOXELS.merged(made))
    assert at_once.to_json() == stepwise.to_json()


def test_there_are_148_named_colours():
    assert len(NAMED) == 148


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "Expected `object`"),
        ({"selected": []}, "`cells`"),
        ({"cells": [[0, 0, "red"]]}, r"cells\[0\]"),
        ({"cells": [[0, 0, 0.5, "red"]]}, "Expected `int`"),
        ({"cells": [[0, 0, 0, "<b>"]]}, "not a colour"),
        ({"cells": [[0, 0, 2048, "red"]]}, "2,047"),
        ({"cells": [], "selected": [[0, 10**30, 0]]}, "2,047"),
        ({"cells": [[0, 0, height, "red"] for height in range(3)]}, "too many voxels"),
    ],
)
def test_bad_json_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        VOXELS.world_from_json(data, Limits(voxels=2))
