"""A build's world to and from files, in whichever formats its domain has."""

from pathlib import PurePath
from typing import IO

from django.conf import settings

from grammar.engine.errors import Refusal
from worlds import building
from worlds.bench import bench_at, settling_races, usable_seat
from worlds.domains import domain_of
from worlds.language.world import FileFormat, format_for
from worlds.live import live_build
from worlds.models import Build


def import_file(build: Build, *, user_id: int, name: str, file: IO[bytes]) -> int:
    """Lay the file's world over the build, as one step of the user's. Returns how many objects that changed."""
    data = file.read(settings.IMPORT_BYTES + 1)
    if len(data) > settings.IMPORT_BYTES:
        raise Refusal("file_too_large", f"That file is too large: the limit is {settings.IMPORT_BYTES:,} bytes.")
    opened = format_for(domain_of(build.community), PurePath(name)).open(data, settings.LIMITS)
    live = live_build(build)

    def lay_over() -> int:
        with bench_at(usable_seat(build.pk, user_id), live) as bench:
            return building.receive(bench, opened, name=name).edits

    return settling_races(lay_over)


def exported(build: Build, *, user_id: int, file_format: FileFormat) -> bytes:
    live = live_build(build)
    with live.current(build):
        return file_format.write(live.world_of(user_id))
