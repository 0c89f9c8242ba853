import json

import pytest

from credit.leaderboards import FLAGGED_FROM_CITATIONS
from tests.support.builders import Person, unique
from tests.support.community import on_rule
from tests.support.credit import at, imports, log_line, rows, uploads
from tests.support.servers import eventually


@pytest.fixture
def ada(server, join):
    return join(server, "ada", Person(server, unique("founder")).founds("calendar"))


def test_nobodys_words_are_kept_or_shown_and_only_shared_rules_appear(server, join, ada, ben):
    ada.says("ring the oncologist about zebra")
    ada.teaches("secret errand", 'create a meeting this evening in "zebra"')
    shared, _kept_private = ada.teaches('jot "zebra"', 'create a meeting this evening in "zebra"')
    on_rule(ada, "share", shared)
    ben.does('jot "lunch"')
    eventually(lambda: ben.get(at(ben, "usage/"))["total"]["utterances"] == 4)

    assert [row["user"] for row in rows(ben, "usage/people/")] == [ben.name]
    assert ben.get(at(ben, "usage/"), user=ada.name)["total"]["utterances"] == 0
    assert ada.get("/api/me/export/")["phrases_not_understood"] == []
    assert [rule["id"] for rule in ben.rules()] == [shared["id"]]
    assert ben.rules(search="zebra") == []
    pages = [at(ben, route) for route in ("rules/", "grammar/", "leaderboard/rules/", "usage/undefined/")]
    for path in pages + [f"/api/rules/{shared['id']}/{part}" for part in ("", "preview/", "use/")]:
        text = ben.http.get(path).raise_for_status().text
        assert "zebra" not in text
        assert "secret" not in text

    cy = join(server, "cy")
    cy.community = cy.founds("calendar")
    assert imports(cy, "grammar", json.dumps(ben.get(at(ben, "grammar/"))).encode())["rules"] == 1
    assert uploads(cy, "log", log_line("u1", "q", "add")).json()["code"] == "private_world"


def test_a_moderator_is_not_told_who_uses_a_phrase(server, join):
    moderator = Person(server, unique("founder"))
    moderator.community = moderator.founds("calendar")
    ada, ben = (join(server, name, moderator.community) for name in ("ada", "ben"))
    [shared] = ada.teaches("secret errand", "create a meeting this evening")
    on_rule(ada, "share", shared)
    ben.does(*["secret errand"] * FLAGGED_FROM_CITATIONS)

    assert rows(moderator, "leaderboard/")[0]["citations"] == FLAGGED_FROM_CITATIONS
    assert rows(moderator, "flagged-authors/") == []


def test_each_worlds_starter_phrases_have_previews_and_survive_export(server, join):
    for world in "voxels", "calendar":
        cy = join(server, "cy", world)
        for rule in cy.rules(author="naturalize")[::10]:
            assert cy.says(cy.get(f"/api/rules/{rule['id']}/preview/")["example"], draft=True).understood
        file = cy.get(at(cy, "grammar/"))
        file["definitions"] = [each for each in file["definitions"] if each["author"] is None][::5]
        cy.community = cy.founds(world)

        job = imports(cy, "grammar", json.dumps(file).encode())

        assert (job["rules"], job["skipped"]) == (sum(len(each["rules"]) for each in file["definitions"]), {})
        assert job["rules"] > 20
        assert rows(cy, "leaderboard/") == []
