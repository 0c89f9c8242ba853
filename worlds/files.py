"""A build's world to and from files, in whichever formats its domain has."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import IO, NamedTuple

from django.conf import settings

from grammar.engine.errors import Refusal
from worlds import building
from worlds.bench import bench_at, settling_races, usable_seat
from worlds.domains import domain_of
from worlds.language.world import Pictured, World, WorldDomain, format_for
from worlds.live import live_build, world_seen_by
from worlds.models import Build


class Imported(NamedTuple):
    changed: int
    problems: Sequence[str]


def import_file(build: Build, *, user_id: int, name: str, file: IO[bytes]) -> Imported:
    """Lay the file's world over the build, as one step of the user's."""
    world = opened(domain_of(build.community), name=name, file=file)
    return Imported(lay_over(build, world, user_id=user_id, words=f"import {name}"), world.problems)


def opened(domain: WorldDomain, *, name: str, file: IO[bytes]) -> World:
    data = file.read(settings.IMPORT_BYTES + 1)
    if len(data) > settings.IMPORT_BYTES:
        raise Refusal("file_too_large", f"That file is too large: the limit is {settings.IMPORT_BYTES:,} bytes.")
    return format_for(domain, PurePath(name)).open(data, settings.LIMITS)


def lay_over(build: Build, world: World, *, user_id: int, words: str) -> int:
    live = live_build(build)

    def attempt() -> int:
        with bench_at(usable_seat(build.pk, user_id), live) as bench:
            return building.receive(bench, world, words=words).edits

    return settling_races(attempt)


def exported(build: Build, *, user_id: int, write: Callable[[World], bytes]) -> bytes:
    with world_seen_by(build, user_id) as world:
        return write(world)


def thumbnail_of(world: World, domain: WorldDomain) -> bytes:
    if not isinstance(domain, Pictured):
        raise Refusal("no_picture", f"There are no pictures of a {domain.name}.")
    return domain.thumbnail(world)
