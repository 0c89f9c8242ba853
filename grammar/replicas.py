"""Each process's copies of the languages in use, shared by all its threads."""

from dataclasses import dataclass, field
from threading import Lock

from cachetools import LRUCache, cached
from django.db import connection

from grammar.engine.language import Language
from grammar.log import catch_up, load_language, store_snapshot
from grammar.models import Community

LANGUAGES_IN_MEMORY = 100


@dataclass
class _Replica:
    language: Language | None = None
    applying: Lock = field(default_factory=Lock)


@cached(LRUCache(LANGUAGES_IN_MEMORY), lock=Lock())
def _replica(community_id: int) -> _Replica:
    return _Replica()


def language_of(community: Community) -> Language:
    """The language, at least as new as the row given. It costs no query when nothing has changed."""
    if connection.in_atomic_block:
        raise RuntimeError("A replica must not read entries that may yet roll back. Use load_language in here.")
    replica = _replica(community.pk)
    if replica.language is not None and replica.language.position >= community.log_position:
        return replica.language
    with replica.applying:
        language = replica.language
        if language is None or (language.position < community.log_position and not catch_up(language, community)):
            language = replica.language = load_language(community)
        return language


def snapshot_of(community: Community) -> tuple[int, bytes]:
    """How far this process's copy has got, and all its rules and weights there."""
    language = language_of(community)
    with _replica(community.pk).applying:
        return language.position, language.snapshot()


def write_snapshot(community: Community) -> None:
    """From this process's copy, as loading another would take as much memory again."""
    community.refresh_from_db(fields=["log_position", "erased_at"])
    store_snapshot(community, *snapshot_of(community))
