"""The five levels. Each is a distribution over tasks, which the server draws from and the learner reasons about."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple, Protocol

from worlds.stacks.game import COLOURS, SIDES, Action, Choice, Colour, State

TASKS_PER_LEVEL = 10
MOVES_PER_TASK = 2

Palette = tuple[Colour, ...]
Plan = tuple[Action, ...]
Plans = Iterator[tuple[Plan, float]]  # each with its chance


class Task(NamedTuple):
    start: State
    goal: State


class Rows(Protocol):
    """How a level lays out its starts."""

    def palettes(self) -> list[Palette]: ...
    def draw(self, palette: Palette, random: Random) -> State: ...
    def chance(self, palette: Palette, state: State) -> float: ...


@dataclass(frozen=True)
class RandomRows:
    colours: int
    widths: range
    heights: range = range(1, 2)

    def palettes(self) -> list[Palette]:
        return list(combinations(COLOURS, self.colours))

    def draw(self, palette: Palette, random: Random) -> State:
        width = random.choice(self.widths)
        return tuple(tuple(random.choices(palette, k=random.choice(self.heights))) for _ in range(width))

    def chance(self, palette: Palette, state: State) -> float:
        if len(state) not in self.widths or not all(len(s) in self.heights and set(s) <= set(palette) for s in state):
            return 0.0
        ways: int = len(self.widths) * len(self.heights) ** len(state) * len(palette) ** sum(map(len, state))
        return 1 / ways


class PatternedRows:
    """Stacks of two, in which the palette's first two colours alternate."""

    def palettes(self) -> list[Palette]:
        return list(permutations(COLOURS, 3))

    def draw(self, palette: Palette, random: Random) -> State:
        return random.choice(_patterns(palette))

    def chance(self, palette: Palette, state: State) -> float:
        return _patterns(palette).count(state) / len(_patterns(palette))


@cache
def _patterns(palette: Palette) -> list[State]:
    a, b, _ = palette
    pairs = [((a, a), (a, b)), ((a, a), (b, b)), ((a, b), (b, a))]
    return [tuple(pair[place % 2] for place in range(width)) for pair in pairs for width in range(3, 7)]


def _removing_a_colour(palette: Palette) -> Plans:
    for colour in palette:
        yield (Action(Choice(colour)),), 1 / len(palette)


def _acting(*negations: bool) -> Callable[[Palette], Plans]:
    def plans(palette: Palette) -> Plans:
        each = 1 / len(palette)
        choices = {Choice(colour): each / 3 for colour in palette} | {Choice(side=side): 1 / 3 for side in SIDES}
        for choice, chance in choices.items():
            for negated in negations:
                for added in (None, *palette):
                    action = Action(choice._replace(negated=negated), added)
                    yield (action,), chance / len(negations) * (each if added else 1) / 2

    return plans


def _reworking_a_pattern(palette: Palette) -> Plans:
    a, b, _ = palette
    for top in (a, b):
        yield (Action(Choice(top)),), 1 / 8
        for added in palette:
            yield (Action(Choice(top), added),), 1 / 24
    for added in palette:
        yield (Action(Choice(b)), Action(Choice(a), added)), 1 / 6


@dataclass(frozen=True)
class Level:
    name: str
    rows: Rows
    plans: Callable[[Palette], Plans]

    def draw(self, random: Random) -> Task:
        while True:
            palette = random.choice(self.rows.palettes())
            start = self.rows.draw(palette, random)
            plans, chances = zip(*self.plans(palette), strict=True)
            goal = _path(start, random.choices(plans, chances)[0])[-1]
            if goal != start:
                return Task(start, goal)

    def paths(self, start: State) -> dict[tuple[State, ...], float]:
        """The states that a task may lead through from `start`, each list with the chance of it and of that start."""
        palettes = self.rows.palettes()
        paths: dict[tuple[State, ...], float] = {}
        for palette in palettes:
            if likelihood := self.rows.chance(palette, start) / len(palettes):
                for plan, chance in self.plans(palette):
                    if (path := _path(start, plan))[-1] != start:
                        paths[path] = paths.get(path, 0.0) + likelihood * chance
        return paths


def _path(state: State, plan: Plan) -> tuple[State, ...]:
    return tuple(state := action.applied(state) for action in plan)


LEVELS = (
    Level("Basics", RandomRows(4, range(5, 8)), _removing_a_colour),
    Level("Baby steps", RandomRows(2, range(4, 7)), _acting(False)),
    Level("Patterns", PatternedRows(), _reworking_a_pattern),
    Level("Not", RandomRows(2, range(3, 7)), _acting(True)),
    Level("Stacks", RandomRows(3, range(2, 5), range(1, 3)), _acting(False, True)),
)


def draw_task(solved: int, random: Random) -> Task:
    """The task after so many. Past the last level, the levels come round again."""
    return LEVELS[solved // TASKS_PER_LEVEL % len(LEVELS)].draw(random)
