"""Asking a worker to do something."""

import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

from celery import current_app
from django.db import transaction

Item = TypeVar("Item")

logger = logging.getLogger(__name__)


def queue(task: str, *arguments: int, countdown: float | None = None) -> None:
    """After the commit. If the message is lost, the next sweep sends another."""
    transaction.on_commit(lambda: current_app.send_task(task, arguments, countdown=countdown), robust=True)


def sweep(work: Callable[[Item], None], items: Iterable[Item]) -> None:
    """An item that keeps failing must not hold up those behind it."""
    for item in items:
        try:
            work(item)
        except Exception:
            logger.exception("A sweep failed at %s", item)
