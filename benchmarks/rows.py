"""What a benchmark reports, and the ways of measuring that they share."""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs/images"
STUDY = (ROOT / os.environ.get("NATURALIZE_STUDY_DATA", "../shared")).resolve()
STUDY_LOG = STUDY / "data/voxels/community.jsonl.gz"


class Row(NamedTuple):
    feature: str
    """What was measured, and which figure if not the median: `accept, p95`."""
    interface: str
    """`socket`, `HTTP`, `command line`, `browser` or `engine`."""
    input: str
    """Its size, in words: `100,000 voxels`."""
    value: float
    unit: str = "ms"
    goal: str = ""
    """Such as `≤ 200`."""


def milliseconds(work: Callable[[], object], times: int = 1) -> list[float]:
    """How long each of some runs took."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(1_000 * (time.perf_counter() - start))
    return taken


def median_ms(work: Callable[[], object], times: int = 9) -> float:
    return statistics.median(milliseconds(work, times))


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
