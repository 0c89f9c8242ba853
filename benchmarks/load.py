"""A crowd

Builders connect over real sockets to a service that holds the study's whole grammar. Each follows a stretch of the
study's log in a build of their own: a query every 5 s, an accept a second later where the log has one, and the log's
definitions. A query is timed from when it was due. One more builder teaches a new phrase every 3 s, timed from `finish`
until four other sockets all understand it. The full stack is `serve --processes 2`, a worker, PostgreSQL and Redis
with their default settings; they share the machine with the crowd. Memory is that of the web processes and the worker.
The five costly builders take turns at two loops that use up the budget, two blocks of 238,328 voxels and a
987-character utterance, asking for 50 candidates and accepting and undoing the first. An error is a `server_error`
or a lost connection; a command of the log that passes a limit is refused, and is timed like any other.

`python -m benchmarks.load N` runs a crowd of another size. Two cores hold 500 builders when the calibration loop takes
under 2 s. Where it takes 5 s, 500 fill both cores and wait for seconds, so the rows from that machine are for 250.
"""

import asyncio
import gc
import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import click
import uvloop

from benchmarks.crowd.behaviour import crowd_following, hog
from benchmarks.crowd.study import SLUG, study_backup, turns
from benchmarks.rows import Row, percentile
from tests.support.crowd.deployment import deployed
from tests.support.crowd.teaching import teach_new_phrases
from tests.support.crowd.visitor import Record, connected

PUPILS = 4
SAMPLES = 10


@dataclass
class Watched:
    """What was seen of a run from outside the crowd."""

    spread: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    cores: dict[str, float] = field(default_factory=dict)


def measure() -> list[Row]:
    return [
        *run(500, seconds=300, ceilings=True),
        *run(500, seconds=45, hogs=5),
        *run(150, seconds=300, embedded=True),
    ]


def run(builders, *, seconds, hogs=0, embedded=False, processes=2, ceilings=False):
    script = turns()
    gc.freeze()
    size = f"{builders:,} builders{f' and {hogs} costly ones' if hogs else ''}, {seconds} s"
    size += ", embedded" if embedded else ", full stack"
    with (
        TemporaryDirectory() as folder,
        deployed(Path(folder), processes=processes, embedded=embedded, backup=study_backup()) as deployment,
    ):
        deployment.languages(SLUG)
        record, watched = uvloop.run(_crowd(deployment, script, builders, seconds, hogs))
        rows = [*_times(record, watched, size, hogs), *([] if hogs else _resources(watched, size))]
        return [*rows, *(_ceilings(deployment, record) if ceilings else [])]


def _times(record, watched, size, hogs):
    times = record.milliseconds
    print({kind: len(each) for kind, each in times.items()}, record.refusals, record.errors, watched.megabytes)
    yield Row("query, p50", "socket", size, percentile(times["query"], 50))
    yield Row("query, p95", "socket", size, percentile(times["query"], 95), goal="≤ 300" if hogs else "< 100")
    yield Row("query, p99", "socket", size, percentile(times["query"], 99))
    yield Row("accept, p95", "socket", size, percentile(times["accept"], 95), goal="≤ 300" if hogs else "< 150")
    yield Row("new phrase, p95", "socket", size, percentile(watched.spread, 95), goal="" if hogs else "≤ 1,000")
    yield Row("errors", "socket", size, record.errors.total(), f"in {sum(map(len, times.values())):,} requests", "0")


def _resources(watched, size):
    yield Row("memory at half time", "socket", size, watched.megabytes[SAMPLES // 2 - 1], "MB")
    yield Row("memory at the end", "socket", size, watched.megabytes[-1], "MB")
    for part, used in watched.cores.items():
        yield Row(f"processor, {part}", "socket", size, 100 * used, "% of a core")


def _ceilings(deployment, record):
    tables = "worlds_step", "worlds_checkpoint"
    with deployment.postgres.connect() as database:
        stored = sum(database.execute("SELECT pg_total_relation_size(%s)", [name]).fetchone()[0] for name in tables)
    accepts = len(record.milliseconds["accept"])
    yield Row("history on disk, for each accept", "socket", f"{accepts:,} accepts", stored / accepts / 1_000, "kB")
    costs = json.loads(deployment.server.shell("from benchmarks.crowd.ceilings import report; report()"))
    for feature, cost in costs.items():
        yield Row(feature, "engine", "the study's language", cost)


async def _crowd(deployment, script, builders, seconds, hogs):
    places = deployment.seat(builders + 1 + PUPILS + hogs, SLUG)
    record, others, watched, stop = Record(), Record(), Watched(), asyncio.Event()
    visitors = await connected(places[:builders], record)
    teacher, *pupils = await connected(places[builders : builders + 1 + PUPILS], others)

    def processor_seconds():
        return {**deployment.processor_seconds(), "the crowd itself": process_time()}

    # The costly builders have a process of their own, or reading their replies would delay the others' clocks.
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        hogging = elsewhere.submit(hog, places[-hogs:], seconds) if hogs else None
        before = processor_seconds()
        teaching = teach_new_phrases(teacher, pupils, watched.spread, stop, pause_seconds=3)
        async with asyncio.TaskGroup() as tasks:
            for work in *crowd_following(visitors, script, stop), teaching:
                tasks.create_task(work)
            for _ in range(SAMPLES):
                await asyncio.sleep(seconds / SAMPLES)
                watched.megabytes.append(round(await asyncio.to_thread(deployment.megabytes)))
            stop.set()
            watched.cores = {part: (used - before[part]) / seconds for part, used in processor_seconds().items()}
        record.errors += others.errors
        if hogging:
            costly = hogging.result()
            record.errors += costly.errors
            print("Costly:", {kind: len(each) for kind, each in costly.milliseconds.items()}, costly.refusals)
    for visitor in *visitors, teacher, *pupils:
        visitor.disconnect()
    return record, watched


@click.command()
@click.argument("builders", type=int)
@click.option("--seconds", default=60)
@click.option("--hogs", default=0, help="How many more builders send the costliest commands.")
@click.option("--embedded", is_flag=True)
@click.option("--processes", default=2)
def main(builders, **options):
    """One run of any size, which is printed and not kept."""
    for row in run(builders, **options):
        print(f"{row.feature}: {row.value:,.1f} {row.unit}")


if __name__ == "__main__":
    main()
