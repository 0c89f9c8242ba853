"""A build in memory: one copy of its objects in each process, and each builder's view of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from sys import maxsize
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F

from accounts.models import User
from grammar.engine.limits import Limits
from grammar.engine.worlds import Changes
from worlds.domains import domain_of
from worlds.language.world import World
from worlds.models import Build, Checkpoint

_ANY_SIZE = Limits(voxels=maxsize, events=maxsize, coordinate=maxsize)
"""A build must open even if the operator has since lowered a limit that it passes."""


class _Saved(msgspec.Struct):
    world: dict[str, Any]
    selections: dict[int, Any]


class LiveBuild:
    def __init__(self, build: Build) -> None:
        self.domain = domain_of(build.community)
        self.version = 0
        self._objects: World | None = None
        self._views: dict[int, World] = {}
        self._lock = Lock()

    @contextmanager
    def current(self, build: Build) -> Iterator[None]:
        """Holds it for the caller alone, at least as new as the row given."""
        with self._lock:
            if self._objects is None:
                self._load(build)
            if self.version < build.version:
                steps = build.steps.filter(version__gt=self.version).order_by("version")
                for version, builder, changes in steps.values_list("version", "builder", "changes"):
                    self.world_of(builder).apply(self.read_changes(changes))
                    self.version = version
            yield

    def world_of(self, user_id: int | None) -> World:
        """The objects, with this user's selection."""
        assert self._objects is not None, "only inside `current`"
        if user_id is None:
            return self._objects
        if user_id not in self._views:
            untouched = self.domain.empty_world(settings.LIMITS).selection_json()
            self._views[user_id] = self._objects.with_selection(untouched)
        return self._views[user_id]

    def read_changes(self, text: str) -> Changes:
        return self.domain.changes_from_json(msgspec.json.decode(text))

    def saved(self) -> bytes:
        selections = {user_id: view.selection_json() for user_id, view in self._views.items()}
        return msgspec.msgpack.encode(_Saved(self.world_of(None).saved(), selections))

    def _load(self, build: Build) -> None:
        checkpoint = Checkpoint.objects.filter(build=build).first()
        if checkpoint is None:
            self._objects = self.domain.empty_world(settings.LIMITS)
            return
        saved = msgspec.msgpack.decode(checkpoint.data, type=_Saved)
        self._objects = self.domain.world_from_json(saved.world, _ANY_SIZE)
        self._objects.limits = settings.LIMITS
        self._views = {user_id: self._objects.with_selection(cells) for user_id, cells in saved.selections.items()}
        self.version = checkpoint.version


_in_use: WeakValueDictionary[int, LiveBuild] = WeakValueDictionary()
_opening = Lock()


def live_build(build: Build) -> LiveBuild:
    """This process's copy, which lasts for as long as someone holds it."""
    with _opening:
        return _in_use.setdefault(build.pk, LiveBuild(build))


@contextmanager
def world_seen_by(build: Build, user_id: int) -> Iterator[World]:
    timezone = User.objects.values_list("timezone", flat=True).get(pk=user_id)
    live = live_build(build)
    with live.current(build):
        world = live.world_of(user_id)
        world.situate({"timezone": timezone})
        yield world


def world_json(build: Build, user_id: int) -> dict[str, Any]:
    with world_seen_by(build, user_id) as world:
        return world.to_json()


def write_checkpoint(build: Build) -> None:
    """The next falls due when the steps since are as large as this one, so that checkpoints cost what steps do."""
    copy = LiveBuild(build)
    with copy.current(build):
        data = copy.saved()
    allowance = max(settings.CHECKPOINT_BYTES, len(data))
    with transaction.atomic():
        still_due = Build.objects.filter(pk=build.pk, bytes_until_checkpoint__lt=0)
        if still_due.update(
            bytes_until_checkpoint=F("bytes_until_checkpoint") - build.bytes_until_checkpoint + allowance
        ):
            Checkpoint.objects.update_or_create(build=build, defaults={"version": copy.version, "data": data})
