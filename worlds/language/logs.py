"""Reads logs in the original system's format: JSON lines, each holding one s-expression."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from io import BufferedReader
from typing import Literal

from grammar.engine.errors import Refusal
from grammar.engine.induction import Step
from worlds.language.json_lines import read_json_lines

Kind = Literal["query", "accept", "reject", "define", "other"]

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
    return read_json_lines(file, _command)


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
