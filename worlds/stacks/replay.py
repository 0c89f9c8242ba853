"""Replays logged games, and measures a learner as the paper does: rank first, then learn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BufferedReader
from math import ceil
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from grammar.engine.errors import Refusal
from worlds.language.json_lines import read_json_lines
from worlds.stacks.game import Round, State, options_at
from worlds.stacks.learners import Learner, ranking
from worlds.stacks.lexicon import Lexicon
from worlds.stacks.listener import Listener
from worlds.stacks.lore import Lore

TOP_PERCENTS = (10, 20, 50, 100)
PUBLISHED = {  # online accuracy for each of TOP_PERCENTS (Wang, Liang and Manning 2016)
    "memorize": (25.4, 24.5, 22.5, 17.6),
    "half": (38.7, 38.4, 36.0, 27.0),
    "half+pragmatics": (43.7, 42.7, 39.7, 29.4),
    "full": (48.6, 47.8, 44.9, 33.3),
    "full+pragmatics": (52.8, 49.8, 45.8, 33.8),
}


class _Row(msgspec.Struct):
    player: str | int
    utterance: str
    before: State
    after: State
    scrolls: float = 0


class Logged(NamedTuple):
    line: int
    player: str
    round: Round
    scrolls: float


Games = Mapping[str, Sequence[Logged]]


def read_games(file: BufferedReader) -> Games:
    """Each player's rounds in order. The players who scrolled least when they played come first."""
    games: dict[str, list[Logged]] = {}
    for logged in read_json_lines(file, _logged):
        games.setdefault(logged.player, []).append(logged)
    if not games:
        raise Refusal("bad_log", "The log has no rounds.")
    return dict(sorted(games.items(), key=lambda item: fmean(logged.scrolls for logged in item[1])))


def _logged(line: int, value: Any) -> Logged:
    row = msgspec.convert(value, _Row)
    if row.after not in options_at(row.before).numbers:
        raise ValueError("no one action leads from `before` to `after`")
    return Logged(line, str(row.player), Round(row.utterance, row.before, row.after), row.scrolls)


def rankings(learner: Learner, rounds: Iterable[Round]) -> Iterator[list[State]]:
    for played in rounds:
        yield ranking(learner, played.utterance, played.before)
        learner.learn(played)


def positions(rounds: Iterable[Round], lists: Iterable[list[State]]) -> list[int]:
    """Where each pick stood in its list, from 0."""
    return [ranked.index(played.after) for played, ranked in zip(rounds, lists, strict=True)]


class WarmStart:
    def __init__(self, games: Games) -> None:
        self._lessons = {player: Lexicon(logged.round for logged in game).lesson() for player, game in games.items()}

    def learner_for(self, player: str) -> Listener:
        """One that has heard from everybody else."""
        return Listener(Lore([lesson for teacher, lesson in self._lessons.items() if teacher != player]))


def accuracies(games: Sequence[Sequence[int]]) -> list[float]:
    """For each of TOP_PERCENTS, from each player's positions, in the order of `read_games`."""
    players = [100 * fmean(position == 0 for position in game) for game in games]
    return [fmean(players[: ceil(len(players) * percent / 100)]) for percent in TOP_PERCENTS]


def mean_scrolls(games: Sequence[Sequence[int]]) -> float:
    return fmean(map(fmean, games))
