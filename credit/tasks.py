from celery import shared_task

from credit.transfer.imports import run_waiting_imports


@shared_task
def run_imports() -> None:
    run_waiting_imports()
