import asyncio
from itertools import cycle

from tests.support.crowd.deployment import deployed
from tests.support.crowd.faults import FAULTS, discrepancies, survive_faults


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

    with deployed(tmp_path, NATURALIZE_SWEEP_SECONDS="0.5", NATURALIZE_SNAPSHOT_ENTRIES="50") as deployment:
        outcome = asyncio.run(survive_faults(deployment, "voxels", 3, behaviours, calm_seconds=0))

        assert outcome.recovery.keys() == FAULTS.keys()
        assert (outcome.discrepancies, outcome.languages, outcome.refusals) == ([], 1, {})
        assert outcome.definitions >= len(FAULTS)
        builders[0].accepted.pop()
        assert len(discrepancies(deployment, builders[:1])) == 1
