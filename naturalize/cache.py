"""The full stack's cache, which holds the counts behind the rate limits."""

from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import Redis, RedisError

from accounts.news import shared_redis

_meanwhile = LocMemCache("while Redis is away", {"OPTIONS": {"MAX_ENTRIES": 9_999}})


class _Client(RedisCacheClient):
    def get_client(self, key: Any = None, *, write: bool = False) -> Redis:
        """Under ASGI each request has a cache object of its own, and each would open a connection."""
        return shared_redis()

    def get(self, key: Any, default: Any) -> Any:
        try:
            return super().get(key, default)
        except RedisError:
            return _meanwhile.get(key, default)

    def set(self, key: Any, value: Any, timeout: Any) -> None:
        try:
            super().set(key, value, timeout)
        except RedisError:
            _meanwhile.set(key, value, timeout)


class Cache(RedisCache):
    """While Redis is away, `get` and `set` use the process's memory, so the API stays up and its limits hold."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._class = _Client
