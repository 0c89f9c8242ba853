"""Lets quick requests overtake slow ones, although Python runs one thread at a time and favours none.

A request is quick until it has used a little processor time. From then on it stops at each of the engine's pauses and
waits for its turn. One slow request runs at a time, that of the user who has lately cost least. Slow ones fill the gaps
between quick ones, and get only a small share once the quick ones are being held up.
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
"""The requests of a user who has lately cost more than this are slow from their start, until one proves quick."""
DEFERENCE = 0.05
"""For each second that its user has cost, a request lets cheaper newcomers by for this long, and so never starves."""
REST_FACTOR = 4
"""After a turn, quick requests go first for this many times the processor time that it took."""
GREEDY_SHARE = 0.1
"""Of the time, for all the greedy together, while the process is crowded."""
BURST_SECONDS = 1
"""They can first work for this long at full speed, so that one large command is not slowed."""
LONGEST_REST_SECONDS = 3
HELD_UP_SECONDS = 0.02
QUICK_AVERAGED = 20
CROWDED_SECONDS = 1
"""When the last few quick requests took longer than the above on average, the process is crowded for this long."""
LONGEST_TURN_SECONDS = 1
"""A turn then lapses, as its holder may be waiting for a lock that a paused request has."""


@dataclass(eq=False)
class _Job:
    cost: float
    """What its user has lately cost, up to the time below."""
    counted_at: float
    slow: bool = False
    due: float = 0

    def count(self) -> float:
        """The processor time since it was last counted."""
        seconds = thread_time() - self.counted_at
        self.cost += seconds
        self.counted_at += seconds
        return seconds


class Lanes:
    def __init__(self) -> None:
        self._changed = Condition()
        self._costs: LRUCache[int, tuple[float, float, bool]] = LRUCache(10_000)
        self._quick = 0
        self._waiting: set[_Job] = set()
        self._holder: _Job | None = None
        self._turn_began = self._rest_ends = self._quick_seconds = 0.0
        self._paid_until = self._crowded_until = -inf

    @contextmanager
    def running(self, user_id: int, before_waiting: Callable[[], None]) -> Iterator[Callable[[], None]]:
        """Around one request, in its thread. Gives the function to call at each pause."""
        with self._changed:
            cost, when, last_was_costly = self._costs.get(user_id, (0.0, 0.0, False))
            began = monotonic()
            job = _Job(cost * exp((when - began) / MEMORY_SECONDS), thread_time())
            earlier_cost = job.cost
            self._quick += 1

        def pause() -> None:
            if thread_time() - job.counted_at > QUICK_SECONDS or (job.slow and self._quick):
                before_waiting()
                self._wait_for_turn(job)

        try:
            if job.cost > GREEDY_SECONDS and last_was_costly:
                before_waiting()
                self._wait_for_turn(job)
            yield pause
        finally:
            with self._changed:
                self._step_aside(job)
                if not job.slow:
                    self._note_quick(monotonic() - began)
                self._costs[user_id] = job.cost, monotonic(), job.cost - earlier_cost > QUICK_SECONDS

    def _note_quick(self, seconds: float) -> None:
        self._quick_seconds += (seconds - self._quick_seconds) / QUICK_AVERAGED
        if self._quick_seconds > HELD_UP_SECONDS:
            self._crowded_until = monotonic() + CROWDED_SECONDS

    def _wait_for_turn(self, job: _Job) -> None:
        with self._changed:
            self._step_aside(job)
            job.slow, job.due = True, monotonic() + DEFERENCE * job.cost
            self._waiting.add(job)
            while (seconds := self._seconds_to_wait(job)) > 0:
                self._changed.wait(seconds)
            self._waiting.remove(job)
            self._holder, self._turn_began = job, monotonic()

    def _step_aside(self, job: _Job) -> None:
        length = job.count()
        if not job.slow:
            self._quick -= 1
        elif self._holder is job:
            now = monotonic()
            self._holder = None
            self._rest_ends = now + min(REST_FACTOR * length, LONGEST_TURN_SECONDS)
            if job.cost > GREEDY_SECONDS:
                earned = max(self._paid_until, now - BURST_SECONDS / GREEDY_SHARE)
                self._paid_until = min(earned + length / GREEDY_SHARE, now + LONGEST_REST_SECONDS)
        if job.slow or not self._quick:
            self._changed.notify_all()

    def _seconds_to_wait(self, job: _Job) -> float:
        now = monotonic()
        # Idle moments are not all free: the event loop, the database and the other processes need the machine too.
        rationed = min(self._paid_until, self._crowded_until) - now
        if rationed > 0 and job.cost > GREEDY_SECONDS:
            return rationed
        eligible = (other for other in self._waiting if rationed <= 0 or other.cost <= GREEDY_SECONDS)
        if job is not min(eligible, key=lambda other: other.due):
            return LONGEST_TURN_SECONDS
        if self._holder:
            return self._turn_began + LONGEST_TURN_SECONDS - now
        return self._rest_ends - now if self._quick else 0
