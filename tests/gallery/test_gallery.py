"""Publishing, links, likes and remixes, as their users and as strangers meet them."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.sharing import publishes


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
    red, green, blue, _ = Image.open(BytesIO(visitor.get(f"/api/gallery/{key}/thumbnail/").content)).getpixel(
        (200, 200)
    )
    assert red > 3 * max(green, blue)
    assert titles(visitor, ada.community) == ["Post"]

    again = publishes(ada, "Signpost")
    assert (again["key"], again["size"]) == (key, 3)
    assert visitor.get(f"/api/gallery/{key}/timelapse/").status_code == 404


def test_a_link_works_until_the_build_is_taken_down_or_deleted(ada, visitor):
    ada.does("add red")
    for undoing in (f"/api/builds/{ada.build}/publication/", f"/api/builds/{ada.build}/"):
        key = publishes(ada, listed=False, timelapse=True)["key"]
        assert statuses(visitor, key) == {200}
        assert titles(visitor, ada.community) == []

        assert ada.http.delete(undoing).status_code == 204
        assert statuses(visitor, key) == {404}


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
