"""The Celery app, and its worker and scheduler as threads."""

from collections import defaultdict
from threading import Lock, Thread
from typing import Any

import django
from celery import Celery, Task
from celery.beat import Scheduler, Service
from celery.signals import setup_logging
from django.conf import settings

from grammar.engine.errors import Refusal

_running: defaultdict[str, Lock] = defaultdict(Lock)


class _Task(Task):  # type: ignore[type-arg]
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """A periodic task that outlasts its period is skipped, or its repeats would take every thread."""
        if args or kwargs or self.name not in settings.CELERY_BEAT_SCHEDULE:
            return self.run(*args, **kwargs)
        if not _running[self.name].acquire(blocking=False):
            return None
        try:
            return self.run()
        finally:
            _running[self.name].release()


app: "Celery[Any]" = Celery("naturalize", task_cls=_Task)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@setup_logging.connect
def _keep_our_logging(**details: Any) -> None:
    """That the signal has a receiver stops Celery from putting its own handlers in the place of ours."""


def full_stack_app() -> Celery:
    """Sets Django up for a process that serves no requests."""
    if settings.EMBEDDED:
        raise Refusal("embedded", "Set DATABASE_URL and REDIS_URL. Without them `serve` runs everything itself.")
    django.setup()
    return app


def schedule() -> None:
    Service(app, scheduler_cls=Scheduler).start()


def start_scheduler() -> None:
    """Every task survives running twice, so each worker may have its own."""
    Thread(target=schedule, name="scheduler", daemon=True).start()


def start_embedded_worker() -> None:
    def work() -> None:
        app.WorkController(without_gossip=True, without_mingle=True, without_heartbeat=True).start()

    Thread(target=work, name="worker", daemon=True).start()
    start_scheduler()
