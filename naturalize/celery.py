"""The Celery app, and its worker and scheduler as threads."""

from threading import Thread

from celery import Celery
from celery.beat import Scheduler, Service

app = Celery("naturalize")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


def start_scheduler() -> None:
    """Every task survives running twice, so each worker may have its own."""
    Thread(target=Service(app, scheduler_cls=Scheduler).start, name="scheduler", daemon=True).start()


def start_embedded_worker() -> None:
    worker = app.WorkController(without_gossip=True, without_mingle=True, without_heartbeat=True)
    Thread(target=worker.start, name="worker", daemon=True).start()
    start_scheduler()
