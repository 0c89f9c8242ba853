from celery import shared_task

from worlds.live import write_checkpoint
from worlds.models import Build


@shared_task
def write_checkpoints() -> None:
    for build in Build.objects.filter(bytes_until_checkpoint__lt=0).select_related("community"):
        write_checkpoint(build)
