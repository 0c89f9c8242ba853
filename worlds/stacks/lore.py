"""The warm start: what other players' picks say that a word means, before this player has used it."""

from collections.abc import Sequence

import numpy as np

from worlds.stacks.aspects import READINESS
from worlds.stacks.game import Floats

FIRST_BELIEF: Floats = np.append(READINESS / READINESS.sum(), 1) / 2  # over the aspects, and last "filler"
CUES_IN_A_LESSON = 300
CONSENSUS = 1.5  # above 1, as players who agree are surer together than their average vote
BELIEF_TYPE = np.dtype("<f2")

Lesson = dict[str, bytes]
"""One player's belief about each of their words and pairs, packed as `BELIEF_TYPE`."""


class Lore:
    """Each player has one vote on a cue, however often they said it. Leaving a lesson out leaves no trace of it."""

    def __init__(self, lessons: Sequence[Lesson] = ()) -> None:
        self._lessons = lessons
        self._priors: dict[str, Floats] = {}

    def priors(self, cues: list[str]) -> Floats:
        """Cue x meaning, not normalised."""
        return np.array([self._prior(cue) for cue in cues]) if self._lessons and cues else FIRST_BELIEF

    def _prior(self, cue: str) -> Floats:
        if cue not in self._priors:
            votes = b"".join([lesson[cue] for lesson in self._lessons if cue in lesson])
            if not votes:
                return FIRST_BELIEF
            beliefs = np.frombuffer(votes, BELIEF_TYPE).reshape(-1, len(FIRST_BELIEF))
            support = 1 + beliefs.sum(axis=0, dtype=np.float64) / FIRST_BELIEF
            self._priors[cue] = FIRST_BELIEF * support**CONSENSUS
        return self._priors[cue]


NO_LORE = Lore()
