from tests.support.contests import assert_refused, hands_in, planned


def votes(person, entry):
    return person.http.put(f"{entry.path}vote/")


def test_one_vote_a_category_none_for_oneself_and_no_names_until_the_close(venue, clock):
    contest = venue.holds(planned("themed", categories=["house", "Bridge"], prizes=["Gold", "Silver", "Bronze"]))
    people = ada, ben, cy = contest.admits("ada", "ben", "cy")
    onlooker = venue.builder("onlooker")
    clock.passes(hours=1)
    ada_house, ben_house, cy_house = (contest.entered(each, "add red", category="house") for each in people)
    ben_bridge = contest.entered(ben, "add blue", category=" bridge")
    assert votes(ben, ada_house).status_code == 404
    clock.passes(hours=1)

    for path in (f"{contest.path}rounds/1/ballot/", f"{contest.path}rounds/1/standings/", ada_house.path):
        assert ada.name not in ben.http.get(path).text + venue.organiser.http.get(path).text
    assert ada.name not in ben.http.get(f"{ada_house.path}timelapse/").text
    assert ben.http.get(f"{ada_house.path}picture/").content.startswith(b"\x89PNG")
    assert_refused(votes(ada, ada_house), "own_entry")
    assert_refused(votes(onlooker, ada_house), "permission_denied", "entrants")
    assert_refused(ada_house.http.post(f"{ada_house.path}submissions/"), "too_late")
    for voter, entry in [(ada, cy_house), (ada, ben_house), (ada, ben_house), (ada, ben_bridge), (ben, ada_house)]:
        assert votes(voter, entry).is_success
    votes(cy, ada_house)
    cy.http.delete(f"{ada_house.path}vote/")
    clock.passes(hours=1)
    assert_refused(votes(cy, ada_house), "too_late")

    assert contest.results(1, "category", "votes", "prize") == [
        (1, ada.name, "house", 1, "Gold"),
        (1, ben.name, "house", 1, "Gold"),
        (3, cy.name, "house", 0, ""),
        (1, ben.name, "Bridge", 1, "Gold"),
    ]
    assert ben.get(ada_house.path)["user"] == ada.name


def test_each_viewer_has_a_steady_order_of_their_own(venue, clock):
    themes = list("abcdefghi")
    contest = venue.holds(planned("themed", categories=themes))
    ada, ben = contest.admits("ada", "ben")
    clock.passes(hours=1)
    for theme in themes:
        contest.entered(ada, "add red", category=theme)
    clock.passes(hours=1)
    first, again, other = (
        [entry["category"] for entry in each.get(f"{contest.path}rounds/1/ballot/")["results"]]
        for each in (ada, ada, ben)
    )
    assert first == again
    assert sorted(first) == sorted(other) == themes
    assert len({tuple(order) for order in (first, other, themes)}) == 3


def test_judges_and_an_open_vote_decide_together_on_the_latest_submission(venue, clock):
    judge, onlooker = venue.builder("judge"), venue.builder("onlooker")
    contest = venue.holds(planned("themed", scoring="both", open_vote=True), judges=[judge.name.upper()])
    ada, ben = contest.admits("ada", "ben")
    assert_refused(judge.http.post(f"{contest.path}entrants/"), "permission_denied", "Judges")
    clock.passes(hours=1)
    plain, fine = (contest.entered(each, "add red", category="house") for each in (ada, ben))
    fine.does("add blue top")
    hands_in(fine)
    fine.does("add green top")
    clock.passes(hours=1)

    assert len(judge.get(f"{fine.path}timelapse/")["frames"]) == 2
    assert votes(onlooker, plain).is_success
    for entry, value in [(plain, 9), (plain, 2), (fine, 10)]:
        assert judge.http.put(f"{entry.path}mark/", json={"value": value}).is_success
    assert_refused(judge.http.put(f"{fine.path}mark/", json={"value": 11}), "invalid")
    assert_refused(ada.http.put(f"{plain.path}mark/", json={"value": 10}), "permission_denied")
    clock.passes(hours=1)
    assert contest.results(1, "points", "mean_mark") == [(1, ada.name, 60, 2), (2, ben.name, 50, 10)]
