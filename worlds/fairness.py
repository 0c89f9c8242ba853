"""Keeps one builder from taking more than a share of a process."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

import limits
from channels.db import DatabaseSyncToAsync
from django.conf import settings
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from grammar.engine.errors import Refusal

Result = TypeVar("Result")

_threads = ThreadPoolExecutor(settings.REQUEST_THREADS, thread_name_prefix="request")
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_limiter = FixedWindowRateLimiter(MemoryStorage())
_rates = {action: limits.parse(rate) for action, rate in settings.SOCKET_RATES.items()}


async def in_thread(user_id: int, work: Callable[[], Result]) -> Result:
    """The pool bounds database connections, and a user has one of its threads however many sockets they open."""
    async with _turns.setdefault(user_id, asyncio.Lock()):
        return await DatabaseSyncToAsync(work, thread_sensitive=False, executor=_threads)()


def check_rate(user_id: int, action: str) -> None:
    rate = _rates.get(action)
    if rate and settings.RATE_LIMITS and not _limiter.hit(rate, action, str(user_id)):
        raise Refusal("rate_limited", f"That is too fast: the limit is {rate}. Wait a moment.")
