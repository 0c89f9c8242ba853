from playwright.sync_api import expect

from tests.support.pages import NARROW, assert_accessible


def test_fast_typing_accepts_what_was_typed_and_history_brings_it_back(ada, studio_of):
    studio = studio_of(ada)
    expect(studio.box).to_be_focused()
    # Each command begins with another whole command, whose preview must not be the one accepted.
    studio.page.keyboard.type("add red top\nadd blue left\nadd blue left\n")
    studio.settles()
    assert ada.cells() == {(0, 0, 1): "red", (0, 1, 0): "blue", (0, 2, 0): "blue"}

    studio.box.press("ArrowUp")
    studio.box.press("ArrowUp")
    expect(studio.box).to_have_value("add red top")
    studio.box.press("Escape")
    expect(studio.box).to_have_value("")


def test_a_guess_waits_to_be_chosen_and_can_become_a_phrase(ada, studio_of):
    studio = studio_of(ada)
    # At one stroke, so that Enter always comes before the answer.
    studio.box.evaluate("""(box) => {
        document.execCommand("insertText", false, "add purpel");
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }""")
    studio.settles()
    expect(studio.guesses.first).to_contain_text("read as add purple")
    expect(studio.box).to_have_value("add purpel")
    studio.box.press("Enter")
    expect(studio.guesses.first).to_have_attribute("aria-selected", "true")
    assert_accessible(studio.page)
    assert not ada.cells()

    studio.box.press("Enter")
    expect(studio.page.get_by_role("button", name="Make it a phrase")).to_be_visible()
    studio.box.press("Control+Enter")
    expect(studio.page.get_by_text("Learned")).to_be_visible()
    assert ada.colours() == {"purple": 1}
    assert ada.says("add purpel").understood


def test_phrases_are_completed_and_their_readings_stepped_through(ada, ben, studio_of):
    colours = ["red", "blue", "green", "gold", "pink", "teal", "navy"]
    for colour in colours:
        ben.teaches("surprise me", f"add {colour}")
    studio = studio_of(ada)
    studio.box.fill("surp")
    expect(studio.page.get_by_role("option", name=f"surprise me {ben.name}")).to_be_visible()
    studio.box.press("Tab")
    expect(studio.box).to_have_value("surprise me")

    expect(studio.readings).to_have_count(5)
    for _ in range(5):
        studio.box.press("ArrowDown")
    expect(studio.readings).to_have_count(7)
    sixth = studio.readings.nth(5)
    expect(sixth).to_have_attribute("aria-selected", "true")
    [colour] = [colour for colour in colours if f"means add {colour}" in sixth.text_content()]
    assert_accessible(studio.page)
    studio.box.press("Enter")
    studio.settles()
    assert ada.colours() == {colour: 1}


def test_the_last_steps_become_a_phrase_without_its_wrong_rules(ada, studio_of):
    studio = studio_of(ada, viewport=NARROW)
    studio.says("add gold", "select left", "repeat 3 [add red top]")
    studio.page.get_by_role("button", name="Name the last steps").click()
    studio.page.get_by_label("Phrase", exact=True).fill("hop and add red top times 3")
    studio.page.get_by_label("select left").check()
    assert_accessible(studio.page)
    studio.page.get_by_role("button", name="Continue").click()

    studio.page.get_by_role("checkbox", name="hop and action times number").uncheck()
    assert_accessible(studio.page)
    studio.page.get_by_role("button", name="Teach it").click()
    expect(studio.page.get_by_text("Learned")).to_be_visible()
    [rule] = ada.rules()
    assert rule["pattern"] == "hop and add C D times N"
    assert rule["definition"]["steps"] == ["select left", "repeat 3 [add red top]"]


def test_what_cannot_run_is_explained_and_kept_as_text(ada, studio_of):
    studio = studio_of(ada)
    studio.box.fill("zigzag quickly sideways 3")
    expect(studio.page.get_by_role("definition")).to_have_text(["3", "zigzagquicklysideways"])
    studio.box.press("Enter")
    expect(studio.page.get_by_role("alert")).to_contain_text("not understood yet")
    assert_accessible(studio.page)

    studio.box.fill("add red")
    studio.box.press("Control+Enter")
    expect(studio.page.get_by_role("alert")).to_contain_text("core")
    expect(studio.box).to_have_value("add red")

    studio.defines("<img src=x onerror=alert(1)>")
    studio.says("add red")
    studio.page.get_by_role("button", name="Cancel").click()
    studio.shows(0)


def test_a_long_command_is_all_in_view_and_pasted_lines_become_its_steps(ada, studio_of):
    studio = studio_of(ada)
    studio.page.keyboard.insert_text("repeat 3 add red top;\r\n\r\n  select left\nrepeat 2 add blue top\n")
    expect(studio.box).to_have_value("repeat 3 add red top; select left; repeat 2 add blue top")
    assert studio.box.evaluate("(box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight")
    studio.box.press("Enter")
    studio.shows(5)


def test_a_space_typed_before_the_pause_does_not_lose_the_completions(ada, studio_of):
    studio = studio_of(ada)
    studio.page.clock.install(time=0)
    studio.page.clock.pause_at(3_600)
    studio.box.fill("add tan")
    expect(studio.readings).to_have_count(1)
    studio.box.press("Space")
    studio.page.clock.resume()
    expect(studio.page.get_by_role("option", name="add tan left")).to_be_visible()
