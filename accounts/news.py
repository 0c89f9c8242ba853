"""Tells connected sockets that something happened. Delivery is best-effort: the database has the truth."""

import logging
import time
from functools import cache, partial
from threading import Thread
from uuid import uuid4

import msgspec
from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from accounts.mailboxes import Event, post_office

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.5

_THIS_PROCESS = uuid4().hex


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def publish_on_commit(group: str, event: Event) -> None:
    """In a crowded group, some of the events marked `dispensable` are left out."""
    transaction.on_commit(partial(_publish, group, event))


def access_changed(user_id: int) -> None:
    """Has each of the user's sockets check that it may stay open, and whom it listens to."""
    publish_on_commit(user_group(user_id), {"type": "access.changed"})


def credentials_changed(user_id: int) -> None:
    """Has each of the user's sockets check the token or login that it was opened with."""
    publish_on_commit(user_group(user_id), {"type": "credentials.changed"})


def relay_from_other_processes() -> None:
    Thread(target=_relay, name="news", daemon=True).start()


@cache
def shared_redis() -> Redis:
    """It fails fast, as nothing in Redis is worth making a builder wait for."""
    return Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=1,
        socket_connect_timeout=1,
        health_check_interval=10,
        retry=Retry(NoBackoff(), 1),
    )


def _channel() -> str:
    return f"{settings.REDIS_PREFIX}news"


def _publish(group: str, event: Event) -> None:
    post_office.deliver(group, event)
    if not settings.EMBEDDED:
        try:
            shared_redis().publish(_channel(), msgspec.msgpack.encode((_THIS_PROCESS, group, event)))
        except RedisError as error:
            logger.info("News did not reach the other processes: %s", error)


def _relay() -> None:
    while True:
        try:
            _relay_while_connected()
        except RedisError as error:
            logger.warning("No news is coming from the other processes: %s", error)
            time.sleep(RECONNECT_SECONDS)


def _relay_while_connected() -> None:
    with shared_redis().pubsub() as subscription:
        subscription.subscribe(_channel())
        while True:
            match subscription.get_message(timeout=10):
                case {"type": "subscribe"}:
                    post_office.wake_everyone()
                case {"type": "message", "data": data}:
                    origin, group, event = msgspec.msgpack.decode(data)
                    if origin != _THIS_PROCESS:
                        post_office.deliver(group, event)
