"""The learners of Wang, Liang and Manning (2016): log-linear models over actions, with or without pragmatics."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from worlds.stacks.cues import words_in
from worlds.stacks.game import ACTIONS, Action, Floats, Options, Round, options_at, shares, softmax

STEP = 0.1
L1 = 0.001
DEEPEST_TREE_GRAM = 3
BETA, ALPHA, EPSILON = 3.0, 1.0, 0.01
MOST_FEATURES = 5_000  # bounds a learner's memory; no study player comes near

Words = tuple[str, ...]


class Tree(NamedTuple):
    predicate: str
    arguments: tuple["Tree", ...] = ()


def whole_utterance(words: Words) -> list[Hashable]:
    return [words]


def n_grams(words: Words) -> list[Hashable]:
    """Unigrams, bigrams, trigrams and skip-trigrams."""
    runs = [words[start : start + length] for length in (1, 2, 3) for start in range(len(words) - length + 1)]
    return [*runs, *((run[0], None, run[2]) for run in runs if len(run) == 3)]


@cache
def whole_actions() -> Floats:
    return np.eye(len(ACTIONS))


@cache
def tree_grams() -> Floats:
    """Action x tree-gram: how many times it occurs."""
    counts = [Counter(_all_grams(_tree(action))) for action in ACTIONS]
    grams = dict.fromkeys(gram for count in counts for gram in count)
    return np.array([[count[gram] for gram in grams] for count in counts], np.float64)


def _tree(action: Action) -> Tree:
    (top, side, negated), added = action
    stacks = Tree("with", (Tree(top),)) if top else Tree("all")
    stacks = Tree(side, (stacks,)) if side else stacks
    stacks = Tree("not", (stacks,)) if negated else stacks
    return Tree("add", (stacks, Tree(added))) if added else Tree("remove", (stacks,))


def _all_grams(tree: Tree) -> Iterator[Hashable]:
    for depth in range(DEEPEST_TREE_GRAM + 1):
        yield from _grams(tree, depth)
    for argument in tree.arguments:
        yield from _all_grams(argument)


def _grams(tree: Tree, depth: int) -> list[Hashable]:
    if depth == 0:
        return [tree.predicate]
    return [(tree.predicate, n, gram) for n, child in enumerate(tree.arguments) for gram in _grams(child, depth - 1)]


class Pragmatics:
    """Prefers the actions that no earlier utterance already stands for."""

    def __init__(self, actions: int, beta: float = BETA, epsilon: float = EPSILON) -> None:
        self._beta, self._epsilon = beta, epsilon
        self._claimed = np.zeros(actions)  # the paper's Q
        self._meant = np.zeros(actions)  # the paper's C

    def listen(self, literal: Floats) -> Floats:
        return shares(literal**self._beta * (self._meant + ALPHA) / (self._claimed + self._epsilon))

    def observe(self, literal: Floats, meant: Floats) -> None:
        self._claimed += literal**self._beta
        self._meant += meant


class LogLinear:
    """One weight for each pair of an utterance's feature and an action's, learned by AdaGrad."""

    def __init__(
        self, features: Callable[[Words], list[Hashable]], actions: Floats, *, pragmatic: bool = False
    ) -> None:
        self._features = features
        self._actions = actions
        self._pragmatics = Pragmatics(len(ACTIONS)) if pragmatic else None
        self._weights: dict[Hashable, Floats] = {}
        self._squares: dict[Hashable, Floats] = {}

    def scores(self, utterance: str, options: Options) -> Floats:
        """An option ranks where its best action does."""
        literal = softmax(self._logits(self._features(words_in(utterance))))
        best = np.zeros(len(options.results))
        np.maximum.at(best, options.of_action, self._pragmatics.listen(literal) if self._pragmatics else literal)
        return best

    def learn(self, played: Round) -> None:
        options, features = options_at(played.before), self._features(words_in(played.utterance))
        picked = options.numbers[played.after]
        logits = self._logits(features)
        literal, meant = softmax(logits), softmax(np.where(options.of_action == picked, logits, -np.inf))
        if self._pragmatics:
            self._pragmatics.observe(literal, meant)
        gradient = (meant - literal) @ self._actions
        for feature, count in Counter(features).items():
            if feature not in self._weights and len(self._weights) >= MOST_FEATURES:
                continue
            squares = self._squares[feature] = self._squares.get(feature, 1e-8) + (count * gradient) ** 2
            step = STEP / np.sqrt(squares)
            weights = self._weights.get(feature, 0) + step * count * gradient
            self._weights[feature] = np.sign(weights) * np.maximum(np.abs(weights) - step * L1, 0)

    def senses(self, words: list[str]) -> list[dict[str, float]]:
        """What each word would do if it were said alone."""
        texts = [action.text for action in ACTIONS]
        return [dict(zip(texts, softmax(self._logits(self._features((word,)))), strict=True)) for word in words]

    def notes(self) -> bytes:
        return b""

    def restore(self, rounds: Sequence[Round], notes: bytes) -> None:
        for played in rounds:
            self.learn(played)

    def _logits(self, features: list[Hashable]) -> Floats:
        known = (self._weights[feature] for feature in features if feature in self._weights)
        return self._actions @ sum(known, np.zeros(self._actions.shape[1]))
