"""Preview tokens: a candidate, signed, so that any process can accept it and none has to remember it."""

from hashlib import blake2b
from uuid import UUID, uuid4

import msgspec
from django.core import signing

from grammar.engine.answers import Candidate
from grammar.engine.errors import Refusal
from grammar.engine.formulas import write
from grammar.engine.worlds import Changes
from worlds.models import Seat

COMPRESSED_CHARACTERS = 1_000
"""For a shorter formula, starting the compressor takes longer than all the rest of signing."""


class Preview(msgspec.Struct, frozen=True, array_like=True):
    use: UUID
    utterance: str
    words: str
    formula: str
    rules: tuple[int, ...]
    changes_digest: str


def changes_json(changes: Changes) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(changes.to_json()))


def digest(changes: msgspec.Raw) -> str:
    return blake2b(changes, digest_size=16).hexdigest()


def preview_of(utterance: str, candidate: Candidate, changes: msgspec.Raw) -> Preview:
    rules = tuple(rule.id for rule in candidate.rules)
    return Preview(uuid4(), utterance, candidate.words, write(candidate.formula), rules, digest(changes))


def token_for(preview: Preview, seat: Seat) -> str:
    return _signer(seat).sign_object(
        msgspec.to_builtins(preview), compress=len(preview.formula) > COMPRESSED_CHARACTERS
    )


def preview_in(token: str, seat: Seat) -> Preview:
    try:
        return msgspec.convert(_signer(seat).unsign_object(token), Preview)
    except signing.BadSignature:
        raise Refusal("bad_preview", "That is not a preview that you were given in this build.") from None


def _signer(seat: Seat) -> signing.Signer:
    """A key for each seat binds a token to its user and build, and is the same on every process."""
    return signing.Signer(key=seat.signing_key, salt="preview", fallback_keys=[])
