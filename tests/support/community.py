"""What people do to each other and to each other's rules."""

import pytest
from websockets.exceptions import ConnectionClosed

ACCESS_LOST = 4403


def on_rule(person, verb, rule, **body):
    return person.post(f"/api/rules/{rule['id']}/{verb}/", **body)


def blocks(moderator, rules):
    for rule in rules:
        on_rule(moderator, "block", rule, reason="Rude.")


def member_path(builder, action=""):
    return f"/api/communities/{builder.community}/members/{builder.name}/{action}"


def appoints(owner, builder, role):
    owner.http.put(member_path(builder), json={"role": role}).raise_for_status()


def configures(owner, **settings):
    owner.http.patch(f"/api/communities/{owner.community}/", json=settings).raise_for_status()


def queue(moderator, concern):
    return moderator.get(f"/api/communities/{moderator.community}/queue/", concern=concern)["results"]


def audit_log(moderator):
    return moderator.get(f"/api/communities/{moderator.community}/audit-log/")["results"]


def assert_disconnected(builder):
    """The server closes the socket without being asked anything."""

    def listen():
        while True:
            builder.receives(seconds=30)

    with pytest.raises(ConnectionClosed) as closed:
        listen()
    assert closed.value.rcvd.code == ACCESS_LOST


def refusal(response):
    return response.status_code, response.json()["code"]
