"""What the player meant when they last said much the same thing. This catches idioms, which no one word explains."""

from collections import deque

import numpy as np
from rapidfuzz import fuzz, process

from worlds.stacks.cues import words_in
from worlds.stacks.game import ACTIONS, PLAINNESS, Floats, Options, Round, options_at, shares

ROUNDS_IN_MIND = 100
FADING = 0.96  # each round
STRICTNESS = 16  # the power of two utterances' likeness
UNPRECEDENTED = 0.1


class Precedents:
    def __init__(self) -> None:
        self._said: deque[str] = deque(maxlen=ROUNDS_IN_MIND)  # latest first
        self._meant: deque[Floats] = deque(maxlen=ROUNDS_IN_MIND)

    def record(self, played: Round) -> None:
        options = options_at(played.before)
        self._said.appendleft(_plain(played.utterance))
        self._meant.appendleft(shares(PLAINNESS * (options.of_action == options.numbers[played.after])))

    def evidence(self, utterance: str, options: Options) -> Floats:
        likeness = process.cdist([_plain(utterance)], self._said, scorer=fuzz.ratio)[0] / 100
        weights = likeness**STRICTNESS * FADING ** np.arange(len(likeness))
        return np.log(options.total(weights @ np.reshape(self._meant, (-1, len(ACTIONS)))) + UNPRECEDENTED)


def _plain(utterance: str) -> str:
    return " ".join(words_in(utterance))
