"""The entries of a community's language log. Applying them in order needs no parse and gives the same language."""

from typing import TypeAlias

import msgspec

from grammar.engine.rules import Pattern, Status


class _Entry(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class RuleAdded(_Entry, frozen=True):
    id: int
    pattern: Pattern
    meaning: str
    author: int | None
    example: str
    status: Status = "shared"


class RuleChanged(_Entry, frozen=True):
    id: int
    status: Status


class Defined(_Entry, frozen=True):
    """Someone defined a phrase, whether or not its rules were new."""

    user: int
    wording: int
    """A checksum of the phrase's words."""
    rules: tuple[int, ...]
    synonyms: tuple[tuple[str, str], ...] = ()


class Learned(_Entry, frozen=True):
    """What an accept taught: a sparse gradient, and the choices to remember."""

    user: int
    day: int
    shared: dict[str, float] = {}
    personal: dict[str, float] = {}
    rules: tuple[int, ...] = ()
    """The taught rules that gave the accepted result."""
    verdicts: dict[int, dict[int, bool]] = {}
    """For each question that the accept settled, which answers were right."""


class Forgotten(_Entry, frozen=True):
    """An account was deleted. Its rules stay, without an author."""

    user: int


class Erased(_Entry, frozen=True):
    """The rules that a forgotten user never shared. No one else's entries name them."""

    rules: tuple[int, ...]


Entry: TypeAlias = RuleAdded | RuleChanged | Defined | Learned | Forgotten | Erased

_decoder: msgspec.msgpack.Decoder[Entry] = msgspec.msgpack.Decoder(Entry)


def encode_entry(entry: Entry) -> bytes:
    return msgspec.msgpack.encode(entry)


def decode_entry(data: bytes) -> Entry:
    return _decoder.decode(data)
