import gzip
import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.engine.adoption import adopted
from grammar.engine.entries import RuleAdded
from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from tests.support.community import appoints, blocks, configures, refusal
from tests.support.credit import at, imports, rows, uploads
from tests.support.lessons import teach_palm_tree
from worlds.voxels.domain import VOXELS

ADD_RED = "(: add red here)"


def exported(builder):
    return builder.http.get(at(builder, "grammar/")).raise_for_status().content


def grammar(*rules, **definition):
    listed = [{"id": id, "pattern": pattern, "meaning": meaning} for id, (pattern, meaning) in enumerate(rules)]
    definitions = [{"phrase": "blob", "rules": listed, **definition}]
    header = {"format": "naturalize-grammar", "version": 1, "world": "voxels", "community": "afar"}
    return json.dumps({**header, "definitions": definitions}).encode()


def test_a_grammar_works_in_another_community_and_says_where_it_came_from(server, join, ada, ben):
    [palm] = teach_palm_tree(ada)["rules"]
    blocks(ada, ada.teaches("rude", "add pink"))
    ben.does("add palm tree")
    cy = join(server, "cy")

    job = imports(cy, "grammar", exported(ben))
    cy.does("add palm tree")

    assert (job["status"], job["rules"], job["skipped"]) == ("done", len(ada.rules(status="shared")), {})
    assert cy.cells() == ben.cells()
    assert not cy.says("rude").understood
    original = ada.get(f"/api/rules/{palm['id']}/")
    copy = cy.get(f"/api/rules/{cy.rules(search='palm')[0]['id']}/")
    assert copy["author"] == f"{ada.name}~{job['id']}"
    assert (copy["origin"]["taught_in"], copy["origin"]["imported_by"]) == (ada.community, cy.name)
    assert (copy["created_at"], copy["definition"]["steps"]) == (
        original["created_at"],
        original["definition"]["steps"],
    )
    assert [rule["pattern"] for rule in copy["builds_on"]] == [rule["pattern"] for rule in original["builds_on"]]
    assert {each["taught_in"] for each in json.loads(exported(cy))["definitions"]} == {ada.community}


def test_a_file_cannot_forge_credit(ada, ben):
    file = json.loads(grammar((["blob"], ADD_RED), author=ben.name, taught_at="2999-01-01T00:00:00Z"))
    file["definitions"][0]["rules"][0]["citations"] = 1000

    job = imports(ada, "grammar", b"\xef\xbb\xbf" + json.dumps(file, indent=1).replace("\n", "\r\n").encode())

    assert [(row["user"], row["citations"]) for row in rows(ada, "leaderboard/")] == [(f"{ben.name}~{job['id']}", 0)]
    assert ada.rules()[0]["created_at"] == job["created_at"]
    sign_up = ada.http.post(
        "/api/accounts/", json={"username": f"{ben.name}~{job['id'] + 1}", "password": "a" * 9 + "z"}
    )
    assert list(sign_up.json()["fields"]) == ["username"]


def test_unsound_known_and_blocked_rules_are_left_out_and_counted(ada):
    ada.teaches("blob", "add red")
    blocks(ada, ada.teaches("rude", "add red"))
    file = grammar(
        (["blob"], ADD_RED),
        (["rude"], ADD_RED),
        (["add", "C"], "(: remove)"),
        (["A"], "(:s $0 $0)"),
        (["Two Words"], ADD_RED),
        (["x", "PROGRAM"], "$0"),
        (["hole"], "(: add $3 here)"),
        (["set"], "this"),
        (["open"], "(: add"),
        (["deep"], "(:blk " * 5000 + ADD_RED + ")" * 5000),
        (["fine", "C"], "(: add $0 here)"),
        (["fine", "C"], "(: add $0 here)"),
    )

    job = imports(ada, "grammar", gzip.compress(file))

    assert job["skipped"] == {
        **dict.fromkeys(["already_known", "blocked_here", "core_phrase", "too_deep", "repeated"], 1),
        **dict.fromkeys(["bad_pattern", "bad_formula"], 3),
    }
    assert [rule["pattern"] for rule in ada.rules(status="shared")] == ["fine C", "blob"]
    assert ada.says("fine blue").formulas[0] == "(: add blue here)"


def test_a_wrong_file_is_refused_at_once_with_its_cause(ada):
    good = grammar((["blob"], ADD_RED))
    for data, code, cause in [
        (good[:-9], "bad_grammar", "Invalid JSON"),
        (b"[" * 100_000, "bad_grammar", "Invalid JSON"),
        (good.replace(b'"version": 1', b'"version": 2'), "bad_grammar", "version"),
        (good.replace(b"blob", rb"bl\u0000ob"), "bad_grammar", "definitions.0.phrase"),
        (good.replace(b"voxels", b"chess"), "wrong_world", "chess"),
        (gzip.compress(good)[:-12], "bad_file", "cut short"),
        (gzip.compress(b" " * 1_000_000) * 101, "too_large", "100,000,000"),
    ]:
        response = uploads(ada, "grammar", data)
        assert refusal(response) == (400, code)
        assert cause in response.json()["message"]
    assert rows(ada, "imports/") == []


def test_importing_takes_an_organiser_or_where_rules_need_approval_a_moderator(ada, ben):
    file = grammar((["blob"], ADD_RED))
    assert uploads(ben, "grammar", file).status_code == 403
    appoints(ada, ben, "organiser")
    assert imports(ben, "grammar", file)["rules"] == 1
    configures(ada, needs_approval=True)
    assert uploads(ben, "grammar", file).status_code == 403


WORDS = "$0 $1 $9 $ $x red top here this * add select : :s :loop :blk call adj number 3 not or"
ATOMS = st.sampled_from(WORDS.split())
MEANINGS = st.recursive(ATOMS, lambda inner: st.lists(inner, max_size=4).map(lambda parts: f"({' '.join(parts)})"))
SOUND_MEANINGS = st.sampled_from([ADD_RED, "$0", "(:loop $0 $1)", "(: add $0 $1)", "(: select $0)", "(:s $0 $0)"])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"ACDNSRV;[]{", "blob", "add", "3", "", "é"]), max_size=4), MEANINGS | SOUND_MEANINGS)
def test_any_rule_is_refused_or_can_be_parsed_with(pattern, meaning):
    language = Language(VOXELS, Limits())
    with suppress(Refusal):
        proposal = adopted(language, tuple(pattern), meaning)
        language.apply(RuleAdded(1, proposal.pattern, proposal.meaning, None, proposal.example))
        answer = language.ask(Speaker(1), proposal.example, VOXELS.empty_world(language.limits))
        assert not any(reading.core for reading in answer.readings)
