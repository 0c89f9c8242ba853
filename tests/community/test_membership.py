import pytest

from tests.support.builders import Person, unique
from tests.support.community import appoints, assert_disconnected, configures, member_path, refusal


@pytest.fixture
def dan(server):
    """In no community."""
    person = Person(server, unique("dan"))
    yield person
    person.http.close()


def can_enter(person, community):
    return person.http.get(f"/api/communities/{community}/").is_success


def test_nothing_crosses_between_communities(server, join, ada, ben):
    [dot] = ada.teaches("dot", "add red")
    appoints(ada, ben, "moderator")
    eve = join(server, "eve")

    assert not eve.says("dot").understood
    assert eve.asks("complete", text="do")["completions"] == []
    assert eve.rules() == []
    assert ben.get(f"/api/communities/{eve.community}/")["role"] == "builder"
    [own_dot] = eve.teaches("dot", "add red")
    assert own_dot["id"] != dot["id"]


def test_an_invitation_admits_its_receiver_once(ada, dan):
    configures(ada, public=False)
    path = f"/api/communities/{ada.community}/"
    assert refusal(dan.http.post(f"{path}join/")) == (404, "not_found")

    ada.post(f"{path}invitations/", username=f" @{dan.name.upper()} ")
    assert [each["community"] for each in dan.get("/api/me/community-invitations/")["results"]] == [ada.community]
    assert not can_enter(dan, ada.community)
    assert dan.post(f"{path}join/")["joined"]
    assert can_enter(dan, ada.community)

    dan.http.delete(f"{path}members/{dan.name}/")
    assert dan.http.post(f"{path}join/").status_code == 404


def test_only_the_current_link_admits_and_never_the_banned(ada, ben, dan):
    configures(ada, public=False)
    path = f"/api/communities/{ada.community}/"
    old, new = (ada.post(f"{path}invitation-link/")["code"] for _ in range(2))
    ada.post(member_path(ben, "ban/"), reason="Spam.")

    assert dan.http.post(f"{path}join/", json={"code": old}).status_code == 404
    assert ben.http.post(f"{path}join/", json={"code": new}).status_code == 403
    assert ben.http.delete(member_path(ben)).status_code == 403, "leaving would clear the ban"
    dan.post(f"{path}join/", code=new)
    assert [each["username"] for each in dan.get(f"{path}members/")["results"]] == [ada.name, dan.name]


def test_builders_stay_when_a_community_closes_until_they_are_removed(ada, ben):
    configures(ada, public=False)
    ben.does("add red")
    ada.http.delete(member_path(ben))
    assert_disconnected(ben)
    assert not can_enter(ben, ada.community)


def test_the_last_owner_must_hand_over_before_stepping_down(ada, ben):
    assert refusal(ada.http.delete(member_path(ada))) == (400, "last_owner")
    assert refusal(ada.http.put(member_path(ada), json={"role": "builder"})) == (400, "last_owner")
    appoints(ada, ben, "owner")
    appoints(ada, ada, "moderator")
    assert ada.http.put(member_path(ada), json={"role": "owner"}).status_code == 403


def test_lifting_a_ban_makes_a_member_only_of_someone_who_was_one(ada, ben, dan):
    configures(ada, public=False)
    for person in ben, dan, dan:
        ada.post(f"/api/communities/{ada.community}/members/{person.name}/ban/", reason="Spam.")
    for person in ben, dan:
        ada.http.delete(f"/api/communities/{ada.community}/members/{person.name}/ban/").raise_for_status()

    assert [can_enter(person, ada.community) for person in (ben, dan)] == [True, False]
    assert ada.get(f"/api/communities/{ada.community}/members/")["count"] == 2
