import pytest

from tests.support.builders import refused
from tests.support.community import (
    appoints,
    assert_disconnected,
    audit_log,
    blocks,
    member_path,
    on_rule,
    queue,
    refusal,
)
from tests.support.servers import eventually

TOWER = ("red tower 3", "repeat 3 [add red top; select top]")


def ways_to_meet_the_tower(builder):
    return {
        "candidates": builder.says("blue tower 2").understood,
        "guesses": any(candidate["rules"] for candidate in builder.says("blue towr 2").candidates),
        "completions": any("tower" in each["text"] for each in builder.asks("complete", text="red to")["completions"]),
    }


def credit(builder, author):
    board = builder.get(f"/api/communities/{builder.community}/leaderboard/")["results"]
    return sum(row["citations"] for row in board if row["user"] == author.name)


@pytest.fixture(params=["embedded", "full stack"])
def servers(request):
    """Where the moderator is, and where the builders are."""
    if request.param == "embedded":
        return [request.getfixturevalue("server")] * 2
    return request.getfixturevalue("full_stack").webs


def test_a_block_reaches_every_process_and_restoring_undoes_it(servers, join):
    ada = join(servers[0], "ada")
    ben, cleo = (join(servers[1], name, ada.community) for name in ("ben", "cleo"))
    rules = ben.teaches(*TOWER)
    cleo.does("blue tower 5")
    world, earned = cleo.world, credit(cleo, ben)
    assert earned > 0
    assert all(ways_to_meet_the_tower(cleo).values())
    offered_before = cleo.says("green tower 2")

    blocks(ada, rules)

    with refused("rule_unavailable"):
        offered_before.accept()
    for builder in ada, ben, cleo:
        assert not any(ways_to_meet_the_tower(builder).values())
    assert cleo.world == world
    assert credit(cleo, ben) == 0
    assert ben.teaches(*TOWER) == ada.teaches(*TOWER) == []
    assert not any(ways_to_meet_the_tower(cleo).values())

    for rule in rules:
        assert on_rule(ada, "restore", rule)["status"] == "shared"

    assert all(ways_to_meet_the_tower(cleo).values())
    assert credit(cleo, ben) == earned


def test_a_ban_closes_sockets_in_that_community_only(servers, join):
    ada = join(servers[0], "ada")
    ben = join(servers[1], "ben", ada.community)
    elsewhere = ben.founds()
    ben.teaches(*TOWER)

    ada.post(member_path(ben, "ban/"), reason="Spam.", block_rules=True)

    assert_disconnected(ben)
    assert "Spam." in ben.http.get(f"/api/communities/{ada.community}/").json()["message"]
    assert ben.get(f"/api/communities/{elsewhere}/")["role"] == "owner"
    assert not ada.says("red tower 3").understood

    ada.http.delete(member_path(ben, "ban/"))
    ada.post(member_path(ben, "restore-rules/"))

    ben.connects()
    assert ben.colours() == {"red": 3}
    assert ben.says("red tower 3").understood


def test_dependants_are_shown_and_go_and_come_back_with_the_rule(ada, ben, cleo):
    [dot] = ben.teaches("dot", "add red")
    [pair] = cleo.teaches("pair", "dot", "select left")
    [quad] = ben.teaches("quad", "pair", "select front")
    cleo.teaches("blob", "add blue")
    related = ada.get(f"/api/rules/{dot['id']}/block/")
    assert [rule["id"] for rule in related["dependants"]] == [pair["id"], quad["id"]]

    def understood():
        return {phrase for phrase in ("dot", "pair", "quad", "blob") if ada.says(phrase).understood}

    blocks(ada, [dot])
    assert understood() == {"pair", "quad", "blob"}
    blocks(ada, [quad])
    on_rule(ada, "restore", dot)
    on_rule(ada, "block", dot, reason="All of it.", dependants=True)
    assert understood() == {"blob"}
    on_rule(ada, "restore", dot, reason="A mistake.")
    assert understood() == {"dot", "pair", "blob"}, "a rule that was blocked on its own account stays blocked"
    assert [(entry["action"], entry["subject"], entry["reason"]) for entry in audit_log(ada)[:2]] == [
        ("restore_rule", "dot, and 1 more", "A mistake."),
        ("block_rule", "dot, and 1 more", "All of it."),
    ]


