"""The voxel domain, as the engine, the service and the command line see it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from importlib.resources import files
from typing import Any

from grammar.engine.formulas import Formula
from grammar.engine.limits import Limits
from worlds.language.world import FileFormat
from worlds.voxels.cells import Cell, pack
from worlds.voxels.changes import VoxelChanges
from worlds.voxels.core import SYNTAX
from worlds.voxels.describe import DESCRIBER
from worlds.voxels.interpreter import INTERPRETER
from worlds.voxels.world import VoxelWorld

_THUMBNAIL_PIXELS = 400
_CLUTTER = {
    (0, 0, 0): "red",
    (0, 0, 1): "green",
    (0, 1, 0): "blue",
    (0, -2, 0): "yellow",
    (0, -1, 0): "orange",
    (1, 0, 0): "brown",
    (-1, 0, 0): "white",
    (0, 0, -1): "black",
    (1, 2, 1): "pink",
    (2, 2, 3): "gray",
    (-2, 1, 2): "red",
}
"""Lopsided, so that no two directions look alike, and touching the origin on every side."""


class VoxelDomain:
    name = "voxels"
    private = False
    syntax = SYNTAX

    @property
    def formats(self) -> Mapping[str, FileFormat]:
        from worlds.voxels.files import FORMATS  # NumPy, Pillow and glTF load only for those who need a file.

        return FORMATS

    @property
    def settings(self) -> Mapping[str, str]:
        return {}

    def with_settings(self, values: Mapping[str, str]) -> VoxelDomain:
        return self

    def empty_world(self, limits: Limits) -> VoxelWorld:
        return VoxelWorld(limits)

    def world_from_json(self, data: Any, limits: Limits) -> VoxelWorld:
        return VoxelWorld.from_json(data, limits)

    def changes_from_json(self, data: Any) -> VoxelChanges:
        return VoxelChanges.from_json(data)

    def merged(self, changes: Sequence[VoxelChanges]) -> VoxelChanges:
        cells: dict[Cell, str | None] = {}
        for each in changes:
            cells.update(each.cells)
        return VoxelChanges(cells, changes[-1].selection)

    def probes(self, limits: Limits) -> Sequence[VoxelWorld]:
        clutter = {pack(*place): colour for place, colour in _CLUTTER.items()}
        several = frozenset([pack(0, 1, 0), pack(1, 2, 1), pack(1, 1, 2)])
        return [VoxelWorld(limits), VoxelWorld(limits, clutter), VoxelWorld(limits, {**clutter}, several)]

    def essence(self, formula: Formula) -> Hashable:
        return INTERPRETER.essence(formula)

    def describe(self, formula: Formula) -> str:
        return DESCRIBER.words(formula)

    def thumbnail(self, world: VoxelWorld) -> bytes:
        from worlds.voxels.files.picture import picture

        return picture(world, _THUMBNAIL_PIXELS)

    def starter(self) -> str:
        return files(__package__).joinpath("starter.nat").read_text(encoding="utf-8")


VOXELS = VoxelDomain()
