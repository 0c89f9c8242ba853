"""`naturalize replay`: play a study's log through the engine or the stacks learners, and report on it."""

import json
from pathlib import Path
from typing import TextIO

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from grammar.engine.formulas import write
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from worlds.language.logs import read_log
from worlds.language.replay import Asked, Replay
from worlds.language.statistics import Statistics
from worlds.stacks import replay as stacks
from worlds.stacks.game import State
from worlds.stacks.learners import DEFAULT, LEARNERS
from worlds.voxels.domain import VOXELS

TRACED_CANDIDATES = 15
LINES_PER_UPDATE = 200

_LOG = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("log", type=_LOG)
@click.option("--world", type=click.Choice(["voxels", "stacks"]), default="voxels", show_default=True)
@click.option("--model", type=click.Choice(list(LEARNERS)), help="Stacks: replay this learner alone, not all of them.")
@click.option("--warm-start", type=_LOG, help="Stacks: start each player from the other players in this log.")
@click.option("--trace", type=click.File("w", encoding="utf-8"), help="Write every query's ranked candidates here.")
def command(log: Path, world: str, model: str | None, warm_start: Path | None, trace: TextIO | None) -> None:
    """Replay LOG: a voxel log in the original system's format, from the core grammar, or stacks games."""
    if world == "voxels" and (model or warm_start):
        raise click.UsageError("--model and --warm-start need --world stacks.")
    if warm_start and model not in (None, DEFAULT):
        raise click.UsageError(f"Only the {DEFAULT} model has a warm start.")
    if world == "voxels":
        _replay_voxels(log, trace)
    elif warm_start:
        _replay_stacks(_games(log), [DEFAULT], stacks.WarmStart(_games(warm_start)), trace)
    else:
        _replay_stacks(_games(log), [model] if model else list(LEARNERS), None, trace)


def _progress() -> Progress:
    return Progress(console=Console(stderr=True), transient=True, refresh_per_second=4)


def _games(log: Path) -> stacks.Games:
    with log.open("rb") as file:
        return stacks.read_games(file)


def _replay_stacks(games: stacks.Games, models: list[str], warm: stacks.WarmStart | None, trace: TextIO | None) -> None:
    """The last of the models is the one traced."""
    positions: dict[str, list[list[int]]] = {model: [] for model in models}
    traced: dict[int, list[State]] = {}
    with _progress() as bar:
        for player, game in bar.track(games.items(), description="Replaying"):
            rounds = [logged.round for logged in game]
            for model in models:
                lists = list(stacks.rankings(warm.learner_for(player) if warm else LEARNERS[model](), rounds))
                positions[model].append(stacks.positions(rounds, lists))
            if trace:
                traced |= {logged.line: ranked for logged, ranked in zip(game, lists, strict=True)}
    if trace:
        trace.writelines(json.dumps({"line": line, "ranked": traced[line]}) + "\n" for line in sorted(traced))

    headers = [*(f"top {percent}%" for percent in stacks.TOP_PERCENTS[:-1]), "all", "scrolls"]
    table = Table(
        Column("Online accuracy, %", no_wrap=True),
        *(Column(header, justify="right") for header in headers),
        caption=f"Players: {len(games):,}. Rounds: {sum(map(len, games.values())):,}. The paper had 100 players.",
    )
    for model in LEARNERS:
        if model in stacks.PUBLISHED:
            table.add_row(f"{model}, paper", *map(str, stacks.PUBLISHED[model]), style="dim")
        if found := positions.get(model):
            figures = (f"{accuracy:.1f}" for accuracy in stacks.accuracies(found))
            table.add_row(f"{model}, warm start" if warm else model, *figures, f"{stacks.mean_scrolls(found):.2f}")
    Console().print(table)


def _replay_voxels(log: Path, trace: TextIO | None) -> None:
    replay, statistics = Replay(VOXELS, Language(VOXELS, Limits())), Statistics()
    with log.open("rb") as file, _progress() as bar:
        task = bar.add_task("Replaying", total=log.stat().st_size)
        for entry in read_log(file):
            outcome = replay.play(entry)
            statistics.count(entry, outcome)
            if trace is not None and isinstance(outcome, Asked):
                readings = outcome.answer.offered(TRACED_CANDIDATES) if outcome.answer else []
                line = {"line": entry.line, "candidates": [write(reading.formula) for reading in readings]}
                trace.write(json.dumps(line) + "\n")
            if entry.line % LINES_PER_UPDATE == 0:
                bar.update(task, completed=file.tell())

    table = Table("", "This replay", "The paper")
    for row in statistics.rows():
        table.add_row(*map(Text, row))
    console = Console()
    console.print(table)
    if statistics.skipped:
        reasons = ", ".join(f"{reason.replace('_', ' ')} ({count:,})" for reason, count in statistics.skipped.items())
        console.print(Text(f"Lines that could not be played: {reasons}."))