def test_blocking_twice_leaves_one_audit_entry(ada, ben):
    rules = ben.teaches("dot", "add red")
    blocks(ada, rules * 2)
    assert len(audit_log(ada)) == 1
    assert [rule["block_reason"] for rule in queue(ada, "blocked")] == ["Rude."]


def test_an_author_cannot_get_round_a_block(ada, ben):
    [first] = ben.teaches("dot", "add red")
    on_rule(ben, "withdraw", first)
    [second] = ben.teaches("dot", "add red")
    blocks(ada, [second])

    for verb, rule in [("share", first), ("share", second), ("withdraw", second)]:
        assert refusal(ben.http.post(f"/api/rules/{rule['id']}/{verb}/")) == (400, "rule_blocked")
    assert not ben.says("dot").understood


def test_restoring_all_of_an_authors_rules_gives_each_its_old_status(ada, ben):
    [kept], [withdrawn], [rude] = (ben.teaches(phrase, "add red") for phrase in ("dot", "spot", "rude"))
    on_rule(ben, "withdraw", withdrawn)
    blocks(ada, [rude])

    assert ada.post(member_path(ben, "block-rules/"), reason="Spam.") == {"rules": 2}
    assert {rule["status"] for rule in ada.rules()} == {"blocked"}
    assert ada.post(member_path(ben, "restore-rules/")) == {"rules": 2}

    statuses = {rule["id"]: rule["status"] for rule in ada.rules()}
    assert statuses == {kept["id"]: "shared", withdrawn["id"]: "withdrawn", rude["id"]: "blocked"}


def test_a_moderator_can_ban_only_those_below_them(ada, ben, cleo):
    appoints(ada, ben, "moderator")
    appoints(ada, cleo, "moderator")
    for target in ada, ben, cleo:
        assert ben.http.post(member_path(target, "ban/"), json={"reason": "Coup."}).status_code == 403
    ada.post(member_path(ben, "ban/"), reason="Coup.")
    ada.http.delete(member_path(ben, "ban/"))
    assert ben.get(f"/api/communities/{ada.community}/")["role"] == "builder"


def test_the_most_reported_rule_heads_the_queue_until_it_is_dealt_with(ada, ben, cleo):
    [dot], [spot] = (ada.teaches(phrase, "add red") for phrase in ("dot", "spot"))
    for reporter, rule in [(ben, dot), (ben, dot), (ben, dot), (ben, spot), (cleo, spot)]:
        on_rule(reporter, "report", rule, reason="Rude.")
    assert [(rule["pattern"], len(rule["reports"])) for rule in queue(ada, "reported")] == [("spot", 2), ("dot", 1)]

    on_rule(ada, "keep", dot)
    blocks(ada, [spot])
    assert queue(ada, "reported") == []


def test_the_queue_finds_rules_that_are_offered_and_never_accepted(ada, ben):
    for phrase in "junk", "useful", "typed on":
        ada.teaches(phrase, "add red")
    for _ in range(10):
        for phrase in "junk", "useful":
            ben.says(phrase)
            ben.asks("reject")
    for _ in range(10):
        ben.says("typed on", draft=True)
    ben.does("useful")
    ben.leaves()

    assert [(rule["pattern"], rule["offers"]) for rule in eventually(lambda: queue(ada, "ignored"))] == [("junk", 10)]


def test_a_reported_gallery_item_can_be_hidden_and_shown_again(ada, ben, cleo):
    ben.does("add red")
    published = ben.http.put(f"/api/builds/{ben.build}/publication/", json={"title": "Rude"}).json()
    item = f"/api/gallery/{published['item']['key']}/"

    def queued():
        items = ada.get(f"/api/communities/{ada.community}/gallery-queue/")["results"]
        return [(each["hidden"], len(each["reports"])) for each in items]

    cleo.post(f"{item}report/", reason="Rude.")
    assert queued() == [(False, 1)]
    assert [report["reason"] for report in cleo.get("/api/me/export/")["reports_of_items"]] == ["Rude."]
    ada.post(f"{item}hide/", reason="Rude.")
    assert (queued(), cleo.http.get(item).status_code) == ([(True, 0)], 404)
    ada.post(f"{item}keep/")
    assert (queued(), cleo.http.get(item).status_code) == ([], 200)
