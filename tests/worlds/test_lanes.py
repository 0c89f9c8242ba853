"""The order in which requests run, on clocks that only the test moves."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event, local

import pytest

from grammar.engine.limits import STEPS_BETWEEN_PAUSES, Budget, on_pause
from tests.support.servers import eventually
from worlds import lanes


class Road:
    def __init__(self, pool):
        self.lanes, self.pool, self.finished, self.now = lanes.Lanes(), pool, [], 0.0
        self.processor = local()

    def request(self, user, *, costs=0.0, until=None):
        """Starts one that works for a while, pauses, and then goes on `until` an event. Returns once it has paused."""
        paused = Event()

        def run():
            with self.lanes.running(user, before_waiting=lambda: None) as pause:
                self.processor.seconds = getattr(self.processor, "seconds", 0) + costs
                pause()
                paused.set()
                if until:
                    assert until.wait(60)
                    self.processor.seconds += 0.01
                self.finished.append(user)

        waiting = len(self.lanes._waiting)
        self.pool.submit(run)
        eventually(lambda: paused.is_set() or len(self.lanes._waiting) > waiting)


@pytest.fixture
def road(monkeypatch):
    with ThreadPoolExecutor(8) as pool:
        road = Road(pool)
        monkeypatch.setattr(lanes, "monotonic", lambda: road.now)
        monkeypatch.setattr(lanes, "thread_time", lambda: getattr(road.processor, "seconds", 0))
        yield road


def test_quick_requests_never_wait_and_slow_ones_go_cheapest_first(road):
    road.request("first", costs=0.1, until=(done := Event()))
    road.request("dear", costs=0.4)
    road.request("cheap", costs=0.1)
    road.request("quick", costs=0.001)
    eventually(lambda: road.finished)
    done.set()

    eventually(lambda: road.finished == ["quick", "first", "cheap", "dear"])


def test_a_slow_request_waits_for_quick_ones_but_not_for_ever(road):
    road.request("quick", until=(quick_done := Event()))
    road.request("first", costs=0.1, until=(done := Event()))
    road.request("second", costs=0.1)
    done.set()
    eventually(lambda: road.finished == ["first"])
    assert road.lanes._waiting

    road.now += 0.05
    eventually(lambda: road.finished == ["first", "second"])
    quick_done.set()


@pytest.mark.parametrize(("quick_takes", "rests"), [(0.005, False), (0.5, True)])
def test_sustained_greed_rests_even_in_idle_moments_but_only_while_others_are_held_up(road, quick_takes, rests):
    road.request("greedy", costs=1)
    eventually(lambda: road.finished)
    with road.lanes.running("quick", before_waiting=lambda: None):
        road.now += quick_takes
    road.request("greedy", costs=2)
    if rests:
        assert (len(road.lanes._waiting), len(road.finished)) == (1, 1)
        road.now += 2
    eventually(lambda: len(road.finished) == 2)


def test_a_greedy_user_queues_from_the_start_and_a_stuck_turn_lapses(road):
    road.request("greedy", costs=1)
    eventually(lambda: road.finished)
    road.request("stuck", costs=0.1, until=(done := Event()))
    road.request("greedy")
    assert road.finished == ["greedy"]

    road.now += 2
    eventually(lambda: road.finished == ["greedy", "greedy"])
    done.set()


def test_a_user_who_goes_back_to_small_commands_no_longer_queues(road):
    for turn, costs in enumerate([1, 0.001], 1):
        road.request("builder", costs=costs)
        eventually(lambda turn=turn: len(road.finished) == turn)
    road.request("stuck", costs=0.1, until=(done := Event()))
    road.request("builder")
    assert not road.lanes._waiting
    done.set()


def test_the_engine_pauses_as_it_works():
    pauses, budget = [], Budget(100 * STEPS_BETWEEN_PAUSES)
    token = on_pause.set(lambda: pauses.append(budget.left))
    for _ in range(10):
        budget.spend(STEPS_BETWEEN_PAUSES // 2 + 1)
    on_pause.reset(token)

    assert len(pauses) == 5
