from tests.support.community import blocks
from tests.support.credit import at, rows
from tests.support.servers import eventually


def totals(builder, utterances, **parameters):
    """Once so many have been written."""

    def written():
        total = builder.get(at(builder, "usage/"), **parameters)["total"]
        return total["utterances"] >= utterances and total

    total = eventually(written)
    return [total[kind] for kind in ("core", "taught", "guessed", "not_understood")]


def wanted(builder):
    return [tuple(each.values()) for each in builder.get(at(builder, "usage/undefined/"))["phrases"]]


def types(builder, text):
    return [builder.says(text[:length], draft=True) for length in range(1, len(text) + 1)][-1]


def test_keystrokes_count_only_when_the_builder_commits_to_them(ada):
    types(ada, "my password")
    types(ada, "add red").accept()
    types(ada, "add rde").accept()
    types(ada, "zigzag")
    ada.teaches("zigzag", "select left")
    types(ada, "zigzag").accept()
    types(ada, "add blue")
    ada.asks("reject")

    assert totals(ada, 6) == [3, 1, 1, 1]
    assert wanted(ada) == [("add rde", 1, 1)]


def test_a_plain_query_counts_once_whatever_follows_it(ada, ben):
    ada.does("add red", "add red")
    ada.says("zigzag")
    ada.says("zigzag", count=10)
    ada.asks("define", utterance="zigzag")
    ben.says("add blue")

    assert totals(ada, 4) == [3, 0, 0, 1]
    assert totals(ada, 1, user=ben.name) == [1, 0, 0, 0]
    people = rows(ben, "usage/people/")
    assert [(row["user"], row["utterances"]) for row in people] == [(ada.name, 3), (ben.name, 1)]
    assert people[0]["expressiveness"] == len("(: add red here)") / 2


def test_a_phrase_is_wanted_until_it_is_taught_and_builders_see_only_those_that_others_said_too(ada, ben):
    ada.says("Build  a SPIRE 3")
    ben.says("build a spire 3")
    ben.says("something rude")
    totals(ada, 3)

    assert wanted(ada) == [("build a spire 3", 2, 2), ("something rude", 1, 1)]
    assert wanted(ben) == [("build a spire 3", 2, 2)]
    assert "something rude" in ben.http.get("/api/me/export/").text

    ada.teaches("build a spire 5", "repeat 5 [add red top]")
    assert wanted(ben) == []


def test_a_blocked_phrase_is_not_wanted(ada, ben):
    blocks(ada, ben.teaches("rude red word", "add red"))
    for builder in (ada, ben):
        assert not builder.says("rude blue word").understood
        builder.says("zigzag")
    totals(ada, 5)

    assert wanted(ben) == [("zigzag", 2, 2)]
