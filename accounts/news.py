"""Tells connected sockets that something happened. Delivery is best-effort: the database has the truth."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

logger = logging.getLogger(__name__)

_listening_loop: asyncio.AbstractEventLoop | None = None


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def listen_on_this_loop() -> None:
    """The in-memory layer is not thread-safe, so all threads publish through the loop that its listeners are on."""
    global _listening_loop
    _listening_loop = asyncio.get_running_loop()


def publish_on_commit(group: str, event: dict[str, Any]) -> None:
    def publish() -> None:
        if _listening_loop and _listening_loop.is_running():
            asyncio.run_coroutine_threadsafe(_send(group, event), _listening_loop)
        else:
            async_to_sync(_send)(group, event)

    transaction.on_commit(publish, robust=True)


def access_changed(user_id: int) -> None:
    """Has each of the user's sockets check that it may stay open."""
    publish_on_commit(user_group(user_id), {"type": "access.changed"})


def credentials_changed(user_id: int) -> None:
    """Has each of the user's sockets check the token or login that it was opened with."""
    publish_on_commit(user_group(user_id), {"type": "credentials.changed"})


async def _send(group: str, event: dict[str, Any]) -> None:
    try:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, event)
    except Exception:
        logger.exception("Could not publish %s", event["type"])
