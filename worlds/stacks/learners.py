"""What every learner does, and the learners by name."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from worlds.stacks.game import Floats, Options, Round, State, options_at
from worlds.stacks.listener import Listener
from worlds.stacks.paper import LogLinear, n_grams, tree_grams, whole_actions, whole_utterance

DEFAULT = "default"


class Learner(Protocol):
    """It is shown the utterance, the state and the pick: never the goal."""

    def scores(self, utterance: str, options: Options) -> Floats: ...

    def learn(self, played: Round) -> None: ...

    def senses(self, words: list[str]) -> list[dict[str, float]]:
        """For each word, what it may mean, with the chances."""

    def notes(self) -> bytes:
        """Whatever would be slow to work out again from the rounds."""

    def restore(self, rounds: Sequence[Round], notes: bytes) -> None:
        """Make a new learner the same as one that learned these rounds and then gave these notes."""


LEARNERS: dict[str, Callable[[], Learner]] = {
    "memorize": lambda: LogLinear(whole_utterance, whole_actions()),
    "half": lambda: LogLinear(n_grams, whole_actions()),
    "half+pragmatics": lambda: LogLinear(n_grams, whole_actions(), pragmatic=True),
    "full": lambda: LogLinear(n_grams, tree_grams()),
    "full+pragmatics": lambda: LogLinear(n_grams, tree_grams(), pragmatic=True),
    DEFAULT: Listener,
}


def ranking(learner: Learner, utterance: str, state: State) -> list[State]:
    """Every result that one action can have, best first. Ties keep the order of the actions."""
    options = options_at(state)
    return [options.results[number] for number in np.argsort(-learner.scores(utterance, options), stable=True)]
