"""Keeps each benchmark's latest rows, and writes them all into docs/performance.md."""

import json
import os
import platform
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module

from benchmarks.rows import ROOT, Row

RESULTS = ROOT / "benchmarks/results"
PAGE = ROOT / "docs/performance.md"
MARKER = "<!-- What follows is written by `python -m benchmarks`. -->"
CALIBRATION = """
import time
d = {}
start = time.process_time()
for i in range(20_000_000): d[i & 65535] = i
print(time.process_time() - start)
"""


def calibration_seconds() -> float:
    """The CPU time of a fixed loop, by which figures from different machines can be compared."""
    return float(subprocess.check_output([sys.executable, "-c", CALIBRATION]))


def save(name: str, rows: Sequence[Row]) -> None:
    machine = (
        f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, "
        f"calibration loop {calibration_seconds():.2f} s"
    )
    lines = ",\n".join(json.dumps(row._replace(value=round(row.value, 3)), ensure_ascii=False) for row in rows)
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{name}.json").write_text(f'{{"machine": "{machine}", "rows": [\n{lines}\n]}}\n', encoding="utf-8")


def cells(row: Row) -> list[str]:
    size = abs(row.value)
    digits = 0 if size >= 100 or row.value == int(row.value) else 1 if size >= 10 and row.unit != "%" else 2
    return [row.feature, row.interface, row.input, f"{row.value:,.{digits}f} {row.unit}".strip(), row.goal]


def write_page() -> None:
    sections = []
    for path in sorted(RESULTS.glob("*.json")):
        result = json.loads(path.read_text(encoding="utf-8"))
        title, _, method = (import_module(f"benchmarks.{path.stem}").__doc__ or "").partition("\n")
        table = ["| Feature | Through | Input | Result | Goal |", "|---|---|---|--:|---|"]
        table += (f"| {' | '.join(cells(Row(*row)))} |" for row in result["rows"])
        source = f"`python -m benchmarks {path.stem}`; {result['machine']}."
        sections += filter(None, [f"## {title.rstrip('.')}", method.strip(), "\n".join(table), source])
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    PAGE.write_text(introduction + "\n\n".join([MARKER, *sections]) + "\n", encoding="utf-8")
