import json
from contextlib import suppress
from random import Random

import pytest

from accounts.services import sign_up
from grammar.engine.errors import Refusal
from tests.support.builders import Refused
from tests.support.programs import world_with
from tests.support.sharing import frames_of, invites
from worlds import timelapse
from worlds.communities import found_community
from worlds.files import lay_over
from worlds.services import create_build
from worlds.voxels.domain import VOXELS


def played(frames):
    world = world_with()
    for frame in frames:
        world.apply(VOXELS.changes_from_json(frame["changes"]))
    return world.to_json()["cells"]


def test_what_was_taken_back_is_left_out(ada):
    assert frames_of(ada) == []
    ada.does("add red", "add blue top", "select left")
    for kind in ("undo", "undo", "redo"):
        ada.asks(kind)
    ada.asks("define", utterance="mistake")
    ada.does("add pink", "add pink left")
    ada.asks("cancel")

    assert [frame["words"] for frame in frames_of(ada)] == ["add red", "add blue top"]


def test_the_frames_give_the_world_however_two_builders_cross(ada, ben):
    invites(ada, ben)
    random = Random(8)
    for _ in range(80):
        builder = random.choice([ada, ben])
        choice = random.choice(["undo", "undo", "redo", "add red", "add blue", "add gold top", "remove", "move top"])
        if choice in ("undo", "redo"):
            with suppress(Refused):
                builder.asks(choice)
        else:
            builder.does(choice)

    assert played(frames_of(ada)) == ada.world["cells"] != []


@pytest.mark.django_db(transaction=True)
def test_a_long_history_has_fewer_frames_and_a_huge_one_is_refused(monkeypatch, settings):
    user = sign_up("ada", "a password")
    community = found_community(slug="long", name="Long", world="voxels", starter=False, founder=user)
    build = create_build(community, owner=user, name="Mine")
    cells = [[0, col, 0, "red"] for col in range(7)]
    for cell in cells:
        lay_over(build, world_with([cell]), user_id=user.pk, words=f"col {cell[1]}")
    monkeypatch.setattr(timelapse, "MOST_FRAMES", 3)

    frames = json.loads(timelapse.timelapse_response(build, until=7).content)["frames"]

    assert ([frame["words"] for frame in frames], played(frames)) == (["col 2", "col 5", "col 6"], cells)
    settings.TIMELAPSE_BYTES = 100
    with pytest.raises(Refusal, match="100 bytes"):
        timelapse.timelapse_response(build, until=7)
