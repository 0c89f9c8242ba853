from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.builders import Builder, refused


def another_tab(builder):
    return Builder(builder.server, builder.name, builder.community, builder.token, builder.build)


def test_a_query_previews_and_only_an_accept_changes_the_world(ada):
    assert ada.state["world"] == {"cells": [], "selected": [[0, 0, 0]]}
    answer = ada.says("add red top")
    changes = {"filled": [[0, 0, 1, "red"]], "cleared": [], "selected": [[0, 0, 0]]}

    assert answer.candidates[0]["changes"] == changes
    assert answer.candidates[0]["program"] == "add red top"
    assert ada.asks("reject")["type"] == "rejected"
    assert ada.cells() == {}

    assert answer.accept()["changes"] == changes
    assert ada.cells() == {(0, 0, 1): "red"}


def test_undo_and_redo_walk_the_history(ada):
    ada.does("add red", "add blue", "select left")
    worlds = [ada.world]
    for _ in range(3):
        last = ada.asks("undo")
        worlds.append(ada.world)

    assert [world["cells"] for world in worlds[1:]] == [[[0, 0, 0, "blue"]], [[0, 0, 0, "red"]], []]
    assert last["seat"] == {"definitions": [], "recent": [], "can_undo": False, "can_redo": True}
    with refused("nothing_to_undo"):
        ada.asks("undo")

    ada.asks("redo")
    ada.asks("redo")
    ada.asks("undo")
    assert ada.colours() == {"red": 1}
    ada.does("add green top")
    with refused("nothing_to_redo"):
        ada.asks("redo")


def test_a_preview_accepted_twice_is_applied_once(ada):
    answer = ada.says("add red top")
    answer.accept()

    assert answer.accept()["changes"] is None
    assert ada.colours() == {"red": 1}


def test_a_preview_accepted_from_many_sockets_at_once_is_applied_once(ada):
    preview = ada.says("add red top").candidates[0]["preview"]
    tabs = [another_tab(ada) for _ in range(4)]

    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda tab: tab.asks("accept", preview=preview), tabs))

    assert sum(reply["changes"] is not None for reply in replies) == 1
    assert ada.colours() == {"red": 1}


def test_an_old_preview_is_good_while_it_would_make_the_same_changes(ada):
    on_top, to_the_left = ada.says("add red top"), ada.says("add red left")
    ada.does("add blue top")
    ada.connects()

    to_the_left.accept()
    with refused("stale_preview"):
        on_top.accept()
    assert ada.cells() == {(0, 0, 1): "blue", (0, 1, 0): "red"}


def test_a_preview_is_good_only_for_its_builder_and_build(ada, ben):
    preview = ada.says("add red").candidates[0]["preview"]
    adas_other_build = Builder(ada.server, ada.name, ada.community, ada.token)

    for builder, token in [(ben, preview), (adas_other_build, preview), (ada, "x" + preview), (ada, "é:é")]:
        with refused("bad_preview"):
            builder.asks("accept", preview=token)


def test_a_second_tab_follows_along(ada):
    tab = another_tab(ada)

    ada.asks("define", utterance="blob")
    assert tab.hears("seat")["stack"] == ["blob"]
    ada.does("add red")
    built = tab.hears("built")

    assert (built["changes"]["filled"], built["own"], built["words"]) == ([[0, 0, 0, "red"]], True, "add red")
    assert ada.news == []


def test_nobody_can_read_or_change_anothers_build(ada, ben):
    path = f"/api/builds/{ada.build}/"

    for response in ben.http.get(path), ben.http.patch(path, json={"name": "Mine"}), ben.http.delete(path):
        assert response.status_code == 404
    assert [build["id"] for build in ben.get("/api/builds/")["results"]] == [ben.build]
    ben.build = ada.build
    with pytest.raises(InvalidStatus, match="403"):
        ben.connects()


def test_builds_are_listed_renamed_and_deleted(ada):
    path = f"/api/builds/{ada.build}/"
    ada.does("add red")

    assert ada.http.patch(path, json={"name": "Tower"}).json()["name"] == "Tower"
    assert [build["name"] for build in ada.get("/api/builds/", community=ada.community)["results"]] == ["Tower"]
    assert ada.get("/api/builds/", community="voxels")["count"] == 0

    assert ada.http.delete(path).status_code == 204
    assert ada.http.get(path).status_code == 404
    with pytest.raises(ConnectionClosed, match="4403"):
        ada.receives()


def test_a_community_needs_a_free_slug_and_a_known_world(ada):
    taken = ada.http.post("/api/communities/", json={"slug": "voxels", "name": "Again", "world": "voxels"})
    unknown = ada.http.post("/api/communities/", json={"slug": "chess", "name": "Chess", "world": "chess"})

    assert (taken.status_code, taken.json()["code"]) == (400, "slug_taken")
    assert (unknown.status_code, list(unknown.json()["fields"])) == (400, ["world"])
