import re

import pytest

from tests.support.community import assert_disconnected, audit_log, log_in, make_superuser


@pytest.fixture
def admin(server, join, browser):
    root = join(server, "root")
    make_superuser(root)
    log_in(browser, root.name)

    def act(model, search, action, reason=""):
        """Runs an action on the first row that a search finds, and returns the page that follows."""
        path = f"/admin/{model}/?q={search}"
        row = re.search(r'name="_selected_action" value="(\d+)"', browser.get(path).text)[1]
        assert browser.get(f"/admin/{model}/{row}/change/").is_success
        assert browser.post(f"/admin/{model}/{row}/change/").status_code == 403, "rows cannot be edited"
        form = {"action": action, "_selected_action": row, "reason": reason}
        return browser.post(path, data=form, follow_redirects=True).text

    return act


def test_the_admin_blocks_and_bans_as_the_api_does(admin, ada, ben):
    ben.teaches("dot", "add red")
    assert "Give a reason" in admin("grammar/rule", ben.name, "block")
    admin("grammar/rule", ben.name, "block", "Rude.")
    assert not ada.says("dot").understood
    admin("grammar/membership", ben.name, "ban", "Rude.")
    assert_disconnected(ben)
    assert "needs an owner" in admin("grammar/membership", ada.name, "make_builder")
    admin("grammar/community", ada.community, "make_by_invitation")
    assert [entry["action"] for entry in audit_log(ada)] == ["change_settings", "ban", "block_rule"]


def test_a_suspended_account_is_shut_out_until_it_is_reinstated(admin, ada):
    admin("accounts/user", ada.name, "suspend", "Spam.")
    assert_disconnected(ada)
    assert ada.http.get("/api/me/").status_code == 401
    admin("accounts/user", ada.name, "reinstate")
    assert ada.http.get("/api/me/").status_code == 200


def test_an_administrator_can_hand_out_a_reset_link(admin, ada):
    key = re.search(r"/reset-password#(\S+)", admin("accounts/user", ada.name, "make_a_link_to_reset_the_password"))[1]
    assert ada.post("/api/password-reset/confirm/", key=key, new_password="a new pass phrase")["username"] == ada.name
