"""A voxel world: coloured cells, and one builder's selection."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

import msgspec

from grammar.engine.domain import no_names
from grammar.engine.errors import Refusal
from grammar.engine.limits import Budget, Limits, paced
from worlds.language.trial import SharedTrial
from worlds.voxels.cells import (
    ORIGIN,
    Cell,
    check_growth,
    check_selection_size,
    out_of_bounds,
    pack,
    too_many_voxels,
    unpack,
)
from worlds.voxels.changes import VoxelChanges, cells_from_json, cells_json
from worlds.voxels.colours import is_colour
from worlds.voxels.draft import VoxelDraft
from worlds.voxels.interpreter import INTERPRETER
from worlds.voxels.layers import Layers

_AT_THE_ORIGIN = frozenset([ORIGIN])


class _WorldJson(msgspec.Struct):
    cells: list[tuple[int, int, int, str]]
    selected: list[tuple[int, int, int]] = msgspec.field(default_factory=lambda: [(0, 0, 0)])


class VoxelWorld:
    names = staticmethod(no_names)
    problems = ()

    def __init__(
        self, limits: Limits, cells: dict[Cell, str] | None = None, selection: frozenset[Cell] = _AT_THE_ORIGIN
    ) -> None:
        self.limits = limits
        self.cells = {} if cells is None else cells
        self.layers = Layers(self.cells)
        self.selection = selection

    def situate(self, settings: Mapping[str, str]) -> None:
        """Voxels are the same from anywhere."""

    def trial(self, budget: Budget) -> _VoxelTrial:
        return _VoxelTrial(self, budget)

    def apply(self, changes: VoxelChanges) -> VoxelChanges:
        cells = self.cells
        inverse = VoxelChanges({cell: cells.get(cell) for cell in changes.cells}, self.selection)
        for cell, colour in changes.cells.items():
            if colour is None:
                cells.pop(cell, None)
            else:
                cells[cell] = colour
        self.layers.follow(inverse.cells, changes.cells)
        self.selection = changes.selection
        return inverse

    def undoing(self, changes: VoxelChanges, inverse: VoxelChanges) -> VoxelChanges:
        now, put = self.cells, changes.cells
        untouched = {cell: was for cell, was in inverse.cells.items() if cell in put and now.get(cell) == put[cell]}
        # Others may have used the room that the step made.
        return self._within_limit(VoxelChanges(untouched, inverse.selection))

    def receiving(self, other: VoxelWorld) -> VoxelChanges:
        different = {cell: colour for cell, colour in other.cells.items() if self.cells.get(cell) != colour}
        return self._within_limit(VoxelChanges(different, self.selection))

    def _within_limit(self, changes: VoxelChanges) -> VoxelChanges:
        check_growth(self.cells, changes.cells, self.limits)
        return changes

    def selection_json(self) -> list[Any]:
        return cells_json(self.selection)

    def with_selection(self, selection: Any) -> VoxelWorld:
        view = copy(self)
        view.selection = cells_from_json(selection)
        return view

    def to_json(self) -> dict[str, Any]:
        cells = self.cells
        return {
            "cells": [[*unpack(cell), cells[cell]] for cell in paced(sorted(cells))],
            "selected": self.selection_json(),
        }

    saved = to_json

    @classmethod
    def from_json(cls, data: Any, limits: Limits) -> VoxelWorld:
        try:
            world = msgspec.convert(data, _WorldJson)
        except msgspec.ValidationError as error:
            raise Refusal("bad_world", f"That is not a voxel world: {error}.") from None
        spellings = {typed: _spelling(typed) for typed in {voxel[3] for voxel in world.cells}}
        cells = dict(zip(_packed(world.cells, limits), [spellings[voxel[3]] for voxel in world.cells], strict=True))
        if len(cells) > limits.voxels:
            raise too_many_voxels(limits)
        check_selection_size(world.selected, limits)
        return cls(limits, cells, frozenset(_packed(world.selected, limits)))


def _spelling(typed: str) -> str:
    if is_colour(spelling := typed.strip().lower()):
        return spelling
    raise Refusal("bad_world", f"`{typed[:40]}` is not a colour: use a CSS name or #rrggbb.")


def _packed(places: Iterable[tuple[Any, ...]], limits: Limits) -> list[Cell]:
    inside, cells = range(-limits.coordinate, limits.coordinate), []
    for row, col, height, *_ in places:
        if not (row in inside and col in inside and height in inside):
            raise out_of_bounds(limits)
        cells.append(pack(row, col, height))
    return cells


class _VoxelTrial(SharedTrial):
    def __init__(self, world: VoxelWorld, budget: Budget) -> None:
        super().__init__(INTERPRETER, world.limits, budget)
        self._cells, self._layers, self._selection = world.cells, world.layers, world.selection

    def draft(self, budget: Budget) -> VoxelDraft:
        return VoxelDraft(self._cells, self._layers, self._selection, self._limits, budget)

    def keeping_selection(self, changes: VoxelChanges) -> VoxelChanges:
        return VoxelChanges(changes.cells, self._selection)

    def all_selected(self) -> bool:
        if len(self._cells) > len(self._selection):
            return False
        self._budget.spend(len(self._cells) >> 3)
        return self._cells.keys() <= self._selection
