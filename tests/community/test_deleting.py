from contextlib import closing

from tests.support import calendars
from tests.support.builders import Person, unique
from tests.support.community import appoints, assert_disconnected, make_superuser, refusal
from tests.support.contests import BUILD_TOWER, Venue, planned
from tests.support.credit import imports, log_line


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
