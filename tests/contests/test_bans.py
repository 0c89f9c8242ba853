from tests.support.builders import PASSWORD
from tests.support.community import member_path
from tests.support.contests import BUILD_TOWER, planned
from tests.support.servers import eventually


def bans(venue, person):
    venue.organiser.post(member_path(person, "ban/"), reason="Spam.")


def lifts_ban(venue, person):
    venue.organiser.http.delete(member_path(person, "ban/")).raise_for_status()


def test_a_ban_takes_an_entrant_out_for_as_long_as_it_lasts(venue, clock):
    contest = venue.holds(planned("target"))
    ada, ben = contest.admits("ada", "ben")
    clock.passes(hours=1)
    contest.entered(ada, BUILD_TOWER)
    contest.entered(ben, "noop", BUILD_TOWER)
    eventually(lambda: len(contest.standings()) == 2)

    bans(venue, ada)
    eventually(lambda: contest.standings() == [(1, ben.name)])
    you = ada.get(contest.path)["you"]
    assert not you["joined"]
    assert "banned" in you["bar_to_joining"]
    assert [each["banned"] for each in venue.organiser.get(f"{contest.path}entrants/")["results"]] == [True, False]

    lifts_ban(venue, ada)
    eventually(lambda: contest.standings() == [(1, ada.name), (2, ben.name)])
    assert ada.get(contest.path)["you"]["joined"]


def test_a_result_goes_by_the_bans_at_its_close(venue, clock):
    contest = venue.holds(planned("themed"))
    ada, ben, troll, gone, idle = contest.admits("ada", "ben", "troll", "gone", "idle")
    clock.passes(hours=1)
    ada_house, ben_house, _ = (contest.entered(each, "add red", category="house") for each in (ada, ben, troll))
    clock.passes(hours=1)
    for voter, entry in (ben, ada_house), (troll, ben_house), (gone, ben_house):
        voter.http.put(f"{entry.path}vote/").raise_for_status()
    bans(venue, troll), bans(venue, gone)
    gone.post("/api/me/deletion/", password=PASSWORD)
    assert ada.get(f"{contest.path}rounds/1/ballot/")["count"] == 2
    clock.passes(hours=1)
    final = contest.results(1, "votes")
    assert final == [(1, ada.name, 1), (2, ben.name, 0)]

    lifts_ban(venue, troll), bans(venue, ben)
    contest.disqualifies(idle)
    assert contest.standings(1, "votes") == final


def test_what_a_banned_entrant_taught_is_not_shared_at_the_close(venue, clock):
    contest = venue.holds(planned("target"))
    troll, ada = contest.admits("troll", "ada")
    clock.passes(hours=1)
    contest.entry(troll).teaches("rude", "add red")
    contest.entry(ada).teaches("kind", "add blue")
    bans(venue, troll)
    clock.passes(hours=1)

    eventually(lambda: "kind" in [rule["pattern"] for rule in ada.rules(status="shared")])
    assert [rule["pattern"] for rule in ada.rules()] == ["kind"]
