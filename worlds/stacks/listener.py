"""The default learner: what the player probably wants, weighed by how well each option explains their words."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from worlds.stacks.aspects import ASPECTS, READINESS, aspects_at
from worlds.stacks.cues import cues_in, words_in
from worlds.stacks.game import Floats, Options, Round, options_at, softmax
from worlds.stacks.intent import Intent
from worlds.stacks.lexicon import Lexicon
from worlds.stacks.lore import NO_LORE, Lore
from worlds.stacks.order import ORDER_FEATURES, order_features
from worlds.stacks.precedents import ROUNDS_IN_MIND, Precedents

HABIT_WEIGHT, PRECEDENT_WEIGHT = 0.3, 0.45
HABIT_STEPS, HABIT_CAUTION = 0.1 * np.sqrt(READINESS.clip(max=1)), 0.3
ORDER_STEP, ORDER_CAUTION = 0.5, 0.1

_SENSES, _SENSE_OF = np.unique([*(aspect.text for aspect in ASPECTS), "nothing in particular"], return_inverse=True)


class Leaning(NamedTuple):
    """Log-linear weights that correct some other score, learned by AdaGrad."""

    weights: Floats
    squares: Floats

    @classmethod
    def none(cls, features: int, caution: float) -> "Leaning":
        return cls(np.zeros(features), np.full(features, caution))

    def after(self, scores: Floats, features: Floats, picked: int, step: Floats | float) -> "Leaning":
        gradient = features[picked] - softmax(scores + features @ self.weights) @ features
        squares = self.squares + gradient**2
        return Leaning(self.weights + step * gradient / np.sqrt(squares), squares)


class _Notes(NamedTuple):
    """The small part of a listener that depends on what it thought at each round, and not on the rounds alone."""

    intent: Intent
    habits: Leaning  # towards the aspects that this player picks more than expected
    order: Leaning


class Listener:
    def __init__(self, lore: Lore = NO_LORE) -> None:
        self.lore = lore
        self.lexicon = Lexicon()
        self._precedents = Precedents()
        self._notes = _Notes(
            Intent.at_first(), Leaning.none(len(ASPECTS), HABIT_CAUTION), Leaning.none(ORDER_FEATURES, ORDER_CAUTION)
        )

    def scores(self, utterance: str, options: Options) -> Floats:
        intent, habits, order = self._notes
        aspects = aspects_at(options.state)
        evidence, ordering = self._read(utterance, aspects, self.lore)
        return (
            intent.facing(options).log_chances
            + HABIT_WEIGHT * aspects @ habits.weights
            + evidence
            + ordering @ order.weights
            + PRECEDENT_WEIGHT * self._precedents.evidence(utterance, options)
        )

    def learn(self, played: Round) -> None:
        """Nothing learned depends on the lore, so a player who takes a lesson back leaves nothing behind here."""
        intent, habits, order = self._notes
        options, aspects = options_at(played.before), aspects_at(played.before)
        picked, expected = options.numbers[played.after], intent.facing(options)
        evidence, ordering = self._read(played.utterance, aspects, NO_LORE)
        self._notes = _Notes(
            expected.after(picked),
            habits.after(expected.log_chances, aspects, picked, HABIT_STEPS),
            order.after(expected.log_chances + evidence, ordering, picked, ORDER_STEP),
        )
        self.lexicon.record(played)
        self._precedents.record(played)

    def senses(self, words: list[str]) -> list[dict[str, float]]:
        beliefs = self.lexicon.beliefs(words, self.lore)
        return [dict(zip(_SENSES.tolist(), np.bincount(_SENSE_OF, belief), strict=True)) for belief in beliefs]

    def notes(self) -> bytes:
        return msgspec.msgpack.encode(self._notes, enc_hook=np.ndarray.tolist)

    def restore(self, rounds: Sequence[Round], notes: bytes) -> None:
        self.lexicon = Lexicon(rounds)
        for played in rounds[-ROUNDS_IN_MIND:]:
            self._precedents.record(played)
        if rounds:
            self._notes = msgspec.msgpack.decode(notes, type=_Notes, dec_hook=lambda _, values: np.array(values))

    def _read(self, utterance: str, aspects: Floats, lore: Lore) -> tuple[Floats, Floats]:
        beliefs = self.lexicon.beliefs(list(words_in(utterance)), lore)
        return self.lexicon.evidence(cues_in(utterance), aspects, lore), order_features(beliefs, aspects)
