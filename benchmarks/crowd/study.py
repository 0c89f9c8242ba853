"""The study's community as a backup to start from, and its builders as scripts to follow."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from benchmarks.rows import ROOT, STUDY_LOG
from tests.support.servers import Process
from worlds.language.logs import read_log

SLUG = "study"
_STORED = "entries", "features", "model", "snapshots"


@dataclass(slots=True)
class Turn:
    utterance: str
    accepted: frozenset[int] = frozenset()
    """The hashes of the formulas that the log lists, if the utterance was accepted."""
    phrase: str | None = None
    """Defined after it, as the last so many accepted steps."""
    steps: int = 0


def backup_path():
    stored_forms = [*ROOT.glob("*/migrations/0*.py"), *(ROOT / f"grammar/engine/{name}.py" for name in _STORED)]
    digest = sha256(b"".join(path.read_bytes() for path in sorted(stored_forms))).hexdigest()
    return user_cache_path("naturalize") / f"study-{digest[:12]}.zip"


def study_backup():
    """The import takes minutes, so it is kept for as long as the tables and the form of a language stay the same."""
    backup = backup_path()
    if not backup.exists():
        backup.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            with Process(Path(folder), "load", str(STUDY_LOG), "--community", SLUG) as loading:
                assert loading.process.wait() == 0
            loading.manage("backup", str(backup))
    return backup


@cache
def turns():
    """Every query of the log, one builder's after another's, with what they did about it."""
    by_builder = defaultdict(list)
    with STUDY_LOG.open("rb") as file:
        for command in read_log(file):
            own = by_builder[command.user]
            if command.kind == "query":
                own.append(Turn(command.utterance))
            elif command.kind == "accept" and own and own[-1].utterance == command.utterance:
                own[-1].accepted = frozenset(map(hash, command.formulas()))
            elif command.kind == "define" and own and command.arguments:
                own[-1].phrase, own[-1].steps = command.utterance, len(command.steps())
    return [turn for own in by_builder.values() for turn in own]
