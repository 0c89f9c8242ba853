"""Rows of stacks, and the 150 actions on them (Wang, Liang and Manning 2016, section 2)."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

Colour = Literal["cyan", "brown", "red", "orange"]
Side = Literal["leftmost", "rightmost"]
Stack = tuple[Colour, ...]  # bottom to top
State = tuple[Stack, ...]  # left to right
Places = tuple[int, ...]
Floats = NDArray[np.float64]

COLOURS: tuple[Colour, ...] = get_args(Colour)
SIDES: tuple[Side, ...] = get_args(Side)


class Choice(NamedTuple):
    """A set of stacks: all, or those with a colour on top; perhaps only one end of them; perhaps all the others."""

    top: Colour | None = None
    side: Side | None = None
    negated: bool = False

    def places(self, state: State) -> Places:
        places = [place for place, stack in enumerate(state) if stack and self.top in (None, stack[-1])]
        if self.side:
            places = places[:1] if self.side == "leftmost" else places[-1:]
        return tuple(place for place in range(len(state)) if (place in places) != self.negated)


class Change(NamedTuple):
    """What an action does to one state: the stacks that it touches, and the colour added or None for removing."""

    places: Places
    added: Colour | None

    def applied(self, state: State) -> State:
        stacks = list(state)
        for place in self.places:
            stacks[place] = (*stacks[place], self.added) if self.added else stacks[place][:-1]
        return tuple(stacks)


class Action(NamedTuple):
    choice: Choice
    added: Colour | None = None

    def applied(self, state: State) -> State:
        return _change(state, self.choice.places(state), self.added).applied(state)

    @property
    def text(self) -> str:
        top, side, negated = self.choice
        stacks = " ".join(filter(None, ["the", side, top, "stack" if side else "stacks"]))
        stacks = f"all but {stacks}" if negated else stacks
        return f"add {self.added} to {stacks}" if self.added else f"remove from {stacks}"


class Round(NamedTuple):
    """All that a learner learns from."""

    utterance: str
    before: State
    after: State

    @property
    def change(self) -> Change:
        places = tuple(place for place, stack in enumerate(self.before) if stack != self.after[place])
        grew = places and len(self.after[places[0]]) > len(self.before[places[0]])
        return Change(places, self.after[places[0]][-1] if grew else None)


NO_CHANGE = Change((), None)
CHOICES = tuple(
    Choice(top, side, negated) for negated in (False, True) for side in (None, *SIDES) for top in (None, *COLOURS)
)
ACTIONS = tuple(Action(choice, added) for choice in CHOICES for added in (None, *COLOURS))

COST_OF_A_PART = 1.5  # log-odds against each `not`, `leftmost` or `rightmost` in an action
PLAINNESS: Floats = np.exp([-COST_OF_A_PART * (choice.negated + bool(choice.side)) for choice, _ in ACTIONS])


@dataclass(frozen=True)
class Options:
    """Where one action can lead from a state. Actions with the same result are merged into one option."""

    state: State
    changes: tuple[Change, ...]
    results: tuple[State, ...]
    of_action: NDArray[np.intp]  # for each of ACTIONS, the number of its option

    @cached_property
    def numbers(self) -> dict[State, int]:
        return {result: number for number, result in enumerate(self.results)}

    def total(self, by_action: Floats) -> Floats:
        """For each option, the sum over its actions."""
        return np.bincount(self.of_action, by_action).astype(np.float64)


@lru_cache(maxsize=256)
def options_at(state: State) -> Options:
    places = {choice: choice.places(state) for choice in CHOICES}
    numbers: dict[Change, int] = {}
    of_action = [numbers.setdefault(_change(state, places[choice], added), len(numbers)) for choice, added in ACTIONS]
    return Options(state, tuple(numbers), tuple(change.applied(state) for change in numbers), np.array(of_action))


def _change(state: State, places: Places, added: Colour | None) -> Change:
    touched = places if added else tuple(place for place in places if state[place])
    return Change(touched, added) if touched else NO_CHANGE


def shares(weights: Floats) -> Floats:
    """Scaled so that each row sums to 1."""
    scaled: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return scaled


def softmax(scores: Floats) -> Floats:
    return shares(np.exp(scores - scores.max(axis=-1, keepdims=True)))
