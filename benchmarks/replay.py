"""Replaying the study.

`naturalize replay --trace` on all 103,873 lines of the Voxelurn community's log, with guesses on and every query
previewed on an empty world, scored by the study's judge. The original's times are from a machine whose calibration loop
took 1.25 s, and all times here are scaled to that machine. For the larger grammar, each rule that the replay induced is
copied nine times: once with the same pattern and another meaning, and eight times with a new word in it. Both grammars
then answer the log's last 5,000 queries.

![Right first as the community's language grows](images/learning.png)
"""

import json
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from benchmarks.plots import plot
from benchmarks.report import calibration_seconds
from benchmarks.rows import STUDY, STUDY_LOG, Row, median_ms, milliseconds, percentile
from grammar.engine.entries import RuleAdded
from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.rules import is_slot
from grammar.engine.speakers import Speaker
from naturalize.commands.replay import command
from naturalize.tuning import tune_interpreter
from worlds.language.logs import Command
from worlds.language.replay import Accepted, Asked, Outcome, Replay
from worlds.voxels.domain import VOXELS

WINDOW = 2_000
QUERIES = 5_000
WHOLE = "the whole log"
ORIGINAL_LOOP_SECONDS = 1.25


class Watched:
    """What one run of the command did."""

    def __init__(self, trace: Path) -> None:
        self.queries: list[tuple[str, float]] = []
        self.ranks: list[int | None] = []
        self.understood: list[bool] = []
        language, play = Language(VOXELS, Limits()), Replay.play

        def watched(replay: Replay, entry: Command) -> Outcome:
            start = time.thread_time()
            outcome = play(replay, entry)
            if isinstance(outcome, Asked):
                self.queries.append((entry.utterance, 1_000 * (time.thread_time() - start)))
                self.understood.append(bool(outcome.answer and outcome.answer.candidates))
            elif isinstance(outcome, Accepted):
                self.ranks.append(outcome.rank)
            return outcome

        tune_interpreter()
        with (
            patch.object(Replay, "play", watched),
            patch("naturalize.commands.replay.Language", return_value=language),
            redirect_stdout(sys.stderr),
        ):
            command([str(STUDY_LOG), "--trace", str(trace)], standalone_mode=False)
        self.cpu_seconds = time.process_time()
        self.peak_megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1_024
        self.snapshot = language.snapshot()


def replay_rows(run: Watched, score: dict[str, float], loop_seconds: float) -> list[Row]:
    times = [taken for _, taken in run.queries]
    figures = [
        ("right first", score["right_first"], "%", "original 95.18; ≥ 96.2"),
        ("right in the first 5", score["right_in_first_5"], "%", "original 98.75; ≥ 99.1"),
        ("definitions foreseen", score["definitions_foreseen"], "%", "original 9.8; ≥ 30"),
        ("queries with no candidate", score["queries_with_no_candidate"], "%", "original 11.0"),
        ("CPU time", run.cpu_seconds / loop_seconds, "loops", "original 261; ≤ 130"),
        ("query, CPU", percentile(times, 50), "ms", "original 0.2"),
        ("query, CPU, p95", percentile(times, 95), "ms", "original 6.9"),
        ("query, CPU, p99", percentile(times, 99), "ms", "original 37; ≤ 18"),
        ("query, CPU, worst", max(times), "ms", "original 23,000; ≤ 2,000"),
        ("peak memory", run.peak_megabytes, "MB", "original 1,200; ≤ 600"),
    ]
    return [Row(name, "command line", WHOLE, *rest) for name, *rest in figures]


def draw_curves(run: Watched) -> None:
    curves = {
        "accepts ranked first": [rank == 0 for rank in run.ranks],
        "accepts in the first 5": [rank is not None and rank < 5 for rank in run.ranks],
        "queries with a candidate": run.understood,
    }
    with plot("learning", xlabel="way through the log, %", ylabel=f"% of the last {WINDOW:,}") as axes:
        for label, marks in curves.items():
            shares = 100 * np.convolve(marks, np.ones(WINDOW) / WINDOW, mode="valid")
            axes.plot(100 * np.arange(WINDOW, len(marks) + 1) / len(marks), shares, label=label, linewidth=1.2)
        axes.legend(frameon=False, ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1))


def tenfold(language: Language) -> Language:
    random, rules = Random(1), list(language.grammar.taught.values())
    for copy in range(9):
        for rule in rules:
            pattern, meaning = list(rule.pattern), f"(:s {rule.meaning} (: select (call adj top)))"
            if copy:
                places = [place for place, symbol in enumerate(pattern) if not is_slot(symbol)]
                place = random.choice(places) if places else len(pattern)
                pattern[place : place + 1] = [
                    "".join(pattern[place : place + 1]) + "".join(random.sample("aeirstn", 2))
                ]
            id = len(language.grammar.taught) + 1
            language.apply(RuleAdded(id, tuple(pattern), meaning, rule.author, rule.example))
    return language


def size_rows(snapshot: bytes, utterances: list[str]) -> list[Row]:
    restore = partial(Language.restore, VOXELS, Limits())
    small, large = restore(snapshot), tenfold(restore(snapshot))
    world, random = VOXELS.empty_world(Limits()), Random(1)
    asking: dict[Language, list[float]] = {small: [], large: []}
    completing: dict[Language, list[float]] = {small: [], large: []}

    def ask(language: Language, speaker: Speaker, words: str) -> None:
        with suppress(Refusal):
            language.ask(speaker, words, world)

    for words in utterances:
        speaker, typed = Speaker(random.choice(list(small.model.people))), words[: random.randint(0, len(words))]
        for language in random.sample([small, large], 2):  # The second would otherwise find its formulas compiled.
            asking[language] += milliseconds(partial(ask, language, speaker, words))
            completing[language] += milliseconds(partial(language.complete, speaker, typed))

    rows = []
    for language in (small, large):
        size = f"{len(language.grammar.taught):,} rules"
        rows += [
            Row("query, p95", "engine", size, percentile(asking[language], 95)),
            Row("completion, p95", "engine", size, percentile(completing[language], 95), goal="≤ 20"),
            Row(
                "start from a snapshot",
                "engine",
                size,
                median_ms(partial(restore, language.snapshot()), 3),
                goal="≤ 3,000",
            ),
        ]
    growth = percentile(asking[large], 95) / percentile(asking[small], 95)
    return [*rows, Row("query, p95", "engine", "ten times the rules", growth, "times", "≤ 2")]


def measure() -> list[Row]:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_process:
        trace = Path(folder, "trace")
        before = calibration_seconds()
        run = fresh_process.submit(Watched, trace).result()
        loop_seconds = (before + calibration_seconds()) / 2
        score = json.loads(subprocess.check_output([sys.executable, STUDY / "judge/score", STUDY_LOG, trace]))
    draw_curves(run)
    tune_interpreter()
    latest = [words for words, _ in run.queries[-QUERIES:]]
    rows = [*replay_rows(run, score, loop_seconds), *size_rows(run.snapshot, latest)]
    scale = ORIGINAL_LOOP_SECONDS / loop_seconds
    return [row._replace(value=row.value * scale) if row.unit == "ms" else row for row in rows]
