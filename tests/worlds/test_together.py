"""Friends in one build."""

from tests.support.builders import PASSWORD
from tests.support.community import assert_disconnected, refusal
from tests.support.sharing import befriend, frames_of, invites


def seats(build, username=""):
    return f"/api/builds/{build}/builders/{username}{username and '/'}"


def test_each_has_their_own_selection_and_undo(ada, ben):
    invites(ada, ben)

    ada.does("select left", "add red; add red top")
    ben.does("select left; add blue; select back")
    ada.asks("undo")

    assert ada.cells() == ben.cells() == {(0, 1, 0): "blue"}
    assert (ada.world["selected"], ben.world["selected"]) == ([[0, 1, 0]], [[1, 1, 0]])
    assert ada.hears("built")["by"] == ben.name
    assert [frame["words"] for frame in frames_of(ben)][-1] == "undo add red; add red top"


def test_only_the_owner_invites_and_only_friends(ada, ben, server, join):
    cy = join(server, "cy", ada.community)
    ada.post("/api/me/friends/", username=cy.name)
    for stranger in (cy.name, "nobody-at-all", ada.name):
        assert refusal(ada.http.post(seats(ada.build), json={"username": stranger})) == (400, "not_a_friend")

    invites(ada, ben)
    ada.post(seats(ada.build), username=ben.name.upper())
    befriend(ben, cy)
    assert ben.get(seats(ada.build)) == [{"username": ada.name}, {"username": ben.name}]
    for answer in (
        ben.http.post(seats(ada.build), json={"username": cy.name}),
        ben.http.delete(seats(ada.build, ada.name)),
        ben.http.delete(f"/api/builds/{ada.build}/"),
        ben.http.put(f"/api/builds/{ada.build}/publication/", json={"title": "Mine"}),
    ):
        assert answer.status_code == 403
    assert refusal(ada.http.delete(seats(ada.build, ada.name))) == (400, "owner_stays")


def test_a_guest_who_leaves_or_is_removed_is_shut_out_and_their_work_stays(ada, ben):
    for remover in (ben, ada):
        invites(ada, ben)
        ben.does("add red top")

        assert remover.http.delete(seats(ada.build, ben.name)).status_code == 204

        assert_disconnected(ben)
        assert ben.http.get(f"/api/builds/{ada.build}/").status_code == 404
    assert ada.colours() == {"red": 2}


def test_a_guests_deleted_account_leaves_the_build_whole(ada, ben):
    invites(ada, ben)
    ada.does("add red")
    ben.does("select left; add blue")
    assert [step["words"] for step in ben.get("/api/me/export/")["steps"]] == ["select left; add blue"]

    ben.post("/api/me/deletion/", password=PASSWORD)

    assert [frame["by"] for frame in frames_of(ada)] == [ada.name, None]
    ada.asks("undo")
    assert ada.cells() == {(0, 1, 0): "blue"}


def test_an_owners_deleted_account_leaves_a_shared_build_to_the_guest_who_worked_on_it(ada, ben, server, join):
    owner = join(server, "cy", ada.community)
    invites(owner, ada)
    invites(owner, ben)
    owner.does("add red")
    ben.does("add blue top")
    [exported] = owner.get("/api/me/export/")["builds"]
    assert exported["world"]["cells"] == owner.world["cells"]

    owner.post("/api/me/deletion/", password=PASSWORD)

    assert (ben.world["owner"], ben.colours()) == (ben.name, {"red": 1, "blue": 1})


def test_a_build_that_no_guest_worked_on_goes_with_its_owner(ada, ben):
    invites(ben, ada)
    ben.does("add red")

    ben.post("/api/me/deletion/", password=PASSWORD)

    assert_disconnected(ada)
    assert ada.http.get(f"/api/builds/{ben.build}/").status_code == 404
