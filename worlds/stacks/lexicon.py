"""What each of a player's cues means, by Bayes' rule.

A cue either means one aspect, and is then said at one unknown rate when a pick has that aspect and at a lower one when
it has not; or it is filler, said at the same rate throughout. The rates have Beta priors and are integrated out, so the
belief about a cue follows exactly from counts.
"""

from collections.abc import Iterable
from functools import cache
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worlds.stacks.aspects import ASPECTS, aspects_of
from worlds.stacks.cues import Cues, cues_in
from worlds.stacks.game import Floats, Round, shares, softmax
from worlds.stacks.lore import BELIEF_TYPE, CUES_IN_A_LESSON, NO_LORE, Lesson, Lore

Counts = NDArray[np.intp]
_BITS = np.dtype("<u8")


class Rate(NamedTuple):
    """A Beta prior on how often a cue is said."""

    said: float
    unsaid: float

    def mean(self, said: Counts, rounds: Counts | int) -> Floats:
        return (said + self.said) / (rounds + self.said + self.unsaid)

    def log_chance(self, said: Counts, rounds: Counts | int) -> Floats:
        """Of one particular history in which the cue was said so often."""
        return _log_rising(self.said, said) + _log_rising(self.unsaid, rounds - said) - _log_rising(sum(self), rounds)


APT, INAPT, FILLER = Rate(0.7, 0.7), Rate(0.1, 2.0), Rate(0.4, 1.0)

# Cues overlap, so each counts for less than an independent witness would.
WORD_WEIGHT, PAIR_WEIGHT, FRAGMENTS_WEIGHT = 0.1, 0.15, 0.65
UNSAID_WORD_WEIGHT, UNSAID_FRAGMENT_WEIGHT = 0.65, 0.03
WORDS_IN_MIND, FRAGMENTS_IN_MIND = 100, 400  # only the latest are missed when left unsaid, which bounds a round's cost
MOST_CUES = 30_000  # bounds a lexicon's memory; a study player's has at most about a thousand


class Lexicon:
    def __init__(self, rounds: Iterable[Round] = ()) -> None:
        self._rounds = 0
        self._held = np.zeros((0, len(ASPECTS)), _BITS)  # block of 64 rounds x aspect: set where the pick had it
        self._histories: dict[str, int] = {}  # for each cue, bit n is set if it was said in round n
        self._words: dict[str, None] = {}  # these two are ordered sets, with the latest last
        self._fragments: dict[str, None] = {}
        for played in rounds:
            self.record(played)

    def record(self, played: Round) -> None:
        cues = cues_in(played.utterance)
        _bring_to_mind(self._words, cues.words, WORDS_IN_MIND)
        _bring_to_mind(self._fragments, filter(self._histories.__contains__, cues.fragments), FRAGMENTS_IN_MIND)
        bit = 1 << self._rounds
        for cue in (*cues.words, *cues.pairs, *cues.fragments):
            if cue in self._histories:
                self._histories[cue] |= bit
            elif len(self._histories) < MOST_CUES:
                self._histories[cue] = bit
        aspects = aspects_of(played.before, played.change).astype(_BITS)
        if place := self._rounds % 64:
            self._held[-1] |= aspects << place
        else:
            self._held = np.vstack([self._held, aspects])
        self._rounds += 1

    def evidence(self, cues: Cues, aspects: Floats, lore: Lore) -> Floats:
        """For each option (a row of `aspects`), the log-chance that a player who meant it would say just this.

        What is left unsaid counts too. This is the pragmatic inference: whoever meant red would have said so.
        """
        unsaid_words = [word for word in self._words if word not in cues.words]
        # Fragments that have only ever come together are one witness, not many.
        said = {self._histories[cue]: cue for cue in cues.fragments if cue in self._histories}
        unsaid = {history: cue for cue in self._fragments if (history := self._histories[cue]) not in said}

        def chances(some: Iterable[str], lore: Lore = NO_LORE) -> Floats:
            beliefs, apt, inapt, filler = self._beliefs(list(some), lore)
            meant = beliefs[:, :-1]
            regardless = (meant * inapt).sum(axis=1) + beliefs[:, -1] * filler[:, 0]
            # Not `@`: at this size BLAS would start threads, which cost ten times the work on a busy machine.
            found: Floats = regardless + np.einsum("oa,ca->oc", aspects, meant * (apt - inapt))
            return found

        evidence: Floats = (
            WORD_WEIGHT * np.log(chances(cues.words, lore)).sum(axis=1)
            + PAIR_WEIGHT * np.log(chances(cues.pairs, lore)).sum(axis=1)
            + FRAGMENTS_WEIGHT * np.log(chances(said.values())).sum(axis=1) / np.sqrt(1 + len(said))
            + UNSAID_WORD_WEIGHT * np.log1p(-chances(unsaid_words, lore)).sum(axis=1)
            + UNSAID_FRAGMENT_WEIGHT * np.log1p(-chances(unsaid.values())).sum(axis=1)
        )
        return evidence

    def beliefs(self, cues: list[str], lore: Lore = NO_LORE) -> Floats:
        """Cue x meaning: the chance that it means each aspect, and last that it is filler."""
        return self._beliefs(cues, lore)[0]

    def lesson(self) -> Lesson:
        """What this player's own picks say of their commonest words and pairs."""
        uses = {cue: history.bit_count() for cue, history in self._histories.items() if not cue.startswith("  ")}
        cues = nlargest(CUES_IN_A_LESSON, uses, key=uses.__getitem__)
        return dict(zip(cues, map(np.ndarray.tobytes, self.beliefs(cues).astype(BELIEF_TYPE)), strict=True))

    def _beliefs(self, cues: list[str], lore: Lore) -> tuple[Floats, Floats, Floats, Floats]:
        """With the rates at which each cue would be said: where an aspect holds, where it does not, and as filler."""
        rounds, blocks = self._rounds, len(self._held)
        joined = b"".join(self._histories.get(cue, 0).to_bytes(blocks * _BITS.itemsize, "little") for cue in cues)
        histories = np.frombuffer(joined, _BITS).reshape(len(cues), blocks, 1)
        said, held, together = map(_count, (histories, self._held, histories & self._held))
        apt, inapt = (together, held), (said - together, rounds - held)

        logs = np.hstack([APT.log_chance(*apt) + INAPT.log_chance(*inapt), FILLER.log_chance(said, rounds)])
        beliefs = shares(lore.priors(cues) * softmax(logs))
        return beliefs, APT.mean(*apt), INAPT.mean(*inapt), FILLER.mean(said, rounds)


def _bring_to_mind(mind: dict[str, None], cues: Iterable[str], room: int) -> None:
    for cue in cues:
        mind[cue] = mind.pop(cue, None)
    for cue in list(mind)[:-room]:
        del mind[cue]


def _count(bits: NDArray[np.uint64]) -> Counts:
    counts: Counts = np.bitwise_count(bits).sum(axis=-2, dtype=np.intp)
    return counts


def _log_rising(base: float, counts: Counts | int) -> Floats:
    """log(base * (base + 1) * ...), to `counts` factors."""
    logs: Floats = _rising_table(base, int(np.max(counts, initial=0)).bit_length())[counts]
    return logs


@cache
def _rising_table(base: float, bits: int) -> Floats:
    return np.append(0, np.log(base + np.arange(2**bits)).cumsum())
