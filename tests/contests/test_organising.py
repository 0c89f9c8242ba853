from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.builders import PASSWORD, Person, unique
from tests.support.contests import BUILD_TOWER, Venue, assert_refused, planned
from tests.support.servers import eventually


def test_a_plan_that_cannot_work_is_refused_with_its_fault_and_leaves_nothing(venue):
    faults = [
        ([planned("target", 2, 1)], "must end after it opens"),
        ([planned("target", -2, -1)], "already have ended"),
        ([planned("target", target=None)], "needs a target"),
        ([planned("target", target=[])], "from 1 to 10,000 voxels"),
        ([planned("target", target=[[0, 0, 0, "reddish"]])], "not a colour"),
        ([planned("themed", closes=2)], "time for voting"),
        ([planned("themed", categories=["Ship", "ship"])], "twice"),
        ([planned("themed", scoring="judges")], "name at least one"),
        ([planned("language", requires=1)], "listed before it"),
        ([planned("target"), planned("language", requires=1)], "cannot open before “Target” closes"),
        ([], "at least 1"),
    ]
    path = f"/api/communities/{venue.community}/contests/"
    for rounds, fault in faults:
        response = venue.organiser.http.post(path, json=venue.plan(*rounds))
        assert response.status_code == 400
        assert fault in response.json()["message"]
    assert venue.builder("ada").http.post(path, json=venue.plan(planned("target"))).status_code == 403
    assert venue.organiser.get("/api/contests/", community=venue.community)["count"] == 0


def test_every_template_makes_a_contest(venue):
    for template in venue.organiser.get("/api/contest-templates/"):
        made = venue.organiser.post(f"/api/communities/{venue.community}/contests/", **template)
        assert {round["phase"] for round in made["rounds"]} == {"upcoming"}
        assert_refused(venue.organiser.http.post(f"/api/contests/{made['id']}/entrants/"), "permission_denied")
        assert venue.organiser.http.delete(f"/api/contests/{made['id']}/").is_success


def test_an_open_round_keeps_its_rules_but_can_be_given_more_time(venue, clock):
    contest = venue.holds(planned("target"))
    [ada] = contest.admits("ada")
    plan = venue.organiser.get(f"{contest.path}plan/")
    later = venue.plan(planned("target", ends=3))["rounds"][0]["ends_at"]

    def changes(by=venue.organiser, **fields):
        return by.http.put(f"{contest.path}plan/", json={**plan, "rounds": [{**plan["rounds"][0], **fields}]})

    clock.passes(hours=1)
    assert changes(by=ada).status_code == 403
    assert_refused(changes(word_limit=5), "round_begun", "word limit")
    assert_refused(changes(target=[[0, 0, 0, "red"]]), "round_begun", "target")
    assert_refused(venue.organiser.http.delete(contest.path), "contest_begun")
    assert changes(ends_at=later, prizes=["Cake"]).is_success
    clock.passes(minutes=90)
    contest.entered(ada, BUILD_TOWER)
    clock.passes(hours=1)
    assert contest.results(1, "prize") == [(1, ada.name, "Cake")]
    assert_refused(changes(ends_at=later, prizes=["Crumbs"]), "round_begun")
    assert_refused(changes(ends_at="2100-01-01T00:00Z", prizes=["Cake"]), "round_begun", "deadline")


def test_a_round_closes_once_though_the_service_was_down_at_its_deadline(venue, clock):
    contest = venue.holds(planned("target"))
    ada, ben = contest.admits("ada", "ben")
    clock.passes(hours=1)
    late, last_moment = contest.entry(ben), contest.entry(ada)
    late.does(BUILD_TOWER)
    [rule] = last_moment.teaches("post", BUILD_TOWER)
    last_moment.post(f"{last_moment.path}submissions/")
    clock.kill()
    clock.passes(hours=5)
    clock.start()

    # Nobody asks about the contest, so only the sweep can close it.
    eventually(lambda: [each["id"] for each in ben.rules()] == [rule["id"]])
    assert_refused(late.http.post(f"{late.path}submissions/"), "too_late")
    assert_refused(venue.builder("cy").http.post(f"{contest.path}entrants/"), "too_late")
    final = ben.get(f"{contest.path}rounds/1/standings/")
    assert [row["user"] for row in final["results"]] == [ada.name]
    clock.shell(
        f"from contests import schedule, tasks; round = Round.objects.get(contest={contest.id}); "
        "schedule._close(round); tasks.refresh_standings(round.pk)"
    )
    assert ben.get(f"{contest.path}rounds/1/standings/") == final


