"""What the player probably wants, before a word is read.

The learner never sees the goal, but it knows the rules by which tasks are drawn. So it keeps a belief about the level
and the goal, from the states that it has been shown and the picks made so far: a hidden Markov model.
"""

from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

import numpy as np

from worlds.stacks.game import NO_CHANGE, PLAINNESS, Floats, Options, Stack, State, shares
from worlds.stacks.levels import LEVELS, TASKS_PER_LEVEL

# The ways to pick, with how often each is assumed to have been seen: the goal or the next state on the way to it,
# anything that comes nearer, anything at all, and no change.
MANNERS = (4.0, 1.5, 1.0, 0.15)
GREED = 0.5  # log-odds for each block by which an option nears the goal
EARLY_ADVANCE, DUE_ADVANCE, JUMP = 0.03, 0.7, 0.005  # chances that the next task is of another level
SLIP = 0.02  # the chance that a task is left unsolved, or goes on after it is solved


class _Hypotheses(NamedTuple):
    """One for each level and path that a task may have. A start that no level would draw has none."""

    levels: list[int]
    paths: list[tuple[State, ...]]
    chances: Floats


class Intent(NamedTuple):
    stage: Floats  # level x tasks already done in it, as believed before the present task began
    manners: Floats
    trail: tuple[State, ...]  # the states of the present task, from its start to the last pick
    weights: Floats  # for the hypotheses about that start

    @classmethod
    def at_first(cls) -> "Intent":
        stage = np.zeros((len(LEVELS), TASKS_PER_LEVEL))
        stage[:, 0] = JUMP
        stage[0, 0] = 1
        return cls(stage, np.array(MANNERS), (), np.zeros(0))

    def facing(self, options: Options) -> "Expectation":
        intent = self._at(options.state)
        weights = shares(intent.weights) if intent.weights.size else np.ones(1)
        picks = _picks(_hypotheses(intent.trail[0]).paths, options)
        return Expectation(intent, options, intent.manners[:, None, None] * weights[:, None] * picks)

    def _at(self, state: State) -> "Intent":
        """A state met earlier in the task continues it, so the last pick was not the goal. Any other starts a task."""
        stage = self.stage
        if self.trail:
            old = _hypotheses(self.trail[0])
            solved = np.array([path[-1] == self.trail[-1] for path in old.paths])
            if state in self.trail:
                return self._replace(weights=self.weights * np.where(solved, SLIP, 1))
            if old.paths:
                by_level = np.bincount(old.levels, self.weights * np.where(solved, 1, SLIP), len(LEVELS))
                stage = _advanced(shares(stage) * (by_level / by_level.sum())[:, None])
        new = _hypotheses(state)
        return Intent(stage, self.manners, (state,), new.chances * stage.sum(axis=1)[new.levels])


class Expectation(NamedTuple):
    intent: Intent
    options: Options
    joint: Floats  # manner x hypothesis x option

    @property
    def log_chances(self) -> Floats:
        return np.log(shares(self.joint.sum(axis=(0, 1))))

    def after(self, picked: int) -> Intent:
        stage, manners, trail, weights = self.intent
        posterior = self.joint[:, :, picked] / self.joint[:, :, picked].sum()
        if weights.size:
            manners, weights = manners + posterior.sum(axis=1), posterior.sum(axis=0)
        return Intent(stage, manners, (*trail, self.options.results[picked]), weights)


@lru_cache(maxsize=256)
def _hypotheses(start: State) -> _Hypotheses:
    found = [(number, *item) for number, level in enumerate(LEVELS) for item in level.paths(start).items()]
    return _Hypotheses([row[0] for row in found], [row[1] for row in found], np.array([row[2] for row in found]))


def _advanced(stage: Floats) -> Floats:
    """Where the player is one task later."""
    leaving = stage * np.append(np.full(TASKS_PER_LEVEL - 1, EARLY_ADVANCE), DUE_ADVANCE)
    staying = stage - leaving
    later = np.zeros_like(stage)
    later[:, 1:] = staying[:, :-1]
    later[:, -1] += staying[:, -1]
    later[:, 0] = np.roll(leaving.sum(axis=1), 1) + JUMP
    return later


def _picks(paths: list[tuple[State, ...]], options: Options) -> Floats:
    """Manner x hypothesis x option: the chance of that pick. With no hypothesis, one row that favours plain actions."""
    idle = np.array([change == NO_CHANGE for change in options.changes], dtype=np.float64)
    plain = shares(options.total(PLAINNESS) * (1 - idle) + 1e-9)
    if not paths:
        return np.array([plain, plain, plain, idle])[:, None, :]
    distances = _distances([path[-1] for path in paths], [options.state, *options.results])
    gains = distances[:, :1] - distances[:, 1:]
    nearer = shares(np.sqrt(plain) * np.exp(GREED * gains) * np.where(gains > 0, 1, 1e-3))
    direct = nearer.copy()
    for row, path in enumerate(paths):
        steps = [options.numbers[state] for state in path if state in options.numbers and state != options.state]
        if steps:
            direct[row] = 0
            direct[row, steps[-1]] = 1
    return np.array(np.broadcast_arrays(direct, nearer, plain, idle))


def _distances(goals: list[State], states: list[State]) -> Floats:
    """Goal x state: how many blocks must be taken off and put on to get there."""
    total = np.zeros((len(goals), len(states)))
    for wanted, present in zip(zip(*goals, strict=True), zip(*states, strict=True), strict=True):
        rows, columns = ({stack: n for n, stack in enumerate(dict.fromkeys(side))} for side in (wanted, present))
        table = np.array([[_distance(a, b) for b in columns] for a in rows])
        total += table[[rows[stack] for stack in wanted]][:, [columns[stack] for stack in present]]
    return total


@lru_cache(maxsize=16_384)
def _distance(one: Stack, other: Stack) -> int:
    kept = sum(takewhile(bool, map(eq, one, other)))
    return len(one) + len(other) - 2 * kept
