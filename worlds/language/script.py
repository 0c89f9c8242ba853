"""Scripts: an utterance, a definition, a formula or a comment to a line, run with no server."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, read, write
from grammar.engine.induction import Step
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from grammar.engine.worlds import Changes
from worlds.language.dialogue import Dialogue
from worlds.language.world import World, WorldDomain

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r"#(?![0-9a-f]{6}\b)", re.IGNORECASE)  # `#ff8800 tower 3` is an utterance.
_FORMULA = re.compile(r"\(\s*:")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_DEFINITION = re.compile(rf"((?>{_QUOTED}|.)*?):=(.*)")
_QUOTED_OR_CAPITALS = re.compile(rf"({_QUOTED})|[A-Z]+")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d", '""')
_INVISIBLE = "\ufeff\u200b"
_DAY = 1
"""A script gives the same result whenever it is run."""


class _Entry(NamedTuple):
    line: int
    phrase: str | None
    """What the body defines, if anything."""
    body: str


def decoded(data: bytes) -> str:
    """The text of a file, as editors save it: UTF-8, or UTF-16 from Windows, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("bad_file", f"line {line}: That is not UTF-8 text. Save the script as UTF-8.") from None


class Script:
    """One speaker, following scripts in one world. A refusal names the line at fault."""

    def __init__(self, language: Language, speaker: Speaker, world: World | None = None) -> None:
        self._language = language
        self._speaker = speaker
        self._domain = cast(WorldDomain, language.domain)
        self._limits = language.limits
        # A phrasebook's examples are only tried, never built, so a site's smaller worlds must not refuse them.
        self._world = world or self._domain.empty_world(Limits())

    def run(self, script: str) -> None:
        for entry in _entries(script):
            with _blaming(entry):
                if entry.phrase is not None:
                    self._language.teach(self._speaker, entry.phrase, self._steps(entry.phrase, entry.body))
                else:
                    self._world.apply(self._understood(entry.body, accepting=True)[1])

    def lessons(self, script: str) -> Iterator[tuple[str, list[Step]]]:
        """Each definition's phrase and steps. Teach one before asking for the next, which may build on it."""
        for entry in _entries(script):
            if entry.phrase is not None:
                with _blaming(entry):
                    steps = self._steps(entry.phrase, entry.body)
                yield entry.phrase, steps

    def _steps(self, phrase: str, body: str) -> list[Step]:
        self._language.check_phrase(phrase)
        if not body:
            raise Refusal("empty_definition", f"Say what “{phrase}” means after the `:=`, on the same line.")
        formula, _ = self._understood(body, accepting=False)
        dialogue = Dialogue[Formula](self._limits)
        dialogue.define(phrase)
        # Induction generalises from words, so a formula is put into some.
        dialogue.accept(self._domain.describe(formula) if _FORMULA.match(body) else body, formula)
        return dialogue.body(write)

    def _understood(self, text: str, *, accepting: bool) -> tuple[Formula, Changes]:
        if _FORMULA.match(text):
            formula = read(_QUOTED_OR_CAPITALS.sub(lambda found: found[1] or found[0].lower(), _straightened(text)))
            return formula, self._world.trial(self._limits.budget()).run(formula)
        answer = self._language.ask(self._speaker, text, self._world, count=1)
        candidate = next((each for each in answer.candidates if each.guess is None), None)
        if candidate is None:
            hint = f"Did you mean “{answer.candidates[0].guess}”?" if answer.candidates else self._hint(text)
            raise Refusal("not_understood", f"“{text}” was not understood. {hint}")
        if accepting and (learned := self._language.lesson(self._speaker, answer, candidate, _DAY)):
            self._language.apply(learned)
        return candidate.formula, candidate.changes

    def _hint(self, text: str) -> str:
        unknown = self._language.diagnose(self._speaker, text, names=self._world.names).unknown
        if "#" in unknown:
            return "A comment needs a line of its own, and a colour six digits."
        new = f"These are new: {', '.join(unknown)}. " if unknown else ""
        return f"{new}Define it with `:=`."


def _entries(script: str) -> Iterator[_Entry]:
    for number, line in enumerate(_LINE_END.split(script), 1):
        line = line.strip().strip(_INVISIBLE).strip()
        if not line or _COMMENT.match(line):
            continue
        if ":=" in line and (definition := _DEFINITION.fullmatch(_straightened(line))):
            yield _Entry(number, line[: definition.end(1)].strip(), line[definition.start(2) :].strip())
        else:
            yield _Entry(number, None, line)


def _straightened(text: str) -> str:
    """Curly quotes as straight ones, unless the text has both kinds, when the curly ones are being quoted."""
    return text if '"' in text else text.translate(_STRAIGHT_QUOTES)


@contextmanager
def _blaming(entry: _Entry) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, f"line {entry.line}: {refusal.message}") from refusal
