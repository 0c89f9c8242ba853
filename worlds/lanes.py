"""Lets quick requests overtake slow ones, although Python runs one thread at a time and favours none.

A request is quick until it has used a little processor time. From then on it stops at each of the engine's pauses and
waits for its turn. One slow request runs at a time, that of the user who has lately cost least, and while quick ones
are about, the slow ones together get only a small share.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import exp, inf
from threading import Condition
from time import monotonic, thread_time

from cachetools import LRUCache

QUICK_SECONDS = 0.02
"""Of processor time. It is also the length of a turn that no quick request interrupts."""
MEMORY_SECONDS = 5
"""What a user has cost fades by a factor of e in this time."""
GREEDY_SECONDS = 0.5
"""The requests of a user who has lately cost more than this are slow from their start."""
MODEST_SECONDS = 0.1
"""A slow request that has cost its user less than this may use any idle moment."""
REST_FACTOR = 4
"""After a turn, quick requests go first for this many times its length."""
BURST_SECONDS = 1
"""Slow work can run this long at full speed. After that it takes every rest in full while others are being served."""
COMPANY_SECONDS = 1
"""Others count as being served for this long after a quick request."""
LONGEST_TURN_SECONDS = 1
"""A turn then lapses, as its holder may be waiting for a lock that a paused request has."""


@dataclass(eq=False)
class _Job:
    cost: float
    """What its user has lately cost, up to the time below."""
    counted_at: float
    slow: bool = False

    def count(self) -> None:
        now = thread_time()
        self.cost += now - self.counted_at
        self.counted_at = now


class Lanes:
    def __init__(self) -> None:
        self._changed = Condition()
        self._costs: LRUCache[int, tuple[float, float]] = LRUCache(10_000)
        self._quick = 0
        self._waiting: set[_Job] = set()
        self._holder: _Job | None = None
        self._turn_began = self._rest_ends = 0.0
        self._paid_until = self._company_leaves = -inf

    @contextmanager
    def running(self, user_id: int, before_waiting: Callable[[], None]) -> Iterator[Callable[[], None]]:
        """Around one request, in its thread. Gives the function to call at each pause."""
        with self._changed:
            cost, when = self._costs.get(user_id, (0.0, 0.0))
            job = _Job(cost * exp((when - monotonic()) / MEMORY_SECONDS), thread_time())
            self._quick += 1

        def pause() -> None:
            if thread_time() - job.counted_at > QUICK_SECONDS or (job.slow and self._quick):
                before_waiting()
                self._wait_for_turn(job)

        try:
            if job.cost > GREEDY_SECONDS:
                before_waiting()
                self._wait_for_turn(job)
            yield pause
        finally:
            with self._changed:
                self._step_aside(job)
                if not job.slow:
                    self._company_leaves = monotonic() + COMPANY_SECONDS
                self._costs[user_id] = job.cost, monotonic()

    def _wait_for_turn(self, job: _Job) -> None:
        with self._changed:
            self._step_aside(job)
            job.slow = True
            self._waiting.add(job)
            while (seconds := self._seconds_to_wait(job)) > 0:
                self._changed.wait(seconds)
            self._waiting.remove(job)
            self._holder, self._turn_began = job, monotonic()

    def _step_aside(self, job: _Job) -> None:
        job.count()
        if not job.slow:
            self._quick -= 1
        elif self._holder is job:
            now = monotonic()
            self._holder = None
            length = now - self._turn_began
            self._rest_ends = now + min(REST_FACTOR * length, LONGEST_TURN_SECONDS)
            earned = max(self._paid_until, now - REST_FACTOR * BURST_SECONDS)
            self._paid_until = min(earned + (1 + REST_FACTOR) * length, self._rest_ends)
        if job.slow or not self._quick:
            self._changed.notify_all()

    def _seconds_to_wait(self, job: _Job) -> float:
        if job is not min(self._waiting, key=lambda other: other.cost):
            return LONGEST_TURN_SECONDS
        if self._holder:
            return self._turn_began + LONGEST_TURN_SECONDS - monotonic()
        if self._quick:
            return self._rest_ends - monotonic()
        # Idle moments are not all free: the event loop, the database and the other processes need the machine too.
        return min(self._paid_until, self._company_leaves) - monotonic() if job.cost > MODEST_SECONDS else 0
