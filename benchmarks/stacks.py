"""The stacks game.

Accuracy is online, on the 50 study players at hand (3,598 rounds), averaged per player; the top 20% are those who
scrolled least in the study. A warm start hears from the other 49. The engine's rounds of 1,000 and more are those of
many study players, run together as one, so the vocabulary is far larger than a real player's. Over the socket a
made-up player solves the server's tasks, and a round is a query and its pick. This also draws the learning curves.
"""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from matplotlib.figure import Figure

from benchmarks.rows import IMAGES, ROOT, STUDY, Row, median_ms, milliseconds, percentile
from tests.support.players import Player
from tests.support.servers import Server
from worlds.stacks import intent, replay
from worlds.stacks.game import Round
from worlds.stacks.learners import DEFAULT, LEARNERS, Learner
from worlds.stacks.levels import Level

LOG = STUDY / "data/stacks/players.jsonl.gz"
CURVE_ROUNDS, CURVE_WINDOW = 50, 5
TEACHERS = 30

Games = dict[str, list[Round]]
Positions = list[list[int]]


def measure() -> list[Row]:
    with LOG.open("rb") as file:
        logged = replay.read_games(file)
    games = {player: [each.round for each in game] for player, game in logged.items()}
    return [*_accuracy(games, replay.WarmStart(logged)), *_engine(games), *_served(), _command()]


def _played(games: Games, learner_for: Callable[[str], Learner]) -> Positions:
    return [replay.positions(game, replay.rankings(learner_for(player), game)) for player, game in games.items()]


def _fresh(games: Games, model: str = DEFAULT) -> Positions:
    return _played(games, lambda _: LEARNERS[model]())


def _reworded(games: Games, change: Callable[[str], str]) -> Games:
    return {player: [r._replace(utterance=change(r.utterance)) for r in game] for player, game in games.items()}


def _accuracy(games: Games, warm_start: replay.WarmStart) -> Iterator[Row]:
    found = {model: _fresh(games, model) for model in LEARNERS}
    found["warm start"] = _played(games, warm_start.learner_for)
    _draw(found)
    best = dict(list(games.items())[: len(games) // 5])
    unspaced = _fresh(_reworded(best, lambda words: words.replace(" ", "")))
    wordless = _fresh(_reworded(games, lambda _: ""))
    with patch.object(Level, "paths", return_value={}):
        intent._hypotheses.cache_clear()
        untold = _fresh(games)
    intent._hypotheses.cache_clear()

    def row(feature: str, positions: Positions, goal: str = "", players: str = "all players") -> Row:
        return Row(f"accuracy, {feature}", "engine", players, replay.accuracies(positions)[-1], "%", goal)

    for model, published in replay.PUBLISHED.items():
        yield row(model, found[model], f"the paper has {published[-1]}")
    yield row(DEFAULT, found[DEFAULT], "≥ 50")
    yield row(DEFAULT, found[DEFAULT][: len(best)], "≥ 75", "top 20%")
    yield row(DEFAULT, unspaced, "≥ 60", "top 20%, spaces removed")
    yield row("warm start", found["warm start"], "≥ 54, aiming at 68")
    yield row("default, not told how levels are drawn", untold)
    yield row("default, given no words", wordless)
    for model, goal in (("full+pragmatics", ""), (DEFAULT, "≤ 3.2"), ("warm start", "")):
        yield Row(f"scrolls a round, {model}", "engine", "all players", replay.mean_scrolls(found[model]), "", goal)


def _draw(found: dict[str, Positions]) -> None:
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    ends = range(CURVE_WINDOW, CURVE_ROUNDS + 1, CURVE_WINDOW)
    colours = {"warm start": "#c67f1b", DEFAULT: "#2c8a60", "full+pragmatics": "#3d72cf", "memorize": "#8a8f8c"}
    panels = figure.subplots(1, 2, sharey=True)
    for axes, title, share in zip(panels, ("All players", "Top 20%"), (1, 5), strict=True):
        for model, colour in colours.items():
            players = found[model][: len(found[model]) // share]
            curve = [100 * fmean(p == 0 for game in players for p in game[end - CURVE_WINDOW : end]) for end in ends]
            axes.plot(ends, curve, label=model, color=colour, marker="o", markersize=3.5, linewidth=2)
        axes.set(title=title, xlabel="Rounds played", ylim=(0, 100))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
    panels[0].set_ylabel(f"First guess right in the last {CURVE_WINDOW} rounds, %")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=len(colours), frameon=False)
    figure.savefig(IMAGES / "stacks-curves.png", dpi=130)


def _engine(games: Games) -> Iterator[Row]:
    rounds = [played for game in games.values() for played in game][:1_201]
    for model in ("full+pragmatics", DEFAULT):
        # Each step learns the round before and ranks the next.
        taken = milliseconds(replay.rankings(LEARNERS[model](), rounds).__next__, len(rounds))
        for size, some in (("rounds 1 to 100", taken[:100]), ("after 1,000 rounds", taken[1_001:])):
            yield Row(f"rank and learn, {model}, p95", "engine", size, percentile(some, 95), goal="≤ 20")


def _served() -> Iterator[Row]:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        ada = Player(server, "ada")
        yield from _socket(ada, "a new game")
        while ada.game["rounds"] < 1_000:
            ada.solves(1)
        yield from _socket(ada, "after 1,000 rounds")
        for number in range(TEACHERS):
            teacher = Player(server, f"teacher{number}")
            teacher.solves(12)
            teacher.asks("share", shares=True)
            teacher.leaves()
        ada.asks("reset", warm=True)
        ada.asks("share", shares=True)
        yield from _socket(ada, f"sharing, and warm from {TEACHERS} players")
        yield Row("leaderboard", "HTTP", f"{TEACHERS + 1} players", median_ms(ada.record))
        ada.leaves()


def _socket(player: Player, size: str) -> Iterator[Row]:
    def play(move: Round) -> None:
        player.says(move.utterance)
        player.picks(move.utterance, move.after)

    def undo_ms() -> float:
        player.errs()
        return median_ms(partial(player.asks, "undo"), 1)

    rounds = [median_ms(partial(play, player.next_move()), 1) for _ in range(60)]
    while player.game["moves"]:
        player.asks("undo")
    yield Row("round, p95", "socket", size, percentile(rounds, 95))
    yield Row("glossary", "socket", size, median_ms(player.glossary))
    yield Row("undo", "socket", size, median(undo_ms() for _ in range(5)))
    yield Row("connect", "socket", size, median_ms(player.connects, 5))


def _command() -> Row:
    command = [sys.executable, "-m", "naturalize", "replay", str(LOG), "--world=stacks"]
    taken = median_ms(partial(subprocess.run, command, cwd=ROOT, check=True, capture_output=True), 1)
    return Row("replay, all six learners", "command line", "3,598 rounds", taken / 1_000, "s")
