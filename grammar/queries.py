from dataclasses import replace
from functools import lru_cache
from uuid import UUID

from accounts.models import User
from accounts.queries import friend_ids, muted_ids, username_of
from grammar.engine.speakers import Speaker
from grammar.models import Embargo


def speaker_of(user: User, embargo: Embargo | None = None) -> Speaker:
    """The user as the engine knows them. It costs no query until their friends or mutes change."""
    speaker = _speaker(user.pk, user.circle_stamp) if user.circle_stamp else Speaker(user.pk)
    return replace(speaker, horizon=embargo.horizon) if embargo and embargo.pins_language else speaker


@lru_cache(maxsize=10_000)
def _speaker(user_id: int, circle_stamp: UUID) -> Speaker:
    return Speaker(user_id, friend_ids(user_id), muted_ids(user_id))


def rule_summary(rule_id: int, pattern: str, author_id: int | None) -> dict[str, object]:
    return {"id": rule_id, "pattern": pattern, "author": username_of(author_id)}
