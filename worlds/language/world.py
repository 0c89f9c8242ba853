"""What the service and the command line need of a domain and of its worlds."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Protocol, runtime_checkable

from grammar.engine.domain import Domain
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula
from grammar.engine.limits import Limits
from grammar.engine.worlds import Changes, Stage


class World(Stage, Protocol):
    """Some objects, and one builder's selection. Each world takes only its own domain's `Changes`."""

    limits: Limits

    @property
    def problems(self) -> Sequence[str]:
        """What the files that it came from held, and could not be read."""

    def situate(self, settings: Mapping[str, str]) -> None:
        """Hear of its builder's `timezone` and of what they have in view, which most worlds can ignore."""

    def apply(self, changes: Any) -> Changes:
        """Make the changes, in place, and return their inverse."""

    def undoing(self, changes: Any, inverse: Any) -> Changes:
        """The inverse, cut down to the objects that still hold what `changes` put there."""

    def receiving(self, other: Any) -> Changes:
        """The changes that lay another world's objects over these. Raises `Refusal` past a limit."""

    def selection_json(self) -> list[Any]: ...

    def with_selection(self, selection: Any) -> World:
        """Another builder's view: the same objects, shared, with a selection of its own."""

    def to_json(self) -> dict[str, Any]:
        """What people are shown, which may be only a part of a world without end."""

    def saved(self) -> dict[str, Any]:
        """JSON from which `world_from_json` makes the whole world again."""


@dataclass(frozen=True, slots=True)
class FileFormat:
    """A kind of file that a domain's worlds can be saved as. Both functions may raise `Refusal`."""

    media_type: str
    write: Callable[[Any], bytes]
    read: Callable[[bytes, Limits], World] | None = None
    title: str = ""
    """What follows “Save as” in a menu."""

    def open(self, data: bytes, limits: Limits) -> World:
        if self.read is None:
            raise Refusal("bad_file", "That kind of file can be saved, but not opened.")
        return self.read(data, limits)


def json_format(world_from_json: Callable[[Any, Limits], World]) -> FileFormat:
    def read(data: bytes, limits: Limits) -> World:
        try:
            parsed = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise Refusal("bad_file", f"That is not a JSON file: {error}.") from None
        return world_from_json(parsed, limits)

    return FileFormat(
        "application/json", lambda world: f"{json.dumps(world.to_json() | world.saved())}\n".encode(), read, "JSON"
    )


class WorldDomain(Domain, Protocol):
    name: str

    @property
    def formats(self) -> Mapping[str, FileFormat]:
        """By file extension, with its dot."""

    @property
    def settings(self) -> Mapping[str, str]:
        """What `naturalize run` may be told about this domain's worlds: each option's name and help."""

    def with_settings(self, values: Mapping[str, str]) -> WorldDomain:
        """This domain, making its worlds under those of its `settings` that were given."""

    def empty_world(self, limits: Limits) -> World: ...

    def world_from_json(self, data: Any, limits: Limits) -> World: ...

    def changes_from_json(self, data: Any) -> Changes: ...

    def merged(self, changes: Sequence[Any]) -> Changes:
        """One or more changes, made in order, as one."""

    def probes(self, limits: Limits) -> Sequence[World]:
        """A few tiny worlds, on which two formulas that differ will most likely be seen to."""

    def describe(self, formula: Formula) -> str:
        """The formula in core-language words, which parse back to it."""

    def starter(self) -> str:
        """The starter phrasebook, as a script."""


@runtime_checkable
class Pictured(Protocol):
    """A domain whose worlds have thumbnails. Only those can go in the gallery."""

    def thumbnail(self, world: Any) -> bytes:
        """A small PNG."""


def format_for(domain: WorldDomain, path: PurePath) -> FileFormat:
    if found := domain.formats.get(path.suffix.lower()):
        return found
    raise Refusal("bad_file", f"{path}: The files for {domain.name} are {', '.join(domain.formats)}.")
