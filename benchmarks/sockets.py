"""Building over the socket.

One builder in the default voxel community, on an embedded server. Each time is from sending a request to having read
its reply, and is the median of 60 turns (5 for the cube, 1 for a refusal). Turns alternate between the small and the
large build, so that both meet the same machine, and each is undone before the next. Bytes are those of the replies.
The taught phrase uses `very top of all`.
"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, NamedTuple

from benchmarks.rows import Row
from tests.support.builders import Builder, Refused, unique
from tests.support.servers import Server

BOXES = {"100 voxels": "gray box 10 by 10 by 1", "100,000 voxels": "gray box 50 by 50 by 40"}
CUBES = {
    "starter phrase": "red cube 40",
    "core language": "repeat 40 [{repeat 40 [{repeat 40 [add red; select left]}; select back]}; select top]",
}
REFUSED = {
    "an endless `while`": "while this add red top",
    "a `while` in circles": "while this [add red; remove; select left; add red; remove; select right]",
    "2,000 cubed turns": "repeat 2000 repeat 2000 repeat 2000 add red top",
    "496 nested brackets": "[" * 496 + "add red" + "]" * 496,
}
TURNS = 60
CUBE_TURNS = 5


class Cost(NamedTuple):
    ms: float
    size: int


def exchange(builder: Builder, kind: str, **fields: object) -> tuple[dict[str, Any], Cost]:
    start = time.perf_counter()
    builder.sends(kind, **fields)
    while "id" not in (reply := json.loads(text := builder.socket.recv())):
        pass
    assert reply["type"] != "error", reply
    return reply, Cost(1_000 * (time.perf_counter() - start), len(text.encode()))


def turn(builder: Builder, utterance: str, *, fills: int) -> dict[str, Cost]:
    answer, query = exchange(builder, "query", utterance=utterance)
    first = answer["candidates"][0]
    assert (first["guess"], len(first["changes"]["filled"])) == (None, fills)
    accept = exchange(builder, "accept", preview=first["preview"])[1]
    return {"query": query, "accept": accept, "undo": exchange(builder, "undo")[1]}


def median(turns: list[dict[str, Cost]], request: str) -> Cost:
    return Cost(*map(statistics.median_low, zip(*[each[request] for each in turns], strict=True)))


def by_size(builders: dict[str, Builder], name: str, utterance: str, *, fills: int) -> Iterator[Row]:
    rounds = [[turn(builder, utterance, fills=fills) for builder in builders.values()] for _ in range(TURNS)]
    for request in ("query", "accept"):
        small, large = (median(list(turns), request) for turns in zip(*rounds, strict=True))
        feature = f"{request} {name}"
        yield from (Row(feature, "socket", size, cost.ms) for size, cost in zip(builders, (small, large), strict=True))
        yield Row(f"{feature}, time", "socket", "large over small", large.ms / small.ms, "times", "≤ 2")
        yield Row(f"{feature}, bytes", "socket", "large over small", large.size / small.size, "times", "≤ 2")


def cubes(builder: Builder) -> Iterator[Row]:
    for name, utterance in CUBES.items():
        turns = [turn(builder, utterance, fills=40**3) for _ in range(CUBE_TURNS)]
        for request, goal in {"query": "< 1,000", "accept": "", "undo": ""}.items():
            yield Row(
                f"{request} a cube of 40, {name}", "socket", "64,000 voxels", median(turns, request).ms, goal=goal
            )


def refusals(builder: Builder) -> Iterator[Row]:
    def double(last: str, letter: str) -> None:
        builder.teaches(f"grow {letter}x", f"grow {last}x", f"grow {last}x")

    for name, utterance in REFUSED.items():
        yield Row("refuse a command", "socket", name, first_refusal([partial(builder.says, utterance)]), goal="< 3,000")
    builder.teaches("grow ax", "select left; select right")
    doubling = first_refusal(partial(double, *letters) for letters in pairwise(ascii_lowercase))
    yield Row("refuse a definition", "socket", "each doubles the last", doubling, goal="< 3,000")
    builder.asks("cancel")


def first_refusal(requests: Iterable[Callable[[], object]]) -> float:
    """The milliseconds that the first one to be refused took."""
    for request in requests:
        start = time.perf_counter()
        try:
            request()
        except Refused:
            return 1_000 * (time.perf_counter() - start)
    raise AssertionError("Nothing was refused.")


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        teacher = Builder(server, unique("teacher"), "voxels")
        rows = [*cubes(teacher), *refusals(teacher)]
        teacher.teaches("add a flag", "repeat 3 add brown top", "select very top of all", "add red left")
        teacher.leaves()
        builders = {size: Builder(server, unique("builder"), "voxels") for size in BOXES}
        for size, builder in builders.items():
            builder.does(BOXES[size])
        # The selection is the lowest corner, so `add red top` must find its way up through the whole block.
        rows += by_size(builders, "`add red top`", "add red top", fills=1)
        rows += by_size(builders, "a taught phrase under `isolate`", "isolate add a flag", fills=4)
        # Unasked, each taught phrase is also offered under `isolate`, beside readings that look at the whole world.
        rows += by_size(builders, "that phrase in all its scopes", "add a flag", fills=4)
        for builder in builders.values():
            builder.leaves()
    return rows
