"""What people do to each other and to each other's rules."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.builders import PASSWORD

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


def edit_database(server, statement, *values):
    """Behind an embedded server's back."""
    with closing(sqlite3.connect(server.folder / "naturalize.sqlite3", timeout=30)) as database, database:
        assert database.execute(statement, values).rowcount


def make_superuser(person):
    """Saves starting a process for `createsuperuser`."""
    edit_database(
        person.server, "UPDATE accounts_user SET is_superuser = 1, is_staff = 1 WHERE username = ?", person.name
    )


def log_in(browser, name, password=PASSWORD):
    """Has an HTTP client hold a login cookie, and send its CSRF token as the web app does."""
    browser.get("/api/session/")
    headers = {"X-CSRFToken": browser.cookies["csrftoken"]}
    response = browser.post("/api/session/", json={"username": name, "password": password}, headers=headers)
    browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
    return response
