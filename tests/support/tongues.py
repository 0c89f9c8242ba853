"""Made-up players of the stacks game, who say what they mean in one language or another."""

from random import Random

from worlds.stacks.game import ACTIONS, COLOURS, PLAINNESS, Round, options_at
from worlds.stacks.levels import draw_task


class Tongue:
    """Its templates place `{on}` (a set of stacks), `{added}` and `{top}` (colours)."""

    def __init__(self, colours, remove, add, topped, leftmost, rightmost, every, but):
        self.colours = dict(zip(COLOURS, colours.split(), strict=True))
        self.remove, self.add, self.topped, self.but = remove, add, topped, but
        self.sides = {"leftmost": leftmost, "rightmost": rightmost, None: every}

    def words_for(self, action):
        (top, side, negated), added = action
        on = self.topped.format(top=self.colours[top]) if top else ""
        on = self.sides[side] + on if side or not top else on
        on = self.but.format(on=on) if negated else on
        return self.add.format(on=on, added=self.colours[added]) if added else self.remove.format(on=on)


ENGLISH = Tongue(
    "blue brown red orange", "remove {on}", "put {added} on {on}", "{top}", "first ", "last ", "all", "all but {on}"
)
TONGUES = {
    "Polish": Tongue(
        "niebiesk brązow czerwon pomarańczow",
        "Usuń {on}",
        "Połóż {added}y klocek na {on}",
        "{top}e",
        "pierwszy ",
        "ostatni ",
        "wszystkie",
        "wszystkie oprócz {on}",
    ),
    "Gujarati": Tongue(
        "વાદળી કથ્થઈ લાલ નારંગી", "{on} દૂર કરો", "{on} પર {added} મૂકો", "{top}", "પહેલો ", "છેલ્લો ", "બધા", "{on} સિવાય બધા"
    ),
    "Chinese": Tongue(
        "蓝色 棕色 红色 橙色",
        "拿走{on}",
        "在{on}上放{added}",
        "{top}的",
        "最左边的",
        "最右边的",
        "全部",
        "除了{on}以外",
    ),
    "Japanese": Tongue(
        "あお ちゃいろ あか オレンジ", "{on}を取る", "{on}に{added}を置く", "{top}", "左端", "右端", "全部", "{on}以外"
    ),
}


def next_move(state, goal, tongue=ENGLISH):
    """The plainest action that reaches the goal, or else that leaves it one action away, as a round."""
    plainest_first = [action for _, action in sorted(zip(-PLAINNESS, ACTIONS, strict=True), key=lambda pair: pair[0])]
    direct = goal in options_at(state).numbers
    for action in plainest_first:
        after = action.applied(state)
        if after == goal if direct else goal in options_at(after).numbers:
            return Round(tongue.words_for(action), state, after)
    raise AssertionError(f"{goal} is more than two actions from {state}")


def game_of(tongue=ENGLISH, seed=0, tasks=50):
    random, rounds = Random(seed), []
    for solved in range(tasks):
        state, goal = draw_task(solved, random)
        while state != goal:
            rounds.append(next_move(state, goal, tongue))
            state = rounds[-1].after
    return rounds
