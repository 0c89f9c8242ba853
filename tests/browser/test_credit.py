import json

from playwright.sync_api import expect

from tests.support.credit import log_line
from tests.support.lessons import teach_palm_tree
from tests.support.pages import NARROW, assert_accessible

MARKUP = "<img src=x onerror=alert(1)>"


def test_from_the_dictionary_to_a_rule_and_withdrawing_it(visit, ada, ben):
    teach_palm_tree(ada)
    ben.does("add palm tree")
    page = visit(f"/c/{ada.community}/dictionary", ada, viewport=NARROW)

    page.get_by_role("searchbox", name="Search for words").fill("PALM")
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("link", name="add palm tree").click()

    expect(page.get_by_role("img", name="The world after “add palm tree”")).to_be_visible()
    expect(page.get_by_role("region", name="The definition's steps")).to_contain_text("go to top")
    expect(page.get_by_role("region", name="Builds on")).to_contain_text("add colour trunk height number")
    expect(page.get_by_role("application", name="Uses of this rule over time")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Withdraw").click()
    expect(page.get_by_text("withdrawn", exact=True)).to_be_visible()
    assert not ben.says("add palm tree").understood


def test_the_leaderboard_and_dashboard_follow_the_community_and_keep_markup_as_text(visit, ada, ben):
    ben.teaches(MARKUP, "add red")
    page = visit(f"/c/{ada.community}/leaderboard", ada)
    cells = page.get_by_role("row").last.get_by_role("cell")
    expect(cells).to_have_text(["1", ben.name, "0", "0", "0", "1"])

    ada.does(*[MARKUP] * 5)
    expect(cells).to_have_text(["1", f"{ben.name} 100% from {ada.name}", "1", "1", "5", "1"])
    assert_accessible(page)

    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("link", name="onerror")).to_be_visible()
    page.get_by_role("button", name="Today").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "onerror" in download.value.path().read_text()
    page.get_by_role("link", name="onerror").click()
    expect(page.get_by_text(MARKUP).first).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)

    page.get_by_role("link", name="Dashboard").click()
    expect(page.get_by_role("heading", name="By person")).to_be_visible()
    ben.says("<script>never</script> said <img src=y>")
    expect(page.get_by_role("region", name="Phrases that nobody has defined")).to_contain_text("< img src = y >")
    expect(page.locator("main img")).to_have_count(0)
    assert_accessible(page)


def test_the_studio_counts_what_is_entered_and_not_what_is_typed(studio_of, ada):
    studio = studio_of(ada)
    studio.box.press_sequentially("zigzag qux")
    expect(studio.page.get_by_text("Understood", exact=True)).to_be_visible()
    studio.box.press("Enter")
    studio.box.fill("")
    studio.box.press_sequentially("add red")
    studio.says("add red")

    studio.page.goto(f"/c/{ada.community}/dashboard")

    expect(studio.page.get_by_role("definition")).to_have_text(["2", "0%", "50%", "8"])


def test_starting_a_community_from_a_log(visit, ada):
    log = log_line("u1", "def", "blob", json.dumps([["add red", "(: add red here)"]]))
    page = visit("/communities", ada)
    page.get_by_role("button", name="New community").click()
    page.get_by_label("Name").fill(f"Ravivé: {ada.name}")
    expect(page.get_by_label("Address")).to_have_value(f"ravive-{ada.name}")
    page.get_by_label("Begin with").select_option("file")
    page.get_by_role("button", name="Create community").click()

    file = {"name": f"{MARKUP}.jsonl", "mimeType": "text/plain", "buffer": log}
    page.get_by_label("File", exact=True).set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("not an exported grammar")
    page.get_by_label("It is").select_option("log")
    page.get_by_role("button", name="Import").click()

    expect(page.get_by_role("article")).to_contain_text(f"{MARKUP}.jsonldone")
    assert_accessible(page)
    page.get_by_role("link", name="1 rule added").click()
    expect(page.get_by_role("link", name="blob")).to_be_visible()
