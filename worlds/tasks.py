from celery import shared_task

from grammar.queueing import sweep
from worlds.live import write_checkpoint
from worlds.models import Build


@shared_task
def write_checkpoints() -> None:
    sweep(write_checkpoint, Build.objects.filter(bytes_until_checkpoint__lt=0).select_related("community"))
