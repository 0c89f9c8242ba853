from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.builders import Builder
from tests.support.lessons import teach_palm_tree
from tests.support.sharing import invites


@pytest.fixture
def ada(full_stack, join):
    return join(full_stack.webs[0], "ada")


@pytest.fixture
def ben(full_stack, join, ada):
    return join(full_stack.webs[1], "ben", ada.community)


def test_a_phrase_taught_on_one_process_works_on_another(ada, ben):
    assert not ben.says("add palm tree").understood

    teach_palm_tree(ada)
    ben.does("add palm tree")

    assert ben.hears("taught")["author"] == ada.name
    assert ben.cells() == ada.cells()
    assert ada.citations() == 1
    ben.asks("undo")
    assert (ben.cells(), ada.citations()) == ({}, 0)


def test_a_preview_is_good_on_another_process_and_only_once(full_stack, ada):
    tab = Builder(full_stack.webs[1], ada.name, ada.community, ada.token, ada.build)
    answer = ada.says("add red top")

    tab.asks("accept", preview=answer.candidates[0]["preview"])

    assert ada.hears("built")["changes"]["filled"] == [[0, 0, 1, "red"]]
    assert answer.accept()["changes"] is None
    assert ada.cells() == tab.cells() == {(0, 0, 1): "red"}


def test_builders_racing_in_one_build_lose_nothing_and_the_processes_agree(ada, ben):
    invites(ada, ben)
    ada.teaches("red dab left", "add red left")

    with ThreadPoolExecutor() as pool:
        racing = [pool.submit(ada.does, *["red dab left"] * 20), pool.submit(ben.does, *["blue dab right"] * 20)]
        for race in racing:
            race.result()

    assert ada.cells() == ben.cells()
    assert ada.colours() == {"red": 21, "blue": 20}
    assert ada.citations() == 20


def test_definitions_wait_for_a_dead_worker_and_are_then_induced_in_order(full_stack, ada, ben):
    ada.asks("define", utterance="post")
    ada.asks("define", utterance="hop 2")
    ada.does("repeat 2 add red top")
    full_stack.worker.kill()
    try:
        assert [ada.asks("finish")["type"] for _ in range(2)] == ["queued", "queued"]
    finally:
        full_stack.worker.start()

    assert [ben.hears("taught")["phrase"] for _ in range(2)] == ["hop 2", "post"]
    ben.does("post", "hop 3")
    assert ben.colours() == {"red": 5}
