from tests.support.contests import BUILD_TOWER, planned
from tests.support.servers import eventually

FIGURES = ("h_index", "reach", "citations")


def test_only_admitted_entrants_use_within_the_round_counts_and_only_so_often(venue, clock):
    contest = venue.holds(planned("target"), planned("language", 3, 4, requires=1))
    ada, ben, failed = contest.admits("ada", "ben", "failed")
    outsider = venue.builder("outsider")
    ada.teaches("dot", "add red top")
    ada.teaches("hop", "select left")
    failed.teaches("skip", "select right")
    clock.passes(hours=1)
    for person in (ada, ben):
        contest.entered(person, BUILD_TOWER)
    clock.passes(hours=1)
    contest.results(1)
    ben.does("hop")
    clock.passes(hours=1)
    assert contest.phase(2) == "open"

    for person in (ada, failed, outsider):
        person.does("dot", "hop")
    with contest.watched(round=2) as hears:
        ben.does("skip", *["dot"] * 5, "hop")
        eventually(lambda: [row["citations"] for row in hears("standings")["results"]] == [4])
        ben.asks("undo")
        eventually(lambda: [row["citations"] for row in hears("standings")["results"]] == [3])
    ben.asks("redo")
    ben.does("hop")
    clock.passes(hours=1)
    ben.asks("undo")
    ben.asks("undo")
    assert contest.results(2, *FIGURES) == [(1, ada.name, 2, 1, 5)]

    ben.does("hop", "hop")
    contest.disqualifies(failed)
    assert contest.standings(2, *FIGURES) == [(1, ada.name, 2, 1, 5)]


def test_ranking_by_reach_favours_many_users_over_many_uses(venue, clock):
    contest = venue.holds(planned("language", use_cap=None), planned("language", rank_by="reach"))
    ada, ben, fan, cy = contest.admits("ada", "ben", "fan", "cy")
    for author, phrases in ((ada, ["aa", "ab", "ac"]), (ben, ["ba", "bb"])):
        for phrase in phrases:
            author.teaches(phrase, "select top")
    clock.passes(hours=1)
    fan.does(*["aa; ab; ac"] * 4, "ba; bb")
    cy.does("ba; bb")
    clock.passes(hours=1)

    assert contest.results(1, *FIGURES) == [(1, ada.name, 3, 1, 12), (2, ben.name, 2, 2, 4)]
    assert contest.results(2, *FIGURES) == [(1, ben.name, 2, 2, 4), (2, ada.name, 3, 1, 9)]
    contest.disqualifies(fan)
    assert contest.standings(1, *FIGURES) == [(1, ben.name, 1, 1, 2)]
