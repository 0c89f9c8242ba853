import pytest

from tests.support.builders import refused
from tests.support.lessons import teach_palm_tree


def patterns(rules):
    return {rule["pattern"] for rule in rules}


def test_a_nested_definition_serves_someone_already_connected(ada, ben):
    assert not ben.says("add palm tree").understood

    teach_palm_tree(ada)
    ben.does("add palm tree")

    assert ben.cells() == ada.cells()
    assert ben.colours() == {"brown": 3, "green": 4}
    assert len(ben.says("add blue top 5 times").accept()["changes"]["filled"]) == 4 * 5
    assert ben.hears("taught")["phrase"] == "add brown top 3 times"


def test_a_phrase_generalises_over_values_and_over_actions(ada, ben):
    rules = ada.teaches("add red top times 3", "repeat 3 [add red top]")
    assert {"add C D times N", "A times N"} <= patterns(rules)

    ben.does("add blue left times 5")
    ben.says("select left times 2").accept(scope="plain")

    assert ben.colours() == {"blue": 5}
    assert ben.world["selected"] == [[0, 2, 0]]


def test_four_chair_legs(ada, ben):
    ada.teaches("put a chair leg", "repeat 3 [add brown; select top]")

    for way in ["left", "back", "right", "front"]:
        ben.says("put a chair leg").accept(scope="block")
        ben.does(f"repeat 3 select {way}")

    assert set(ben.cells()) == {(row, col, height) for row in (0, 3) for col in (0, 3) for height in range(3)}


def test_each_builder_gets_the_meaning_that_they_keep_choosing(ada, ben, server, join):
    ada.teaches("dab", "add red top")
    ada.teaches("dab", "add blue top")
    cy = join(server, "cy", ada.community)
    first, second = ben.says("dab").formulas[:2]

    for _ in range(4):
        ben.says("dab").accept(formula=second)
        cy.says("dab").accept(formula=first)

    assert ben.says("dab").formulas[0] == second
    assert cy.says("dab").formulas[0] == first


def test_rules_name_their_author_and_definition(ada, ben):
    ada.teaches("hop 2", "repeat 2 select top", "add red")
    ben.teaches("skip", "select left")

    [rule] = ben.rules(search="HOP N")
    assert (rule["author"], rule["status"]) == (ada.name, "shared")
    assert rule["definition"]["steps"] == ["repeat 2 select top", "add red"]
    assert patterns(ada.rules(author=ben.name)) == {"skip"}
    assert ben.says("hop 4").candidates[0]["rules"] == [{"id": rule["id"], "pattern": "hop N", "author": ada.name}]


def test_teaching_the_same_again_leaves_the_rule_with_its_first_author(ada, ben):
    rules = ada.teaches("skip", "select left")

    assert ben.teaches("skip", "select left") == rules
    assert len(ben.rules()) == len(rules)


def test_nothing_crosses_between_communities(ada, server, join):
    ada.teaches("skip", "select left")
    outsider = join(server, "outsider")

    assert not outsider.says("skip").understood
    assert outsider.rules() == outsider.news == []


def test_an_accept_cites_once_and_undo_or_cancel_takes_it_back(ada, ben):
    ada.teaches("dab", "add red top")
    ada.does("dab")
    assert (ada.citations(), ada.rules()[0]["own_uses"]) == (0, 1)

    ben.does("dab; dab")
    assert ada.citations() == 1
    ben.asks("undo")
    assert ada.citations() == 0
    ben.asks("redo")
    assert ada.citations() == 1

    ben.asks("define", utterance="smear")
    ben.does("dab")
    assert ada.citations() == 2
    ben.asks("cancel")
    assert ada.citations() == 1


def test_cancel_takes_back_only_the_innermost_definition(ada):
    ada.asks("define", utterance="house")
    ada.does("add red")
    ada.asks("define", utterance="roof")
    ada.does("add blue top", "add blue top")

    cancelled = ada.asks("cancel")

    assert cancelled["changes"]["cleared"] == [[0, 0, 1], [0, 0, 2]]
    assert cancelled["seat"]["definitions"] == [{"phrase": "house", "steps": ["add red"]}]
    assert ada.colours() == {"red": 1}


def test_an_undone_step_is_no_part_of_the_definition(ada, ben):
    ada.asks("define", utterance="house")
    ada.does("add red")
    ada.teaches("roof", "add blue top", "add blue top")
    assert len(ada.asks("undo")["changes"]["cleared"]) == 2
    ada.asks("finish")

    ben.does("house")
    assert ben.colours() == {"red": 1}
    assert ben.says("roof").understood


def test_the_last_steps_can_become_a_phrase_afterwards(ada, ben):
    ada.does("add green", "add red top", "add blue top")

    defining = ada.asks("define", utterance="flag", steps=2)
    assert defining["seat"]["definitions"] == [{"phrase": "flag", "steps": ["add red top", "add blue top"]}]
    assert ada.asks("finish")["seat"]["recent"] == ["add green", "add red top", "add blue top"]

    ben.does("flag")
    assert ben.colours() == {"red": 1, "blue": 1}


def test_proposed_rules_can_be_seen_and_dropped(ada):
    ada.asks("define", utterance="add red top times 3")
    ada.does("repeat 3 [add red top]")
    proposals = {proposal["pattern"]: proposal for proposal in ada.asks("propose")["proposals"]}
    assert proposals["add C D times N"]["program"].startswith("repeat")
    assert not any(proposal["exists"] for proposal in proposals.values())

    with refused("nothing_to_teach"):
        ada.asks("finish", drop=[proposal["key"] for proposal in proposals.values()])
    rules = ada.asks("finish", drop=[proposals["A times N"]["key"]])["rules"]

    assert patterns(rules) == set(proposals) - {"A times N"}
    assert not ada.says("select left times 2").understood


def test_an_empty_definition_is_refused_and_stays_open(ada):
    ada.asks("define", utterance="blob")
    with refused("empty_definition"):
        ada.asks("finish")
    assert ada.does("add red")["stack"] == ["blob"]


@pytest.mark.parametrize("kind", ["finish", "cancel", "propose"])
def test_there_must_be_a_definition_to_end(ada, kind):
    with refused("not_defining"):
        ada.asks(kind)


def test_completion_and_diagnosis_point_to_what_can_be_said(ada, ben):
    ada.teaches("red tower 3", "repeat 3 [add red top]")

    completions = ben.asks("complete", text="blue tow")["completions"]
    assert (completions[0]["pattern"], completions[0]["author"]) == ("C tower N", ada.name)
    assert "xyzzy" in ben.says("add red xyzzy plugh frobnicate").reply["diagnosis"]["unknown"]


def test_the_default_community_starts_with_its_phrasebook(server, join):
    newcomer = join(server, "newcomer", "voxels")

    [rule] = newcomer.says("left 3").candidates[0]["rules"]

    assert rule["author"] == "naturalize"
