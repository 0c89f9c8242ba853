"""One server, with rate limits on and everything logged."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.builders import PASSWORD, Person
from tests.support.servers import Server, eventually

BEARER = {"Authorization": "Bearer scrape-me"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    server = Server(
        tmp_path_factory.mktemp("guarded"), NATURALIZE_METRICS_TOKEN="scrape-me", NATURALIZE_LOG_LEVEL="info"
    )
    del server.environment["NATURALIZE_RATE_LIMITS"], server.environment["NATURALIZE_LOG_TEXT"]
    with server:
        yield server


def test_metrics_are_for_whoever_has_the_token(guarded, server, join):
    join(guarded, "ada").does("add red")

    with guarded.client() as http, server.client() as without_token:
        for path in "/metrics", "/metrics/languages/voxels":
            assert http.get(path).status_code == 404
            assert http.get(path, headers={"Authorization": "Bearer guess"}).status_code == 404
            assert without_token.get(path, headers={"Authorization": "Bearer"}).status_code == 404
        text = http.get("/metrics", headers=BEARER).text

    assert 'naturalize_socket_request_seconds_count{outcome="ok",request="accept"}' in text
    assert 'route="api/accounts/",status="201"' in text
    assert "naturalize_pending_definitions 0.0" in text


def test_the_log_tells_who_did_what_but_not_in_which_words(guarded, join):
    ada = join(guarded, "ada", "calendar")
    ada.says('add "see the dentist" tomorrow at 3pm')
    ada.http.get("/api/communities/", params={"search": "dentist"})
    ada.asks("reject")
    eventually(lambda: '"reject"' in guarded.log.read_text())

    text = guarded.log.read_text()
    lines = [json.loads(line) for line in text.splitlines()[1:]]
    assert any(line.get("kind") == "query" and line["outcome"] == "ok" for line in lines)
    assert not [secret for secret in ("dentist", ada.token, PASSWORD, "scrape-me") if secret in text]


def test_cookies_are_secure_behind_tls(guarded):
    with guarded.client() as http:
        assert "Secure" not in http.get("/api/session/").headers["Set-Cookie"]
        assert "Secure" in http.get("/api/session/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]


def test_the_admins_login_has_the_same_limit_as_the_apis(guarded):
    with guarded.client() as http:
        http.get("/admin/login/")
        form = {"username": "root", "password": "guess", "csrfmiddlewaretoken": http.cookies["csrftoken"]}

        assert [http.post("/admin/login/", data=form).status_code for _ in range(21)] == [200] * 20 + [429]


def test_a_classroom_behind_one_address_can_sign_up(guarded):
    for number in range(35):
        Person(guarded, f"pupil{number}").http.close()


def test_a_stranger_cannot_fill_the_disk_with_an_endless_body(guarded):
    with guarded.client() as http:
        response = http.post("/api/accounts/", content=(b" " * 1_000_000 for _ in range(18)))

    assert (response.status_code, response.json()["message"]) == (413, "A request can have 17,000,000 bytes.")


def test_one_account_can_hold_only_so_many_sockets(guarded, join):
    ada = join(guarded, "ada")
    address, headers = f"ws://127.0.0.1:{guarded.port}/ws/builds/{ada.build}/", ada.http.headers

    def another():
        return connect(address, additional_headers={"Authorization": headers["Authorization"]}, proxy=None)

    with ExitStack() as held:
        for _ in range(31):
            held.enter_context(another())
        with pytest.raises(InvalidStatus, match="403"):
            held.enter_context(another())
        assert ada.says("add red").understood
