from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.indexes import h_index
from tests.support.builders import PASSWORD, Builder, unique
from tests.support.community import blocks, member_path, on_rule
from tests.support.credit import at, csv_rows, figures_by_author, rows


def authors(builder, **parameters):
    return figures_by_author(rows(builder, "leaderboard/", **parameters))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 12)))
def test_the_h_index_is_the_largest_h_with_h_counts_of_h(counts):
    h = h_index(counts)
    assert sum(count >= h for count in counts) >= h
    assert sum(count > h for count in counts) <= h


def test_only_other_peoples_standing_accepts_earn(ada, ben):
    rules = ada.teaches("blob", "add red")
    ada.does("blob")
    assert authors(ben) == {ada.name: (0, 0, 0)}

    ben.does("blob; blob", "blob")
    assert authors(ben) == {ada.name: (1, 1, 2)}
    ben.asks("undo")
    assert authors(ben) == {ada.name: (1, 1, 1)}
    ben.asks("define", utterance="two blobs")
    ben.does("blob")
    ben.asks("cancel")
    assert authors(ben) == {ada.name: (1, 1, 1)}

    blocks(ada, rules)
    assert authors(ben) == {}
    assert rows(ben, "leaderboard/rules/") == []
    on_rule(ada, "restore", rules[0])
    assert authors(ben) == {ada.name: (1, 1, 1)}


def test_a_spare_account_buys_an_h_index_but_no_reach_and_is_flagged(server, join, ada, ben):
    spare = join(server, "spare", ada.community)
    for phrase, colour in ("blob", "red"), ("dab", "blue"), ("dot", "green"):
        ben.teaches(phrase, f"add {colour}")
    spare.does(*["blob; dab; dot"] * 3)
    ada.teaches("hop", "select top")
    ada.teaches("skip", "select left")
    ben.does("hop; skip")
    spare.does("hop; skip")

    assert authors(ada) == {ben.name: (3, 1, 9), ada.name: (2, 2, 4)}
    assert list(authors(ada, sort="reach_index")) == [ada.name, ben.name]
    assert [row["rank"] for row in rows(ada, "leaderboard/", user=ada.name.upper())] == [2]
    assert [row["rank"] for row in rows(ada, "leaderboard/rules/")] == [1, 1, 1, 4, 4]
    assert rows(ada, "flagged-authors/") == [
        {"user": ben.name, "citations": 9, "share": 1, "citers": [{"user": spare.name, "citations": 9}]}
    ]
    assert ben.http.get(at(ben, "flagged-authors/")).status_code == 403


def test_a_banned_accounts_citations_count_for_nobody_until_the_ban_is_lifted(server, join, ada, ben):
    spare, gone = (join(server, name, ada.community) for name in ("spare", "gone"))
    [rule] = ben.teaches("blob", "add red")
    spare.does("blob", "blob")
    gone.does("blob")
    gone.post("/api/me/deletion/", password=PASSWORD)
    ban = member_path(spare, "ban/")

    def figures():
        shown = ada.get(f"/api/rules/{rule['id']}/")
        charted = sum(bar["citations"] for bar in ada.get(f"/api/rules/{rule['id']}/use/")["bars"])
        assert authors(ada)[ben.name][2] == shown["citations"] == charted
        return charted, shown["people"]

    ada.post(f"/api/communities/{ada.founds()}/members/{spare.name}/ban/", reason="Elsewhere.")
    assert figures() == (3, 1)
    ada.post(ban, reason="A spare account.")
    assert figures() == (1, 0)
    ada.http.delete(ban).raise_for_status()
    assert figures() == (3, 1)
    ada.post(ban, reason="A spare account.")
    spare.post("/api/me/deletion/", password=PASSWORD)
    assert figures() == (1, 0)


def test_a_period_holds_only_its_own_citations(ada, ben):
    ada.teaches("blob", "add red")
    ben.does("blob")
    middle = datetime.now(UTC)
    ben.does("blob", "blob")

    assert authors(ada, before=middle.isoformat()) == {ada.name: (1, 1, 1)}
    assert authors(ada, since=middle.isoformat()) == {ada.name: (1, 1, 2)}
    assert authors(ada, since=(middle + timedelta(days=2)).date().isoformat()) == {}
    for wrong in {"since": "Tuesday"}, {"since": "2027-02-01", "before": "2027-01-01"}, {"sort": "luck"}:
        assert ada.http.get(at(ada, "leaderboard/"), params=wrong).json()["code"] == "invalid"


def test_the_starter_phrasebook_is_cited_and_on_no_leaderboard(server, join):
    builder = join(server, "cy", "voxels")
    [used] = builder.says("up").candidates[0]["rules"]
    builder.does("up")

    rule = builder.get(f"/api/rules/{used['id']}/")
    assert rule["citations"] > 0
    assert rule["rank"] is None
    assert rule["author"] not in authors(builder)
    assert rule["author"] not in {row["author"] for row in rows(builder, "leaderboard/rules/")}
    builder.teaches(unique("quux"), "add red")
    uncited = [row for row in rows(builder, "rules/", sort="citations") if not row["citations"]]
    assert uncited[0]["author"] != rule["author"] == uncited[-1]["author"]


def test_names_and_phrases_stay_text_in_csv(server, ada):
    name = unique("+sum")
    author = Builder(server, name, ada.community)
    author.teaches("=1+1", "add red")
    author.teaches('<img src=x onerror="a,b">', "add blue")
    author.leaves()
    ada.does("=1+1", "=1+1", '<img src=x onerror="a,b">')

    assert [row["user"] for row in csv_rows(ada, "leaderboard/csv/")] == [f"'{name}"]
    formula, markup = rows(ada, "leaderboard/rules/")
    assert formula["pattern"].startswith("=")
    assert [row["pattern"] for row in csv_rows(ada, "leaderboard/rules/csv/")] == [
        f"'{formula['pattern']}",
        markup["pattern"],
    ]
