"""What the members of a crowd do. Each goes on until `stop` is set."""

import asyncio
from contextlib import suppress
from itertools import count, cycle, islice
from time import perf_counter

from tests.support.crowd.visitor import Record, connected

COMMAND_SECONDS = 5
CHOOSING_SECONDS = 1

_GROWN = "; ".join(f"repeat 61 [select this or {side} of this]" for side in ("left", "back", "top"))
COSTLIEST = [
    "while this [select left; if this and has col 2 [select origin]]",
    f"{_GROWN}; add red",
    f"{_GROWN}; add blue; repeat 1000 [select all; update color red; update color blue]",
    "repeat 62 [{ repeat 62 [{ repeat 62 [add red; select top] }; select left] }; select back]",
    " ".join(["add red top left 2"] * 52),
]
"""Two that use up the budget, in small steps and in large, two that nearly fill a build, and the longest utterance."""


async def _until(moment, stop):
    """False if the run ended first."""
    await asyncio.sleep(moment - perf_counter())
    return not stop.is_set()


async def follow_log(visitor, turns, start, stop):
    """A query's time counts from when it was due, so that a server cannot look better by holding builders back."""
    for number, turn in enumerate(turns):
        due = start + number * COMMAND_SECONDS
        if not await _until(due, stop):
            return
        candidates = await visitor.say(turn.utterance, since=due)
        if turn.accepted and candidates:
            await asyncio.sleep(CHOOSING_SECONDS)
            chosen = next((each for each in candidates if hash(each.formula) in turn.accepted), candidates[0])
            await visitor.accept(turn.utterance, chosen)
        if turn.phrase and 0 < turn.steps <= len(visitor.accepted):
            await visitor.define(turn.phrase, turn.steps)


def crowd_following(visitors, turns, stop):
    """Each begins at another place in the log, and at another moment of the first five seconds."""
    now = perf_counter()
    for number, visitor in enumerate(visitors):
        first = number * len(turns) // len(visitors)
        script = (turns[place % len(turns)] for place in count(first))
        yield follow_log(visitor, script, now + COMMAND_SECONDS * (number * 0.618034 % 1), stop)


def hog(places, seconds):
    """Send the costliest commands without pause, accepting and undoing each. Returns the record."""

    async def one(visitor, commands):
        for utterance in commands:
            if candidates := await visitor.say(utterance, count=50):
                await visitor.accept(utterance, candidates[0])
                await visitor.ask("undo")

    async def together():
        visitors = await connected(places, record)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(one(each, islice(cycle(COSTLIEST), n, None)) for n, each in enumerate(visitors)))
        for visitor in visitors:
            visitor.disconnect()

    record = Record()
    asyncio.run(together())
    return record
