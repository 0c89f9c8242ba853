from collections import Counter
from random import Random

import pytest

from tests.support.tongues import game_of
from worlds.stacks.game import ACTIONS, COLOURS, Action, Choice, Round, options_at
from worlds.stacks.levels import LEVELS

ROW = (("red",), (), ("red", "cyan"), ("red",))


@pytest.mark.parametrize(
    ("action", "result"),
    [
        (Action(Choice("red")), ((), (), ("red", "cyan"), ())),
        (Action(Choice(), "brown"), (("red", "brown"), (), ("red", "cyan", "brown"), ("red", "brown"))),
        (Action(Choice("red", "rightmost")), (("red",), (), ("red", "cyan"), ())),
        (Action(Choice("red", negated=True), "red"), (("red",), ("red",), ("red", "cyan", "red"), ("red",))),
        (Action(Choice(side="leftmost", negated=True)), (("red",), (), ("red",), ())),
        (Action(Choice("orange", "leftmost"), "red"), ROW),
    ],
    ids=lambda value: getattr(value, "text", ""),
)
def test_actions_do_what_they_say(action, result):
    assert action.applied(ROW) == result


def test_the_150_actions_are_merged_by_result_in_any_state():
    random = Random(1)
    assert len(set(ACTIONS)) == len({action.text for action in ACTIONS}) == 150
    for _ in range(60):
        state = tuple(tuple(random.choices(COLOURS, k=random.randrange(4))) for _ in range(random.randrange(8)))
        options = options_at(state)
        assert len(set(options.results)) == len(options.results)
        assert [options.results[number] for number in options.of_action] == [a.applied(state) for a in ACTIONS]
        assert tuple(Round("", state, after).change for after in options.results) == options.changes


def test_every_task_takes_one_or_two_moves():
    assert 100 < len(game_of(tasks=100)) <= 120  # Only Patterns has tasks of two.


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_a_level_draws_only_tasks_that_it_says_are_possible(level):
    random = Random(2)
    tasks = Counter(level.draw(random) for _ in range(60))
    assert len(tasks) > 40
    for start, goal in tasks:
        assert goal != start
        assert goal in {path[-1] for path in level.paths(start)}
