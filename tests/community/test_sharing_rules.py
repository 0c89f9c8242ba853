from tests.support.community import blocks, configures, on_rule, queue, refusal


def test_a_withdrawn_rule_can_be_shared_again(ada, ben):
    [dot] = ben.teaches("dot", "add red")
    assert on_rule(ben, "withdraw", dot)["status"] == "withdrawn"
    assert not ada.says("dot").understood
    assert on_rule(ben, "share", dot)["status"] == "shared"
    assert ada.says("dot").understood


def test_a_rule_waits_for_approval_where_the_community_asks_for_it(ada, ben, cleo):
    configures(ada, needs_approval=True)
    [dot] = ben.teaches("dot", "add red")

    ben.does("dot")
    assert not cleo.says("dot").understood
    assert cleo.rules() == []
    assert [(rule["pattern"], rule["definition"]["steps"]) for rule in queue(ada, "pending")] == [("dot", ["add red"])]

    on_rule(ada, "approve", dot)
    assert cleo.hears("taught")["rules"] == [dot]
    assert cleo.says("dot").understood

    ada.teaches("spot", "add blue")
    assert cleo.says("spot").understood, "a moderator's own rules need no approval"


def test_a_rule_that_was_never_shared_stays_out_of_sight(ada, ben, cleo):
    configures(ada, needs_approval=True)
    [declined], [withdrawn], [blocked] = (ben.teaches(phrase, "add red") for phrase in ("one", "two", "three"))
    on_rule(ada, "decline", declined)
    on_rule(ben, "withdraw", withdrawn)
    blocks(ada, [blocked])

    assert cleo.rules() == []
    assert ben.says("one").understood
    assert refusal(ada.http.post(f"/api/rules/{declined['id']}/approve/")) == (404, "not_found")
    assert on_rule(ada, "restore", blocked)["status"] == "pending"
    assert not cleo.says("three").understood


def test_a_shared_rule_merges_into_an_equal_one(ada, ben, cleo):
    configures(ada, needs_approval=True)
    [bens], [cleos] = (builder.teaches("dot", "add red") for builder in (ben, cleo))
    on_rule(ada, "decline", cleos)
    on_rule(ada, "approve", bens)

    assert on_rule(cleo, "share", cleos) == {**bens, "status": "shared"}
    assert [candidate["rules"] for candidate in cleo.says("dot").candidates] == [[bens]]
    assert [rule["id"] for rule in ada.rules()] == [bens["id"]]
