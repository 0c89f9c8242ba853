"""Asking a worker to do something."""

from celery import current_app
from django.db import transaction


def queue(task: str, *arguments: int, countdown: float | None = None) -> None:
    """After the commit. If the message is lost, the next sweep sends another."""
    transaction.on_commit(lambda: current_app.send_task(task, arguments, countdown=countdown), robust=True)
