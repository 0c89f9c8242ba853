import pytest
from playwright.sync_api import expect

from tests.support.builders import PASSWORD, unique
from tests.support.pages import Studio, assert_accessible


def take_tutorial(studio):
    """Do as each lesson says, and return the phrase taught."""
    tutorial = studio.page.get_by_role("region", name="Tutorial")

    def follow(title, key="Enter"):
        expect(tutorial.get_by_role("heading")).to_have_text(title)
        tutorial.locator("code").click()
        words = studio.box.input_value()
        studio.page.keyboard.press(key)
        return words

    for title in ("Say something", "Build upwards", "Go somewhere else"):
        follow(title)
    phrase = follow("Say something new", "Control+Enter")
    follow("Show what it means")
    expect(tutorial.get_by_role("heading")).to_have_text("Teach it")
    studio.finishes()
    follow("Use your phrase")
    tutorial.get_by_role("button", name="Keep building").click()
    expect(tutorial).to_be_hidden()
    return phrase


def test_a_visitor_signs_up_and_ends_the_tutorial_as_an_author(visit):
    name = unique("newcomer")
    page = visit("/")
    page.get_by_role("link", name="Start building").click()
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    studio = Studio(page)
    assert_accessible(page)

    phrase = take_tutorial(studio)

    rules = page.request.get("/api/communities/voxels/rules/", params={"author": name}).json()["results"]
    assert {rule["definition"]["phrase"] for rule in rules} == {phrase}


@pytest.mark.parametrize("luck", ["fresh", "exhausted"])
def test_the_tutorial_works_in_a_bare_community_after_others_have_taken_it(ada, ben, studio_of, luck):
    ben.teaches("lone gold spire 4", "repeat 4 add gold top")
    studio = studio_of(ada)
    # The draws that suggest Ben's phrase: once, or every time.
    draws = {"fresh": 2, "exhausted": 1000}[luck]
    studio.page.evaluate(
        "(left) => { const real = Math.random; Math.random = () => left-- > 0 ? 0 : 0.5 + real() / 2 }", draws
    )
    studio.page.get_by_role("button", name="Tutorial").click()

    phrase = take_tutorial(studio)

    assert (phrase == "lone gold spire 4") == (luck == "exhausted")
    assert ada.colours()["gold"] == 4
    assert len(ada.cells()) > 7


def test_on_a_phone_the_tutorial_carries_on_from_an_open_definition_with_the_box_in_sight(ada, studio_of):
    ada.asks("define", utterance="lone gold spire 4")
    studio = studio_of(ada, "?tutorial", viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    tutorial = studio.page.get_by_role("region", name="Tutorial")
    expect(tutorial.get_by_role("heading")).to_have_text("Show what it means")
    assert studio.box.evaluate("""(box) => {
        const { x, y, width, height } = box.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === box;
    }""")


def test_every_example_in_the_reference_runs(ada, studio_of):
    studio = studio_of(ada)
    studio.page.get_by_role("button", name="Reference").click()
    examples = studio.page.get_by_role("region", name="Reference").get_by_role("button")
    expect(examples.first).to_be_visible()
    assert_accessible(studio.page)
    for words in examples.all_text_contents():
        examples.and_(studio.page.get_by_role("button", name=words, exact=True)).press("Enter")
        studio.settles()
        expect(studio.steps.last).to_have_text(words)
    assert {"blue", "green", "navy"} <= set(ada.colours())
