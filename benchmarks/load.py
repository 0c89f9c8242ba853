"""A crowd

Builders connect over real sockets to a service that holds the study's whole grammar. Each follows a stretch of the
study's log in a build of their own: a query every 5 s, an accept a second later where the log has one, and the log's
definitions. A query is timed from when it was due. One more builder teaches a new phrase every 2 s, timed from `finish`
until eight other sockets all understand it. The full stack is `serve --processes 2`, a worker, PostgreSQL and Redis
with their default settings; they share the machine with the crowd. Memory is that of the web processes and the worker.
The five costly builders take turns at two loops that use up the budget, two blocks of 238,328 voxels and a
987-character utterance, asking for 50 candidates and accepting and undoing the first. An error is a `server_error`
or a lost connection; a command of the log that passes a limit is refused, and is timed like any other.
"""

import asyncio
import gc
from concurrent.futures import ProcessPoolExecutor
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

PUPILS = 8
SAMPLES = 10


def measure() -> list[Row]:
    return [
        *run(1_000, seconds=300),
        *run(500, seconds=300),
        *run(500, seconds=60, hogs=5),
        *run(150, seconds=300, embedded=True),
    ]


def run(builders, *, seconds, hogs=0, embedded=False, processes=2):
    script = turns()
    gc.freeze()
    with (
        TemporaryDirectory() as folder,
        deployed(Path(folder), processes=processes, embedded=embedded, backup=study_backup()) as deployment,
    ):
        deployment.languages(SLUG)
        record, spread, memory, cores = uvloop.run(_crowd(deployment, script, builders, seconds, hogs))
    size = f"{builders:,} builders{f' and {hogs} costly ones' if hogs else ''}, {seconds} s"
    size += ", embedded" if embedded else ", full stack"
    times = record.milliseconds
    print({kind: len(each) for kind, each in times.items()}, record.refusals, record.errors, memory, cores)
    rows = [
        Row("query, p50", "socket", size, percentile(times["query"], 50)),
        Row("query, p95", "socket", size, percentile(times["query"], 95), goal="≤ 300" if hogs else "< 100"),
        Row("query, p99", "socket", size, percentile(times["query"], 99)),
        Row("accept, p95", "socket", size, percentile(times["accept"], 95), goal="≤ 300" if hogs else "< 150"),
        Row("new phrase works for all, p95", "socket", size, percentile(spread, 95), goal="" if hogs else "≤ 1,000"),
        Row("errors", "socket", size, record.errors.total(), f"in {sum(map(len, times.values())):,} requests", "0"),
    ]
    if hogs:
        return rows
    return [
        *rows,
        Row("memory at half time", "socket", size, memory[SAMPLES // 2 - 1], "MB"),
        Row("memory at the end", "socket", size, memory[-1], "MB"),
        *(Row(f"processor, {part}", "socket", size, 100 * used, "% of a core") for part, used in cores.items()),
    ]


async def _crowd(deployment, script, builders, seconds, hogs):
    places = deployment.seat(builders + 1 + PUPILS + hogs, SLUG)
    record, others, stop, spread, memory = Record(), Record(), asyncio.Event(), [], []
    visitors = await connected(places[:builders], record)
    teacher, *pupils = await connected(places[builders : builders + 1 + PUPILS], others)

    def processor_seconds():
        return {**deployment.processor_seconds(), "the crowd itself": process_time()}

    # The costly builders have a process of their own, or reading their replies would delay the others' clocks.
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        hogging = elsewhere.submit(hog, places[-hogs:], seconds) if hogs else None
        before = processor_seconds()
        teaching = teach_new_phrases(teacher, pupils, spread, stop, pause_seconds=2)
        async with asyncio.TaskGroup() as tasks:
            for work in *crowd_following(visitors, script, stop), teaching:
                tasks.create_task(work)
            for _ in range(SAMPLES):
                await asyncio.sleep(seconds / SAMPLES)
                memory.append(round(await asyncio.to_thread(deployment.megabytes)))
            stop.set()
            cores = {part: round((used - before[part]) / seconds, 3) for part, used in processor_seconds().items()}
        record.errors += others.errors
        if hogging:
            costly = hogging.result()
            record.errors += costly.errors
            print("Costly:", {kind: len(each) for kind, each in costly.milliseconds.items()}, costly.refusals)
    return record, spread, memory, cores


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