def test_disqualifying_recomputes_that_contest_alone_and_is_for_good(venue, clock):
    contest = venue.holds(planned("target", pass_rank=1), planned("themed", 3, 4, requires=1))
    other = venue.holds(planned("target"))
    cheat, honest = contest.admits("cheat", "honest")
    cheat.post(f"{other.path}entrants/")
    clock.passes(hours=1)
    spoiled = contest.entered(cheat, BUILD_TOWER)
    other.entered(cheat, BUILD_TOWER)
    contest.entered(honest, "noop", BUILD_TOWER)
    clock.passes(hours=2)
    assert contest.results(1, "passed") == [(1, cheat.name, True), (2, honest.name, False)]
    other.results()
    untouched = honest.get(f"{other.path}rounds/1/standings/")
    assert_refused(venue.builder("late").http.post(f"{contest.path}entrants/"), "too_late")
    enter = f"{contest.path}rounds/2/entries/"
    assert_refused(honest.http.post(enter, json={"category": "house"}), "permission_denied", "pass round 1")
    assert honest.http.post(f"{spoiled.path}disqualify/", json={"reason": "Rival"}).status_code == 403

    contest.disqualifies(cheat, "Copied")
    assert contest.standings(1, "passed") == [(1, honest.name, True)]
    assert honest.get(f"{other.path}rounds/1/standings/") == untouched
    assert honest.http.post(enter, json={"category": "house"}).is_success
    assert honest.http.get(spoiled.path).status_code == 404
    for path in (enter, f"{contest.path}entrants/"):
        assert_refused(cheat.http.post(path, json={"category": "house"}), "permission_denied", "Copied")


def test_a_contest_that_is_not_public_needs_an_account(venue):
    contest = venue.holds(planned("target"), public=False)
    with venue.server.client() as visitor:
        assert visitor.get(contest.path).status_code == 401
        assert visitor.get(f"{contest.path}results.csv").status_code == 401
    with pytest.raises(InvalidStatus), contest.watched():
        pass


def test_closing_a_community_hides_its_contests_until_the_organiser_shows_one_again(venue):
    contest = venue.holds(planned("target"), public=True)
    with closing((outsider := Person(venue.server, unique("cy"))).http), venue.server.client() as visitor:
        with contest.watched(outsider) as outsider_hears, contest.watched() as visitor_hears:
            venue.organiser.http.patch(f"/api/communities/{venue.community}/", json={"public": False})
            for hears in outsider_hears, visitor_hears:
                with pytest.raises(ConnectionClosed):
                    hears("standings")
        assert [http.get(f"{contest.path}results.csv").status_code for http in (outsider.http, visitor)] == [404, 401]

        plan = venue.organiser.get(f"{contest.path}plan/")
        venue.organiser.http.put(f"{contest.path}plan/", json={**plan, "public": True})
        assert visitor.get(f"{contest.path}results.csv").is_success


def test_a_deleted_account_leaves_its_place_without_its_name_or_work(venue, clock):
    contest = venue.holds(planned("target"))
    ada, ben = contest.admits("ada", "ben")
    clock.passes(hours=1)
    entry = contest.entered(ada, BUILD_TOWER)
    contest.entered(ben, "noop", BUILD_TOWER)
    clock.passes(hours=1)
    contest.results()

    assert BUILD_TOWER in ada.get("/api/me/export/")["contests"]["submissions"][0]["commands"]
    assert ada.http.post("/api/me/deletion/", json={"password": PASSWORD}).is_success
    assert contest.standings() == [(1, None), (2, ben.name)]
    assert ben.http.get(f"{entry.path}timelapse/").status_code == 404


def test_on_the_full_stack_racing_requests_give_one_entry_and_one_result(full_stack):
    with closing(Venue(full_stack.webs[0])) as venue, ThreadPoolExecutor(6) as pool:
        contest = venue.holds(planned("target"), planned("language"))
        ada, ben = contest.admits("ada", "ben")
        ben.teaches("post", BUILD_TOWER)

        def on_both_at_once(person, path, **body):
            headers = person.http.headers

            def post(web):
                with web.client() as http:
                    return http.post(path, json=body, headers={"Authorization": headers["Authorization"]})

            responses = list(pool.map(post, full_stack.webs * 3))
            assert all(response.is_success for response in responses)
            return {response.json()["id"] for response in responses if response.content}

        for number in (1, 2):
            on_both_at_once(venue.organiser, f"{contest.path}rounds/{number}/end-phase/", phase="upcoming")
        assert len(on_both_at_once(ada, f"{contest.path}rounds/1/entries/")) == 1
        entry = contest.entry(ada)
        with contest.watched(round=2) as hears:
            entry.does("post")
            assert eventually(lambda: hears("standings")["results"])[0]["user"] == ben.name
        assert len(on_both_at_once(ada, f"{entry.path}submissions/")) == 1
        for number in (1, 2):
            on_both_at_once(venue.organiser, f"{contest.path}rounds/{number}/end-phase/", phase="open")

        assert contest.results(1, "words") == [(1, ada.name, 1)]
        assert contest.results(2, "citations") == [(1, ben.name, 1)]
