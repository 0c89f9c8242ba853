"""A game in memory: its row, its rounds, and the learner that they have taught."""

from collections import Counter
from typing import Any

import msgspec

from games.models import Game
from games.teachers import lore_for
from grammar.engine.errors import Refusal
from worlds.stacks.cues import LONGEST_UTTERANCE_CHARACTERS, words_in
from worlds.stacks.game import Round, State
from worlds.stacks.learners import LEARNERS, Learner, ranking
from worlds.stacks.levels import MOVES_PER_TASK
from worlds.stacks.listener import Listener

MOST_ROUNDS = 5_000


def state_from(stacks: Any) -> State:
    return tuple(map(tuple, stacks))


class Play:
    """Good for one revision of the game. The services move the two on together."""

    def __init__(self, game: Game, *, moves: int = MOVES_PER_TASK) -> None:
        """With no more than so many of the present task's moves."""
        self.game = game
        rows = game.picks.order_by("pk").values_list("task", "utterance", "before", "after")
        rounds = [(task, Round(words, state_from(before), state_from(after))) for task, words, before, after in rows]
        settled = [played for task, played in rounds if task < game.solved]

        self.learner = LEARNERS[game.learner]()
        self.learner.restore(settled, bytes(game.notes))
        self.rounds = len(settled)
        self.uses = Counter(word for played in settled for word in words_in(played.utterance))
        self.moves: list[Round] = []
        """The rounds of the present task."""
        self._offer: tuple[str, list[State]] | None = None
        for _, played in rounds[len(settled) :][:moves]:
            self.learn(played)

    @property
    def state(self) -> State:
        return self.moves[-1].after if self.moves else state_from(self.game.start)

    def offer(self, utterance: str) -> list[State]:
        """Every result, best first. The learner is given the words and the state, and nothing of the goal."""
        if len(utterance) > LONGEST_UTTERANCE_CHARACTERS:
            raise Refusal("too_long", f"Say it in at most {LONGEST_UTTERANCE_CHARACTERS} characters.")
        if not words_in(utterance):
            raise Refusal("no_words", "Type something first, in any language.")
        if len(self.moves) >= MOVES_PER_TASK:
            raise Refusal("no_moves_left", f"A task takes at most {MOVES_PER_TASK} moves. Undo one to go on.")
        if self.rounds >= MOST_ROUNDS:
            raise Refusal("game_full", f"A game can have {MOST_ROUNDS:,} rounds. Start a new one to go on.")
        self._offer = (utterance, ranking(self._informed(), utterance, self.state))
        return self._offer[1]

    def offered(self, utterance: str) -> list[State]:
        """The list that the player was shown, which other players' lessons may since have reordered."""
        return self._offer[1] if self._offer and self._offer[0] == utterance else self.offer(utterance)

    def learn(self, played: Round) -> None:
        self.learner.learn(played)
        self.rounds += 1
        self.uses.update(words_in(played.utterance))
        self.moves.append(played)
        self._offer = None

    def senses(self, words: list[str]) -> list[dict[str, float]]:
        return self._informed().senses(words)

    def lesson(self) -> bytes:
        """What the game has for other players, packed."""
        if self.game.shares and isinstance(self.learner, Listener):
            return msgspec.msgpack.encode(self.learner.lexicon.lesson())
        return b""

    def _informed(self) -> Learner:
        if self.game.warm and isinstance(self.learner, Listener):
            self.learner.lore = lore_for(self.game.pk)
        return self.learner
