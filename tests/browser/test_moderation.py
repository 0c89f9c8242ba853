from playwright.sync_api import expect

from tests.support.builders import PASSWORD
from tests.support.community import assert_disconnected, configures, on_rule
from tests.support.pages import NARROW, assert_accessible


def submit(page, opener, button, **fields):
    """Open a dialog, fill it in, and wait for it to go through."""
    page.get_by_role("button", name=opener, exact=True).click()
    dialog = page.get_by_role("dialog")
    for label, text in fields.items():
        dialog.get_by_label(label.replace("_", " ")).fill(text)
    dialog.get_by_role("button", name=button, exact=True).click()
    expect(dialog).to_have_count(0)


def test_a_moderator_works_through_a_report(visit, ada, ben):
    [dot] = ben.teaches("dot", "add red")
    ben.teaches("pair", "dot", "select left")
    on_rule(ada, "report", dot, reason="It is rude.")
    page = visit(f"/c/{ada.community}/moderation", ada, viewport=NARROW)
    expect(page.get_by_text("It is rude.")).to_be_visible()

    page.get_by_role("button", name="Block", exact=True).click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Also block 1 rule built on it").check()
    dialog.get_by_label("Reason").fill("Agreed.")
    assert_accessible(page)
    dialog.get_by_role("button", name="Block").click()
    expect(page.get_by_text("Nothing here needs you")).to_be_visible()
    assert not ben.says("pair").understood

    page.get_by_role("link", name="Members").click()
    submit(page, "Ban", "Ban", Reason="Twice.")
    assert_disconnected(ben)
    expect(page.get_by_role("button", name="Lift ban")).to_be_visible()
    assert_accessible(page)


def test_a_link_lets_a_newcomer_into_a_closed_community(visit, ada):
    configures(ada, public=False)
    settings = visit(f"/c/{ada.community}/settings", ada)
    settings.get_by_role("button", name="Make a link").click()
    link = settings.get_by_role("textbox", name="Link").input_value()
    assert_accessible(settings)

    page = visit(link, timezone_id="Asia/Tokyo")
    page.get_by_role("link", name="Create an account").click()
    expect(page.get_by_role("heading", name="Create an account")).to_be_visible()
    page.get_by_label("Username").fill(f"new-{ada.name}")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("navigation", name="Community")).to_contain_text("Ours")

    page.goto("/account")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    expect(page.get_by_text("You have none.")).to_be_visible()
    assert_accessible(page)
    submit(page, "Change password", "Change password", Current_password=PASSWORD, New_password=PASSWORD + "!")
    page.goto("/friends")
    submit(page, "Add a friend", "Send request", username=ada.name)
    expect(page.get_by_text("Asked")).to_be_visible()
    assert_accessible(page)
    page.goto("/account")
    submit(page, "Delete my account", "Delete my account", Current_password=PASSWORD + "!")
    expect(page.get_by_role("link", name="Log in").first).to_be_visible()


def test_an_owner_deletes_a_community(visit, ada, ben):
    page = visit(f"/c/{ada.community}/settings", ada)
    submit(page, "Delete the community", "Delete the community", to_confirm=ada.community)
    expect(page.get_by_role("heading", level=1)).to_have_text("Communities")
    assert_disconnected(ben)
