"""Asking a worker to do something."""

from celery import current_app
from django.db import transaction


def queue(task: str, subject_id: int, *, countdown: float | None = None) -> None:
    """After the commit. If the message is lost, the next sweep sends another."""
    name = f"contests.tasks.{task}"
    transaction.on_commit(lambda: current_app.send_task(name, [subject_id], countdown=countdown), robust=True)
