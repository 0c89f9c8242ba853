import asyncio
from itertools import count
from time import perf_counter


async def teach_new_phrases(teacher, pupils, spread, stop, pause_seconds):
    """Adds to `spread` the milliseconds from each `finish` until every pupil's socket understood the phrase."""

    async def learn(pupil, phrase):
        while not any(candidate.guess is None for candidate in await pupil.say(phrase)):
            await asyncio.sleep(0.05)

    for number in count():
        await asyncio.sleep(pause_seconds)
        if stop.is_set():
            return
        phrase = "zz" + "".join("bcdfghjklm"[int(digit)] + "o" for digit in f"{number:04}")
        await teacher.accept("add red top", (await teacher.say("add red top"))[0])
        sent = await teacher.define(phrase, 1)
        async with asyncio.timeout(90):
            await asyncio.gather(*(learn(pupil, phrase) for pupil in pupils))
        spread.append(1_000 * (perf_counter() - sent))
