from celery import shared_task

from naturalize.health import note_heartbeat


@shared_task
def heartbeat() -> None:
    """That it runs at all shows that the scheduler, the broker and a worker are in order."""
    note_heartbeat()
