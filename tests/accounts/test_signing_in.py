import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.builders import PASSWORD, Person, unique
from tests.support.community import log_in


@pytest.fixture
def browser(server):
    with server.client() as http:
        yield http


def test_each_token_works_and_none_is_stored(ada, browser):
    second = browser.post("/api/tokens/", json={"username": ada.name.upper(), "password": PASSWORD}).json()["token"]

    for token in ada.token, second:
        assert Person(ada.server, ada.name, token).get("/api/session/")["user"]["username"] == ada.name
    stored = b"".join(file.read_bytes() for file in ada.server.folder.glob("naturalize.sqlite3*"))
    assert ada.name.encode() in stored
    assert second.encode() not in stored


def test_wrong_credentials_get_nothing(ada, browser):
    assert browser.post("/api/tokens/", json={"username": ada.name, "password": "wrong"}).status_code == 400
    assert browser.get("/api/builds/").status_code == 401
    assert browser.get("/api/builds/", headers={"Authorization": "Token wrong"}).status_code == 401
    ada.token = "wrong"
    with pytest.raises(InvalidStatus, match="403"):
        ada.connects()


def test_sign_up_says_which_field_is_wrong(ada, browser):
    for username, password, field in [
        (ada.name.upper(), PASSWORD, "username"),
        ("Naturalize", PASSWORD, "username"),
        ("a\0b", PASSWORD, "username"),
        ("a\ud800", PASSWORD, "username"),
        (unique("cy"), "short", "password"),
    ]:
        body = json.dumps({"username": username, "password": password})
        response = browser.post("/api/accounts/", content=body, headers={"Content-Type": "application/json"})
        assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_a_cookie_session_needs_its_csrf_token(ada, browser):
    assert browser.get("/api/session/").json() == {"user": None}
    assert browser.post("/api/session/", json={"username": ada.name, "password": PASSWORD}).status_code == 403

    assert log_in(browser, ada.name).json()["user"]["username"] == ada.name
    assert browser.get("/api/builds/").json()["count"] == 1
    del browser.headers["X-CSRFToken"]
    assert browser.delete(f"/api/builds/{ada.build}/").status_code == 403

    browser.delete("/api/session/", headers={"X-CSRFToken": browser.cookies["csrftoken"]})
    assert browser.get("/api/builds/").status_code == 401


def test_a_cookie_opens_a_socket_only_from_our_own_pages(ada, browser):
    log_in(browser, ada.name)

    def open_from(origin):
        url = f"ws://127.0.0.1:{ada.server.port}/ws/builds/{ada.build}/"
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
        with connect(url, origin=origin, additional_headers=cookie, proxy=None) as socket:
            return json.loads(socket.recv())["type"]

    assert open_from(ada.server.url) == "state"
    for origin in None, "null", "http://elsewhere.example", "http://127.0.0.1":
        with pytest.raises(InvalidStatus, match="403"):
            open_from(origin)
