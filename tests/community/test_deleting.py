from contextlib import closing

import pytest

from accounts.services import sign_up
from credit.transfer.dissolving import delete_community
from naturalize.demo.players import Player
from tests.support import calendars
from tests.support.builders import Person, unique
from tests.support.community import appoints, assert_disconnected, make_superuser, refusal
from tests.support.contests import BUILD_TOWER, Venue, planned
from tests.support.credit import imports, log_line
from worlds.communities import found_community
from worlds.live import world_json
from worlds.models import Build
from worlds.services import create_build
from worlds.tasks import write_checkpoints


def deletes(person, community, confirm=None):
    return person.http.post(f"/api/communities/{community}/deletion/", json={"confirm": confirm or community})


def test_it_takes_an_owner_who_types_the_address(ada, ben):
    appoints(ada, ben, "moderator")
    assert deletes(ben, ada.community).status_code == 403
    assert refusal(deletes(ada, ada.community, "yes")) == (400, "not_confirmed")
    ben.does("add red")


def test_the_sites_own_communities_stay(server, join):
    admin = join(server, "admin", "voxels")
    make_superuser(admin)
    assert refusal(deletes(admin, "voxels")) == (400, "permanent")


def test_everything_goes_but_peoples_builds(full_stack):
    with closing(Venue(full_stack.webs[0])) as venue:
        owner = venue.builder(venue.organiser.name, venue.organiser.token)
        contest = venue.holds(planned("target"))
        [ben] = contest.admits("ben")
        owner.post(f"{contest.path}rounds/1/end-phase/", phase="upcoming")
        entry = contest.entered(ben, BUILD_TOWER)
        ben.teaches("dot", "add red")
        owner.does("dot")
        ben.asks("define", utterance="unfinished")
        ben.does("add blue top")
        item = ben.http.put(f"/api/builds/{ben.build}/publication/", json={"title": "Ours alone"}).json()["item"]
        stand_in = f"/api/users/ada~{imports(owner, 'log', log_line('ada', 'q', 'add red'))['id']}/"
        assert ben.http.get(stand_in).is_success
        cells = ben.cells()

        assert deletes(owner, venue.community, f" {venue.community.upper()} ").status_code == 204

        for builder in owner, ben, entry:
            assert_disconnected(builder)
        for path in f"/api/communities/{venue.community}/", contest.path, f"/api/gallery/{item['key']}/", stand_in:
            assert ben.http.get(path).status_code == 404
        moved = ben.get("/api/builds/")["results"]
        assert [build["community"] for build in moved] == ["voxels", "voxels"]
        assert owner.http.get(f"/api/builds/{moved[0]['id']}/").status_code == 404
        again = venue.builder(ben.name, ben.token, moved[0]["id"])
        assert (again.cells(), again.state["stack"]) == (cells, [])
        assert not again.says("dot").understood
        again.asks("undo")
        assert again.colours() == {"red": 1}


def test_a_calendar_outlives_its_community(server, join):
    with closing((owner := Person(server, unique("ada"))).http):
        ben = join(server, "ben", owner.founds("calendar"))
        calendars.imports(ben, calendars.ics("SUMMARY:gym|DTSTART:20200309T100000"))
        deletes(owner, ben.community).raise_for_status()

    [moved] = ben.get("/api/builds/")["results"]
    assert moved["community"] == "calendar"
    assert "SUMMARY:gym" in ben.http.get(f"/api/builds/{moved['id']}/export/ics/").text


@pytest.mark.django_db(transaction=True)
def test_a_build_moves_with_its_checkpoint():
    ada = sign_up("ada", "a password")
    _, ours = (found_community(slug=s, name=s, world="voxels", starter=False, founder=ada) for s in ("voxels", "ours"))
    player = Player(ada, create_build(ours, owner=ada, name="Post"), lambda: None)
    player.says("add red")
    Build.objects.update(bytes_until_checkpoint=-1)
    write_checkpoints()
    player.says("add blue top")

    delete_community(ours, owner=ada, confirm="ours")

    moved = ada.builds.get()
    assert moved.checkpoint.version == 1
    assert world_json(moved, ada.pk)["cells"] == [[0, 0, 0, "red"], [0, 0, 1, "blue"]]
