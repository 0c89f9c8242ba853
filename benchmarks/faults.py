"""Faults under load

The crowd of the load benchmark, 300 strong, works on the full stack while each fault happens in turn, 8 s apart.
Builders do what the web app does: they reconnect, and send an unanswered accept again. The killed worker is started
again, as compose would; nothing else is touched. Recovery runs from the end of the fault until `/healthz` is well and
a newly taught phrase works. At the end the builders' own ledgers are compared with the database, both ways, and each
web process's rules and weights with those of a new process.
"""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.crowd.behaviour import crowd_following
from benchmarks.crowd.study import SLUG, study_backup, turns
from benchmarks.rows import Row
from tests.support.crowd.deployment import deployed
from tests.support.crowd.faults import survive_faults

BUILDERS = 300


def measure() -> list[Row]:
    script, size = turns(), f"{BUILDERS} builders"
    gc.freeze()
    # Snapshots come often, so that the log is also trimmed while all this goes on.
    with (
        TemporaryDirectory() as folder,
        deployed(Path(folder), backup=study_backup(), NATURALIZE_SNAPSHOT_ENTRIES="500") as deployment,
    ):
        ordeal = survive_faults(
            deployment, SLUG, BUILDERS, lambda visitors, stop: crowd_following(visitors, script, stop), calm_seconds=8
        )
        outcome = uvloop.run(ordeal)
    print(outcome)
    acknowledged = f"{outcome.accepts:,} accepts and {outcome.definitions:,} definitions"
    return [
        *(Row(f"recovery: {fault}", "socket", size, seconds, "s") for fault, seconds in outcome.recovery.items()),
        Row("lost or doubled", "socket", acknowledged, len(outcome.discrepancies), "", "0"),
        Row("different languages", "socket", "2 web processes and a new one", outcome.languages, "", "1"),
    ]
