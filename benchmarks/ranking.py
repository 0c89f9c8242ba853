"""What each group of features is worth.

The first 50,000 lines of the study's log are replayed with one group's weights held at zero. Only accepted utterances
are parsed, nothing is run, and an accept counts as right by the replay's own probe worlds, not the judge's. The last
rows split the builders in two and replay all of each half's lines as a community of its own. A half lacks the phrases
that the other taught, so it is scored only on the accepts whose meaning it could offer.

![Right first with each group of features off](images/features.png)
"""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from unittest.mock import patch
from zlib import crc32

from msgspec.structs import replace

from benchmarks.plots import plot
from benchmarks.rows import STUDY_LOG, Row
from grammar.engine.answers import Answer
from grammar.engine.entries import Entry, Learned
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from naturalize.tuning import tune_interpreter
from worlds.language.logs import read_log
from worlds.language.replay import Accepted, Replay
from worlds.voxels.domain import VOXELS

LINES = 50_000
OUR_TYPES = "actions", "length", "slots", "words", "numbers"
OURS = ("record.", "habit.", "effect.", "scoped.", "whole.", *(f"type.{name}" for name in OUR_TYPES))
GROUPS = {
    "nothing": (),
    "rule": ("rule.",),
    "type": ("type.",),
    "social": ("social.",),
    "span": ("span.",),
    "scope": ("scope.", "scoped."),
    "whole": ("whole.",),
    "effect": ("effect.",),
    "habit": ("habit.",),
    "record": ("record.",),
    "all but the paper's": OURS,
}


class Handicapped(Language):
    def __init__(self, prefixes: tuple[str, ...]) -> None:
        super().__init__(VOXELS, Limits())
        self._prefixes = prefixes
        self.model.shared.values = self._kept(self.model.shared.values)

    def apply(self, entry: Entry) -> None:
        if isinstance(entry, Learned):
            entry = replace(entry, shared=self._kept(entry.shared), personal=self._kept(entry.personal))
        super().apply(entry)

    def _kept(self, weights: dict[str, float]) -> dict[str, float]:
        return {name: weight for name, weight in weights.items() if not name.startswith(self._prefixes)}


def right_first(group: str, half: int | None = None) -> float:
    tune_interpreter()
    replay, ranks = Replay(VOXELS, Handicapped(GROUPS[group])), []
    with (
        STUDY_LOG.open("rb") as file,
        patch.object(Answer, "try_on", lambda *_: None),
        patch.object(Language, "diagnose", lambda *_: None),
        patch("worlds.language.replay.ANSWERS_KEPT", 0),
    ):
        for command in islice(read_log(file), LINES if half is None else None):
            if command.kind != "query" and half in (None, crc32(command.user.encode()) % 2):
                outcome = replay.play(command)
                if isinstance(outcome, Accepted) and (half is None or outcome.rank is not None):
                    ranks.append(outcome.rank)
    return 100 * ranks.count(0) / len(ranks)


def measure() -> list[Row]:
    halves = [(group, half) for half in (0, 1) for group in ("nothing", "all but the paper's")]
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        whole = dict(zip(GROUPS, pool.map(right_first, GROUPS), strict=True))
        split = list(pool.map(right_first, *zip(*halves, strict=True)))
    with plot("features", xlabel="right first, %", ylabel="features switched off") as axes:
        axes.plot(list(whole.values()), list(whole), "o")
        axes.axvline(whole["nothing"], color="gray", linewidth=0.8)
        axes.invert_yaxis()
    return [
        *(Row(f"right first, {group} off", "engine", f"{LINES:,} lines", share, "%") for group, share in whole.items()),
        *(
            Row(f"right first, {group} off", "engine", f"half {half + 1} of the builders", share, "%")
            for (group, half), share in zip(halves, split, strict=True)
        ),
    ]
