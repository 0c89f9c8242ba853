"""`naturalize replay`: play a study's log through the engine, and report on it."""

import json
from pathlib import Path
from typing import TextIO

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from grammar.engine.formulas import write
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from worlds.language.logs import read_log
from worlds.language.replay import Asked, Replay
from worlds.language.statistics import Statistics
from worlds.voxels.domain import VOXELS

TRACED_CANDIDATES = 15
LINES_PER_UPDATE = 200


@click.command()
@click.argument("log", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--trace", type=click.File("w", encoding="utf-8"), help="Write every query's ranked candidates here.")
def command(log: Path, trace: TextIO | None) -> None:
    """Replay LOG, in the original system's format, from the core grammar."""
    replay, statistics = Replay(VOXELS, Language(VOXELS, Limits())), Statistics()
    with log.open("rb") as file, Progress(console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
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
