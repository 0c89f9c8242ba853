from tests.support.community import blocks, configures, on_rule
from tests.support.credit import at
from tests.support.lessons import teach_palm_tree


def patterns(rules):
    return {rule["pattern"] for rule in rules}


def test_search_finds_words_in_any_order_and_values_in_slots(ada, ben):
    ada.teaches("red tower 3", "repeat 3 [add red; select top]")
    ben.teaches("Éclair (100%)", "add brown")

    assert "C tower N" in patterns(ben.rules(search="TOWER  blue"))
    assert patterns(ben.rules(search="blue")) == set()
    assert patterns(ben.rules(search="éCLAIR")) == patterns(ben.rules(search="(100%")) == {"éclair (100 %)"}
    assert patterns(ben.rules(search=".*")) == set()
    assert patterns(ben.rules(author=ben.name.upper())) == {"éclair (100 %)"}
    assert ben.http.get(at(ben, "rules/"), params={"builds_on": 10**30}).status_code == 400


def test_a_rule_shows_its_meaning_its_lineage_and_its_use(ada, ben):
    [palm] = teach_palm_tree(ada)["rules"]
    ben.does("add palm tree")
    ada.does("add palm tree")
    path = f"/api/rules/{palm['id']}/"

    rule = ben.get(path)
    assert (rule["citations"], rule["own_uses"], rule["people"], rule["rank"]) == (1, 1, 1, 1)
    assert rule["definition"]["steps"] == ["add brown trunk height 3", "go to top", "add leaves here"]
    assert {"add C trunk height N", "add leaves here"} <= patterns(rule["builds_on"])
    assert patterns(ben.rules(builds_on=rule["builds_on"][0]["id"])) == {"add palm tree"}

    preview = ben.get(path + "preview/")
    assert preview["before"]["cells"] == []
    assert preview["after"]["cells"] == ben.world["cells"]
    assert preview["program"].startswith("repeat 3 [add brown top]")
    bars = ben.get(path + "use/")["bars"]
    assert sum(bar["citations"] for bar in bars) == sum(bar["own_uses"] for bar in bars) == 1


def test_a_rule_that_builds_too_much_has_words_and_no_picture(ada):
    [rule] = ada.teaches("slab", "repeat 150 [{repeat 150 [add red; select left]}; select front]")

    preview = ada.get(f"/api/rules/{rule['id']}/preview/")

    assert preview["program"].startswith("repeat 150")
    assert preview["after"] is None


def test_an_unshared_rule_is_nowhere_to_be_seen(ada, ben, server, join):
    configures(ada, needs_approval=True)
    [rule] = ben.teaches("hush", "add red")
    ben.does("hush")
    cy = join(server, "cy", ada.community)

    assert patterns(ben.rules(status="usable")) == {"hush"}
    for route in "", "preview/", "use/":
        assert cy.http.get(f"/api/rules/{rule['id']}/{route}").status_code == 404
    for route in "rules/", "grammar/", "leaderboard/", "leaderboard/rules/csv/":
        text = cy.http.get(at(cy, route)).raise_for_status().text
        assert "hush" not in text
        assert ben.name not in text
    assert cy.get(at(cy, "citations/"))["rules"] == 0

    on_rule(ada, "approve", rule)
    assert patterns(cy.rules(status="usable")) == {"hush"}

    blocks(ada, [rule])
    reasons = [person.get(f"/api/rules/{rule['id']}/")["block_reason"] for person in (ada, ben, cy)]
    assert reasons == ["Rude.", "Rude.", None]
