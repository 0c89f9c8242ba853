"""Whether each part of the service is doing its job."""

import time
from collections.abc import Callable, Iterable

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.db.models import Min
from django.utils import timezone
from redis import RedisError

from accounts.news import shared_redis
from grammar.models import Community, Definition, DefinitionStatus

_HEARTBEAT = "heartbeat"


def note_heartbeat() -> None:
    cache.set(_HEARTBEAT, time.time(), timeout=None)


def seconds_since_heartbeat() -> float:
    """The count begins afresh if the last one has been lost with the rest of Redis."""
    last: float | None = cache.get(_HEARTBEAT)
    if last is None:
        note_heartbeat()
        return 0
    return time.time() - last


def seconds_pending() -> float:
    """How long the oldest definition has waited for its rules."""
    oldest = Definition.objects.filter(status=DefinitionStatus.PENDING).aggregate(at=Min("created_at"))["at"]
    return (timezone.now() - oldest).total_seconds() if oldest else 0


def _database() -> str | None:
    Community.objects.exists()
    return None


def _redis() -> str | None:
    if not settings.EMBEDDED:
        shared_redis().ping()
    return None


def _worker() -> str | None:
    if (silent := seconds_since_heartbeat()) > settings.STALL_SECONDS:
        return f"no worker has run a scheduled task for {silent:.0f} s"
    if (waited := seconds_pending()) > settings.STALL_SECONDS:
        return f"a definition has waited {waited:.0f} s for a worker"
    return None


CHECKS: dict[str, Callable[[], str | None]] = {"database": _database, "redis": _redis, "worker": _worker}


def problems(parts: Iterable[str]) -> dict[str, str]:
    found = {}
    for part in parts:
        try:
            problem = CHECKS[part]()
        except DatabaseError:
            problem = "the database does not answer"
        except RedisError:
            problem = "Redis does not answer"
        if problem:
            found[part] = problem
    return found
