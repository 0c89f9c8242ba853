import email.policy
import re

import pytest

from tests.support.builders import PASSWORD, Builder
from tests.support.community import appoints, assert_disconnected, configures, log_in, on_rule, refusal
from tests.support.servers import eventually

NEW_PASSWORD = "a quite different pass phrase"


@pytest.fixture
def script(server, ada):
    """Ada again, connected with a second token."""
    token = ada.post("/api/tokens/", username=ada.name, password=PASSWORD, name="script")["token"]
    builder = Builder(server, ada.name, ada.community, token)
    yield builder
    builder.leaves()


def test_a_time_zone_is_read_as_people_type_it(ada):
    assert ada.http.patch("/api/me/", json={"timezone": " america/new york"}).json()["timezone"] == "America/New_York"
    for wrong in "Mars/Olympus", "../UTC", "":
        assert refusal(ada.http.patch("/api/me/", json={"timezone": wrong})) == (400, "invalid")


def test_others_see_a_profile_without_its_private_parts(ada, ben):
    ada.http.patch("/api/me/", json={"about": "I build towers.", "timezone": "Europe/Paris"})
    ada.http.put("/api/me/email/", json={"email": "ada@example.com", "password": PASSWORD}).raise_for_status()
    profile = ben.http.get(f"/api/users/{ada.name.upper()}/")
    assert profile.json()["about"] == "I build towers."
    assert not re.search("example.com|Paris", profile.text)


def test_revoking_a_token_closes_its_sockets_and_no_others(ada, script):
    [token] = [each for each in ada.get("/api/me/tokens/")["results"] if each["name"] == "script"]
    ada.http.delete(f"/api/me/tokens/{token['id']}/")

    assert_disconnected(script)
    assert script.http.get("/api/me/").status_code == 401
    ada.does("add red")


def test_a_new_password_ends_every_other_way_in(ada, script, browser):
    log_in(browser, ada.name)
    change = {"password": "a guess", "new_password": NEW_PASSWORD}
    assert refusal(ada.http.put("/api/me/password/", json=change)) == (400, "invalid")
    ada.http.put("/api/me/password/", json={**change, "password": PASSWORD}).raise_for_status()

    assert_disconnected(script)
    assert [http.get("/api/me/").status_code for http in (ada.http, script.http, browser)] == [200, 401, 401]
    assert not log_in(browser, ada.name).is_success
    assert log_in(browser, ada.name, NEW_PASSWORD).is_success


def test_an_emailed_link_resets_a_password_once(clocked_server, join):
    outbox = clocked_server.outbox
    with clocked_server.client() as browser:
        ada = join(clocked_server, "ada")
        ada.http.put("/api/me/email/", json={"email": "ada@example.com", "password": PASSWORD})
        for address in "nobody@example.com", "Ada@Example.com":
            assert browser.post("/api/password-reset/", json={"email": address}).status_code == 204
        [sent] = eventually(lambda: [file for file in outbox.glob("*") if file.stat().st_size])
        letter = email.message_from_bytes(sent.read_bytes(), policy=email.policy.default)
        assert letter["To"] == "ada@example.com"
        [key] = re.findall(r"https://example\.org/reset-password#(\S+)", letter.get_content())

        def reset(key):
            return browser.post("/api/password-reset/confirm/", json={"key": key, "new_password": NEW_PASSWORD})

        assert [reset(each).status_code for each in (key[:-1], key, key)] == [400, 200, 400]
        assert_disconnected(ada)
        assert log_in(browser, ada.name, NEW_PASSWORD).is_success


def test_a_site_without_email_says_whom_to_ask(browser):
    assert "administrator" in browser.post("/api/password-reset/", json={"email": "a@example.com"}).json()["message"]


def test_an_export_has_ones_own_data_and_no_secrets(ada, ben):
    ada.teaches("dot", "add red")
    ben.teaches("spot", "add blue")
    ada.post("/api/me/muted/", username=ben.name)
    response = ada.http.get("/api/me/export/")
    data = response.json()

    assert [rule["pattern"] for rule in data["rules"]] == ["dot"]
    assert (data["muted"], data["communities"][0]["role"]) == ([ben.name], "owner")
    assert data["builds"][0]["world"]["cells"] == ada.world["cells"]
    assert not re.search("argon2|spot", response.text)


def test_a_deleted_account_leaves_its_shared_rules_without_its_name(ada, ben, cleo):
    ben.teaches("dot", "add red")
    cleo.does("dot")
    configures(ada, needs_approval=True)
    ben.teaches("secret", "add blue")
    ada.post(f"/api/communities/{ada.community}/members/{ben.name}/ban/", reason="Spam.")
    assert refusal(ben.http.post("/api/me/deletion/", json={"password": "a guess"})) == (400, "invalid")

    ben.post("/api/me/deletion/", password=PASSWORD)

    assert ben.http.get("/api/me/").status_code == 401
    assert [(rule["pattern"], rule["author"], rule["citations"]) for rule in ada.rules()] == [("dot", None, 1)]
    assert [rule["author"] for rule in cleo.says("dot").candidates[0]["rules"]] == [None]
    for page in "queue/?concern=pending", "audit-log/", "leaderboard/", "members/":
        assert not re.search(f"{ben.name}|secret", ada.http.get(f"/api/communities/{ada.community}/{page}").text)
    assert on_rule(ada, "block", ada.rules()[0], reason="Still possible.")["status"] == "blocked"


def test_deleting_the_last_owner_passes_the_community_on(ada, ben, cleo):
    appoints(ada, ben, "organiser")
    appoints(ada, cleo, "moderator")
    ada.post("/api/me/deletion/", password=PASSWORD)

    assert_disconnected(ada)
    members = ben.get(f"/api/communities/{ben.community}/members/")["results"]
    assert [(each["username"], each["role"]) for each in members] == [(cleo.name, "owner"), (ben.name, "organiser")]
