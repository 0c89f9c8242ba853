from dataclasses import replace

import pytest

from accounts.services import sign_up
from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from naturalize.demo.players import Player
from worlds.communities import found_community
from worlds.live import LiveBuild
from worlds.models import Build
from worlds.services import create_build
from worlds.tasks import write_checkpoints


@pytest.mark.django_db(transaction=True)
def test_a_build_opens_whole_after_a_limit_is_lowered_but_cannot_grow(settings):
    ada = sign_up("ada", "a password")
    community = found_community(slug="ours", name="Ours", world="voxels", starter=False, founder=ada)
    Player(ada, create_build(community, owner=ada, name="Post"), lambda: None).says("repeat 9 add red top")
    Build.objects.update(bytes_until_checkpoint=-1)
    write_checkpoints()
    settings.LIMITS = replace(settings.LIMITS, voxels=5, coordinate=4)

    live = LiveBuild(build := Build.objects.get(checkpoint__version=1))
    with live.current(build):
        world = live.world_of(ada.pk)
    assert len(world.to_json()["cells"]) == 9
    with pytest.raises(Refusal, match="limit for one build is 5"):
        world.trial(settings.LIMITS.budget()).run(read("(: add blue left)"))
