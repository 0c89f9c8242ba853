"""Publishing, links, likes and remixes, as their users and as strangers meet them."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.builders import PASSWORD
from tests.support.community import configures
from tests.support.sharing import befriend, publishes


@pytest.fixture
def visitor(server):
    with server.client() as http:
        yield http


def statuses(http, key):
    return {http.get(f"/api/gallery/{key}/{part}").status_code for part in ("", "world/", "thumbnail/", "timelapse/")}


def titles(http, community, **filters):
    listing = http.get("/api/gallery/", params={"community": community, **filters}).json()
    return [item["title"] for item in listing["results"]]


def test_a_visitor_sees_the_build_as_it_was_published(ada, visitor):
    ada.does("add red", "add red top")
    key = publishes(ada, "Post", timelapse=True)["key"]
    ada.does("add blue left")

    item = visitor.get(f"/api/gallery/{key}/").json()
    assert (item["title"], item["author"], item["size"], item["remix_of"]) == ("Post", ada.name, 2, None)
    assert visitor.get(f"/api/gallery/{key}/world/").json()["cells"] == [[0, 0, 0, "red"], [0, 0, 1, "red"]]
    frames = visitor.get(f"/api/gallery/{key}/timelapse/").json()["frames"]
    assert [frame["words"] for frame in frames] == ["add red", "add red top"]
    thumbnail = visitor.get(f"/api/gallery/{key}/thumbnail/", headers={"Accept": "image/*"})
    red, green, blue, _ = Image.open(BytesIO(thumbnail.content)).getpixel((200, 200))
    assert red > 3 * max(green, blue)
    assert titles(visitor, ada.community) == ["Post"]

    again = publishes(ada, "Signpost", timelapse=False)
    assert (again["key"], again["size"]) == (key, 3)
    assert visitor.get(f"/api/gallery/{key}/timelapse/").status_code == 404


def test_a_link_works_until_the_build_is_taken_down_or_deleted(ada, visitor):
    ada.does("add red")
    for undoing in (f"/api/builds/{ada.build}/publication/", f"/api/builds/{ada.build}/"):
        publishes(ada, listed=False, timelapse=True)
        key = publishes(ada, "Renamed, and still not listed")["key"]
        assert statuses(visitor, key) == {200}
        assert titles(visitor, ada.community) == []

        assert ada.http.delete(undoing).status_code == 204
        assert statuses(visitor, key) == {404}


def test_a_links_page_describes_it_to_chat_apps_unless_it_is_private(ada, visitor):
    ada.does("add red")
    link = "/gallery/" + publishes(ada, '"><img src=x>')["key"]
    assert '<meta property="og:title" content="&quot;&gt;&lt;img src=x&gt;">' in visitor.get(link).text

    configures(ada, public=False)
    assert "og:title" not in visitor.get(link).text


def test_only_an_owner_publishes_and_only_something(ada, ben):
    path = f"/api/builds/{ada.build}/publication/"
    assert ada.http.put(path, json={"title": "Air"}).json()["code"] == "nothing_built"
    ada.does("add red")
    assert ben.http.put(path, json={"title": "Mine"}).status_code == 404
    assert ada.get(path) == {"item": None}


def test_each_person_likes_once_and_the_most_liked_come_first(ada, ben, visitor):
    for builder in (ada, ben):
        builder.does("add red")
    like = f"/api/gallery/{publishes(ada, 'Older')['key']}/like/"
    publishes(ben, "Newer")

    assert visitor.put(like).status_code == 401
    assert ada.http.put(like).json()["code"] == "own_item"
    assert [ben.http.put(like).json()["likes"] for _ in range(2)] == [1, 1]
    assert titles(visitor, ada.community) == ["Newer", "Older"]
    assert titles(visitor, ada.community, order="liked") == ["Older", "Newer"]
    assert titles(visitor, ada.community, search="OLD", author=ada.name) == ["Older"]

    ben.http.delete(like)
    assert [(item["likes"], item["liked"]) for item in ben.get("/api/gallery/", author=ada.name)["results"]] == [
        (0, False)
    ]


def test_a_remix_is_a_copy_whose_credit_outlasts_the_original(ada, ben):
    ada.does("add red")
    key = publishes(ada, "Dot")["key"]
    ben.build = ben.post(f"/api/gallery/{key}/remixes/")["id"]
    ben.connects()
    ben.does("add blue top")

    assert (ada.colours(), ben.colours()) == ({"red": 1}, {"red": 1, "blue": 1})
    assert publishes(ben)["remix_of"] == {"author": ada.name, "key": key, "title": "Dot"}

    nameless = {"author": ada.name, "key": None, "title": None}
    publishes(ada, "Dot", listed=False)
    assert publishes(ben)["remix_of"] == nameless
    ada.http.delete(f"/api/builds/{ada.build}/")
    assert publishes(ben)["remix_of"] == nameless
    assert ben.colours() == {"red": 1, "blue": 1}


def test_nothing_leaves_a_community_that_is_by_invitation(ada, ben, visitor, server, join):
    outsider = join(server, "cy")
    befriend(ada, outsider)
    ada.does("add red")
    key = publishes(ada, "Secret", timelapse=True)["key"]

    configures(ada, public=False)

    for http in (visitor, outsider.http):
        assert (statuses(http, key), titles(http, ada.community)) == ({404}, [])
    assert outsider.http.post(f"/api/gallery/{key}/remixes/").status_code == 404
    assert outsider.http.put(f"/api/gallery/{key}/like/").status_code == 404
    invitation = ada.http.post(f"/api/builds/{ada.build}/builders/", json={"username": outsider.name})
    assert invitation.json()["code"] == "not_a_member"
    assert (statuses(ben.http, key), titles(ben.http, ada.community)) == ({200}, ["Secret"])


def test_its_author_cannot_undo_a_moderators_hiding(ada, ben, visitor):
    ben.does("add red")
    key = publishes(ben, "Rude", timelapse=True)["key"]

    ada.post(f"/api/gallery/{key}/hide/", reason="Rude.")

    assert ben.http.delete(f"/api/builds/{ben.build}/publication/").json()["code"] == "hidden"
    assert ben.http.post(f"/api/gallery/{key}/remixes/").json()["code"] == "hidden"
    assert publishes(ben, "Polite", timelapse=True)["hidden"]
    assert (statuses(visitor, key), titles(visitor, ada.community)) == ({404}, [])
    assert statuses(ada.http, key) == statuses(ben.http, key) == {200}


def test_a_deleted_account_takes_its_items_and_likes_and_leaves_the_remixes(ada, ben, visitor):
    ben.does("add red")
    original = publishes(ben, "Dot")["key"]
    ada.build = ada.post(f"/api/gallery/{original}/remixes/")["id"]
    copy = publishes(ada, "Another dot")["key"]
    ben.http.put(f"/api/gallery/{copy}/like/")
    own = ben.get("/api/me/export/")
    assert ([item["key"] for item in own["gallery_items"]], [like["item"] for like in own["likes"]]) == (
        [original],
        [copy],
    )

    ben.post("/api/me/deletion/", password=PASSWORD)

    left = visitor.get(f"/api/gallery/{copy}/").json()
    assert (left["likes"], left["remix_of"]) == (0, {"author": None, "key": None, "title": None})
    assert (statuses(visitor, original), ada.colours()) == ({404}, {"red": 1})


def test_a_calendar_is_neither_published_nor_shared(ada, server, join):
    planner = join(server, "cy", "calendar")
    befriend(planner, ada)
    path = f"/api/builds/{planner.build}/"

    assert planner.http.put(f"{path}publication/", json={"title": "My week"}).json()["code"] == "private_world"
    assert planner.http.post(f"{path}builders/", json={"username": ada.name}).json()["code"] == "private_world"
