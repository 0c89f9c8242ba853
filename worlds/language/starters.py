"""A domain's starter phrasebook, taught once. The result is kept beside the domain's bytecode until code changes."""

import inspect
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec

from grammar.engine.entries import Defined, RuleAdded
from grammar.engine.induction import Step
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from worlds.language.script import Script
from worlds.language.world import WorldDomain

AUTHOR = Speaker(0)


class Lesson(msgspec.Struct, frozen=True, array_like=True):
    """One definition, and what it adds to a language. Rules are numbered from 1."""

    phrase: str
    steps: list[Step]
    added: list[RuleAdded]
    defined: Defined
    builds_on: tuple[int, ...]

    def teach(self, language: Language) -> None:
        for rule in self.added:
            language.apply(rule)
        language.apply(self.defined)


def starter_lessons(domain: WorldDomain) -> list[Lesson]:
    home = Path(inspect.getfile(type(domain))).parent
    kept, version = home / "__pycache__" / f"{domain.name}.starter", _version(domain, home)
    with suppress(OSError, msgspec.DecodeError):
        made_by, lessons = msgspec.msgpack.decode(kept.read_bytes(), type=tuple[bytes, list[Lesson]])
        if made_by == version:
            return list(lessons)
    lessons = list(_taught(domain))
    with suppress(OSError):  # Where nothing can be written, it is taught each time.
        kept.parent.mkdir(exist_ok=True)
        unfinished = kept.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(msgspec.msgpack.encode((version, lessons)))
        unfinished.replace(kept)
    return lessons


def _taught(domain: WorldDomain) -> Iterator[Lesson]:
    language = Language(domain, Limits())
    for phrase, steps in Script(language, AUTHOR).lessons(domain.starter()):
        induction = language.induce(AUTHOR, phrase, steps)
        added, defined = language.numbered(induction)
        added = [msgspec.structs.replace(rule, example=phrase) for rule in added]
        lesson = Lesson(phrase, steps, added, defined, induction.builds_on)
        lesson.teach(language)
        yield lesson


def _version(domain: WorldDomain, home: Path) -> bytes:
    """Of the phrasebook, and of all the code that reads it."""
    folders = home, Path(__file__).parent, Path(inspect.getfile(Language)).parent
    sources = [file.read_bytes() for folder in folders for file in sorted(folder.glob("*.py"))]
    return blake2b(b"".join([domain.starter().encode(), *sources])).digest()
