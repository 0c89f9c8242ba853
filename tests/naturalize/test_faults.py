import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from tests.support.crowd.deployment import deployed
from tests.support.crowd.faults import FAULTS, discrepancies, survive_faults
from tests.support.servers import eventually


def test_nothing_acknowledged_is_lost_or_doubled_whatever_fails(tmp_path):
    builders = []

    async def build(visitor, stop):
        builders.append(visitor)
        for utterance in cycle(["add red top 2 times", "left 2"]):
            await visitor.accept(utterance, (await visitor.say(utterance))[0])
            await asyncio.sleep(0.1)
            if stop.is_set():
                return

    def behaviours(visitors, stop):
        return [build(visitor, stop) for visitor in visitors]

    eager = {"NATURALIZE_SWEEP_SECONDS": "0.5", "NATURALIZE_SNAPSHOT_ENTRIES": "50", "NATURALIZE_STALL_SECONDS": "2"}
    # In a thread, as Playwright may have left an event loop running in this one.
    with deployed(tmp_path, **eager) as deployment, ThreadPoolExecutor(1) as thread:
        ordeal = survive_faults(deployment, "voxels", 3, behaviours, calm_seconds=0)
        outcome = thread.submit(asyncio.run, ordeal).result()

        assert outcome.recovery.keys() == FAULTS.keys()
        assert (outcome.discrepancies, outcome.languages, outcome.refusals) == ([], 1, {})
        assert outcome.definitions >= len(FAULTS)
        builders[0].accepted.pop()
        assert len(discrepancies(deployment, builders[:1])) == 1
        eventually(lambda: "\nnaturalize_sockets 0.0" in deployment.inspect("/metrics").text)

        deployment.worker.process.send_signal(signal.SIGSTOP)
        eventually(lambda: deployment.inspect("/healthz").json().get("problems", {}).keys() == {"worker"})
        assert deployment.inspect("/healthz").status_code == 503
        assert deployment.inspect("/healthz?only=database").is_success
