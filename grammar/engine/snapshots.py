"""The stored form of a language: versioned MessagePack, compressed."""

import zlib

import msgspec

from grammar.engine.errors import Refusal
from grammar.engine.model import Model
from grammar.engine.rules import Pattern, Status

VERSION = 1


class StoredRule(msgspec.Struct, array_like=True):
    id: int
    pattern: Pattern
    meaning: str
    author: int | None
    example: str
    status: Status
    shared_at: int
    uses: int
    used_by_others: bool


class Snapshot(msgspec.Struct):
    position: int
    rules: list[StoredRule]
    synonyms: dict[str, list[tuple[str, int]]]
    model: Model


def encode_snapshot(snapshot: Snapshot) -> bytes:
    return bytes([VERSION]) + zlib.compress(msgspec.msgpack.encode(snapshot), level=1)


def decode_snapshot(data: bytes) -> Snapshot:
    if data[0] != VERSION:
        raise Refusal("snapshot_version", f"This snapshot is of version {data[0]}; only {VERSION} can be read.")
    return msgspec.msgpack.decode(zlib.decompress(data[1:]), type=Snapshot)
