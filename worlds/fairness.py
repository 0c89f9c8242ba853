"""Keeps one builder from taking more than a share of a process."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import cache, partial
from typing import TypeVar
from weakref import WeakValueDictionary

import limits
from django.conf import settings
from django.db import connection
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from grammar.engine.errors import Refusal
from grammar.engine.limits import on_pause
from worlds.lanes import Lanes

Result = TypeVar("Result")

STARTED_AT_ONCE = 4
"""More would only take the interpreter from each other, while holding locks in the database."""
PLACE_KEPT_SECONDS = 0.3
"""A request no longer counts among them once it is in the slow lane, or has taken this long."""

_threads = ThreadPoolExecutor(settings.REQUEST_THREADS, thread_name_prefix="request")
_places = asyncio.Semaphore(STARTED_AT_ONCE)
_lanes = Lanes()
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_limiter = FixedWindowRateLimiter(MemoryStorage())
_rates = {action: limits.parse(rate) for action, rate in settings.SOCKET_RATES.items()}


async def in_thread(user_id: int, work: Callable[[], Result]) -> Result:
    """A user has one thread however many sockets they open."""
    async with _turns.setdefault(user_id, asyncio.Lock()):
        loop = asyncio.get_running_loop()
        stepped_aside = loop.create_future()
        step_aside = cache(partial(loop.call_soon_threadsafe, stepped_aside.set_result, None))  # Only once.
        async with _places:
            result = loop.run_in_executor(_threads, Context().run, _in_lane, user_id, work, step_aside)
            await asyncio.wait([result, stepped_aside], timeout=PLACE_KEPT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        return await result


def check_rate(user_id: int, action: str) -> None:
    rate = _rates.get(action)
    if rate and settings.RATE_LIMITS and not _limiter.hit(rate, action, str(user_id)):
        raise Refusal("rate_limited", f"That is too fast: the limit is {rate}. Wait a moment.")


def _in_lane(user_id: int, work: Callable[[], Result], step_aside: Callable[[], object]) -> Result:
    def before_waiting() -> None:
        step_aside()
        _give_back_connection()

    with _lanes.running(user_id, before_waiting) as pause:
        # To wait inside a transaction would hold up those who were meant to go first.
        on_pause.set(lambda: None if connection.in_atomic_block else pause())
        try:
            return work()
        finally:
            _give_back_connection()


def _give_back_connection() -> None:
    connection.close_if_unusable_or_obsolete()
