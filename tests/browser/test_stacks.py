import re

import pytest
from playwright.sync_api import expect

from tests.support.builders import unique
from tests.support.pages import NARROW, assert_accessible
from tests.support.players import Player
from tests.support.tongues import next_move


@pytest.fixture
def ada(server):
    ada = Player(server, unique("ada"))
    yield ada
    ada.leaves()


class Table:
    """The game's page, read only as a screen reader would."""

    def __init__(self, page):
        self.page = page
        self.task = page.get_by_role("region", name="Task")
        self.progress = page.get_by_role("region", name="Progress")
        self.words = page.get_by_label("Your words", exact=True)
        self.status = self.task.get_by_role("status").first

    def board(self, number):
        stacks = self.task.get_by_role("img").nth(number).get_attribute("aria-label").split(", ")
        return tuple(() if stack == "empty" else tuple(reversed(stack.split(" on "))) for stack in stacks)

    def says(self, words):
        self.words.fill(words)
        self.words.press("Enter")
        expect(self.status).to_contain_text("Result 1:")

    def button(self, name):
        return self.page.get_by_role("button", name=name)


def test_a_level_is_played_by_keyboard_and_reaches_the_leaderboard(visit, ada):
    table = Table(visit("/stacks", ada))
    expect(table.words).to_be_focused()
    total = 0
    for task in range(1, 11):
        expect(table.progress).to_contain_text(f"Task {task} of 10")
        move = next_move(table.board(0), table.board(1))
        table.says(move.utterance)
        while table.board(0) != move.after:
            table.words.press("ArrowDown")
            total += 1
        table.words.press("Enter")
        expect(table.status).to_contain_text("Solved")
        expect(table.words).to_have_value("")

    expect(table.status).to_contain_text(f"Level 1 is done, with {total} scroll")
    expect(table.progress).to_contain_text("Level 2: Baby steps")
    expect(table.page.get_by_role("row", name=re.compile("^remove 10 "))).to_be_visible()
    assert_accessible(table.page)

    table.page.get_by_role("link", name="Leaderboard").click()
    expect(table.page.get_by_role("row", name=f"{ada.name} 1 {total} default")).to_be_visible()
    assert_accessible(table.page)


def test_on_a_phone_a_player_steps_points_undoes_shares_and_starts_again(visit, ada):
    table = Table(visit("/stacks", ada, viewport=NARROW, has_touch=True))
    page, start = table.page, table.board(0)
    table.says("<b>x</b>")
    table.button("Next result").tap()
    box = table.task.get_by_role("figure").first.bounding_box()
    page.mouse.move(box["x"] + 120, box["y"] + 60)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] + 60)
    page.mouse.up()
    expect(table.status).to_contain_text("Result 3:")

    meant = ((*start[0], "cyan"), *start[1:])
    cost = ada.says("<b>x</b>").index(list(map(list, meant)))
    table.button("Point at it").tap()
    table.button("Add cyan").tap()
    table.button("Stack 1:").tap()
    assert_accessible(page)
    table.button(f"Pick this, for {cost} scroll").tap()
    expect(table.status).to_contain_text("1 move left")
    assert table.board(0) == meant

    table.button("Undo").tap()
    expect(table.status).to_contain_text("Say how")
    assert table.board(0) == start
    expect(table.progress).to_contain_text(f"{cost} scroll")

    page.get_by_label("Let other players start").click()
    while not ada.hears("state")["game"]["shares"]:
        pass
    table.button("New game").tap()
    page.get_by_role("checkbox", name="Warm start").check()
    page.get_by_role("dialog").get_by_role("button", name="Start").tap()
    expect(table.progress).to_contain_text(re.compile("Warm start.*0 scrolls"))
    expect(page.get_by_label("Let other players start")).not_to_be_checked()
