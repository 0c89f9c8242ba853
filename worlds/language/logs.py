"""Reads logs in the original system's format: JSON lines, each holding one s-expression."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from io import BufferedReader
from typing import Literal

from grammar.engine.errors import Refusal
from grammar.engine.induction import Step

Kind = Literal["query", "accept", "reject", "define", "other"]

LONGEST_LINE_BYTES = 8_000_000
_GZIP_MAGIC = b"\x1f\x8b"
_ARGUMENT = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"|([^\s()"]+)', re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_KINDS: dict[str, Kind] = {
    ":q": "query",
    ":accept": "accept",
    ":reject": "reject",
    ":def": "define",
    ":def_ret": "define",
    ":def_iso": "define",
}
_NO_PARSE = ("(not *)", "()")
"""What the original's client logged in place of a formula when it had none."""


@dataclass(frozen=True, slots=True)
class Command:
    line: int
    user: str
    time: datetime | None
    kind: Kind
    utterance: str
    arguments: list[str]

    def formulas(self) -> list[str]:
        """For an accept: every formula that gave the accepted result."""
        return [formula for formula in dict.fromkeys(self.arguments) if formula not in _NO_PARSE]

    def steps(self) -> list[Step]:
        """For a definition: its body."""
        try:
            return [
                Step(str(words), str(formula))
                for words, formula, *_ in json.loads(self.arguments[0])
                if formula != "()"
            ]
        except (ValueError, IndexError, TypeError) as error:
            raise Refusal("bad_definition", "The definition's steps cannot be read.") from error


def read_log(file: BufferedReader) -> Iterator[Command]:
    """The commands of a plain or gzipped log. Blank lines are passed over, and a broken one is refused by number."""
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP_MAGIC) else file
    try:
        yield from _commands(iter(lambda: stream.readline(LONGEST_LINE_BYTES), b""))
    except (EOFError, OSError, zlib.error) as error:
        raise Refusal("bad_log", f"The log is damaged or cut short: {error}.") from error


def _commands(lines: Iterable[bytes]) -> Iterator[Command]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield _command(number, json.loads(line))
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
                problem = f"it has no {error}" if isinstance(error, KeyError) else error
                raise Refusal("bad_log", f"Line {number} is not a log entry: {problem}.") from error


def _command(number: int, row: dict[str, str]) -> Command:
    parts = [
        bare or (_ESCAPE.sub(r"\1", quoted) if "\\" in quoted else quoted)
        for quoted, bare in _ARGUMENT.findall(row.get("q") or row.get("log") or "")
    ]
    user = str(row.get("sessionId") or row["id"])
    time = datetime.fromisoformat(row["time"]) if row.get("time") else None
    if len(parts) < 2:
        return Command(number, user, time, "other", "", [])
    return Command(number, user, time, _KINDS.get(parts[0], "other"), parts[1], parts[2:])
