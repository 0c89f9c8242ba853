"""Edits laid over a voxel world, so that a preview costs what it changes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Set
from math import inf
from typing import Any, Final, TypeAlias

from grammar.engine.limits import Budget, Limits
from worlds.language.draft import Draft
from worlds.language.nodes import Objects
from worlds.voxels.cells import (
    AXES,
    ORIGIN,
    Cell,
    check_bounds,
    check_growth,
    check_selection_size,
    coordinates,
    too_many_voxels,
)
from worlds.voxels.changes import VoxelChanges
from worlds.voxels.layers import Layers

MOST_VOXELS_SEARCHED: Final = 1_000
"""A world this small needs no layers: to search it is quick, and takes no memory."""

_View: TypeAlias = tuple[Mapping[Cell, str], dict[Cell, str | None]]
_NO_VOXELS: Final[Mapping[Cell, str]] = {}


class VoxelDraft(Draft):
    unsettled: Cell = ORIGIN
    """How far the selected voxels have been carried by a run of moves, and not yet put down."""

    met_the_world = False
    all_includes_selection = True

    def __init__(
        self, world: Mapping[Cell, str], layers: Layers, selection: Objects, limits: Limits, budget: Budget
    ) -> None:
        super().__init__(selection, budget)
        self.limits = limits
        self._layers = layers
        self._first_selection = selection
        self.world = world
        """The world's own voxels; none of them, under `isolate`."""
        self.written: dict[Cell, str | None] = {}
        """What lies over them. `None` is a voxel of the world's that has been removed."""
        self.room = limits.voxels + len(world)
        """No more than this can be written within the limit on voxels, even if all the world's own are removed."""
        self._walked: dict[tuple[Cell, Cell], Cell] = {}
        """How far from a cell, in a direction, there is known to be no gap. It keeps piling up linear."""

    @property
    def edits(self) -> Mapping[Cell, str | None]:
        return self.written

    def colours(self, cells: Iterable[Cell]) -> dict[Cell, str]:
        """The colour of each of these cells that is filled."""
        written, world, found = self.written, self.world, {}
        for cell in cells:
            if cell in written:
                if colour := written[cell]:
                    found[cell] = colour
            elif cell in world:
                found[cell] = world[cell]
                self.met_the_world = True
        return found

    def everything(self) -> Objects:
        written = self.written
        self.spend((len(self.world) + len(written) + len(self.selection)) >> 2)
        if not self.world:
            return {*written, *self.selection}
        self.met_the_world = True
        cells = {*self.world, *written}
        cells.difference_update([cell for cell, colour in written.items() if colour is None])
        cells.update(self.selection)
        return cells

    def existing(self, objects: Objects) -> Objects:
        self.spend(len(objects))
        return self.colours(objects).keys() | (objects & self.selection)

    def outskirts(self, axis: str, *, greatest: bool) -> Objects:
        """`everything`, but of the world's own voxels only the last layer that way, unless something lies beyond it."""
        if len(self.world) <= MOST_VOXELS_SEARCHED:
            return self.everything()
        layers, touched, sign = self._layers.by(axis), self._touched(), 1 if greatest else -1
        self.spend(len(layers) + len(touched))
        reach = max([sign * at for at in coordinates(touched, AXES[axis])], default=-inf)
        untouched = (self._untouched(layers[at]) for at in sorted(layers, reverse=greatest) if sign * at >= reach)
        return touched.union(next(filter(None, untouched), ()))

    def in_layers(self, relation: str, values: Set[Any], *, others: bool) -> Objects:
        """`everything`, but of the world's own voxels only those with these values, or only the `others`."""
        if len(self.world) <= MOST_VOXELS_SEARCHED:
            return self.everything()
        layers = self._layers.by(relation)
        self.spend(len(layers) if others else len(values))
        chosen = layers.keys() - values if others else [value for value in values if value in layers]
        return self._touched().union(*[self._untouched(layers[value]) for value in chosen])

    def _touched(self) -> set[Cell]:
        """What `everything` holds that the world's layers may not."""
        self.met_the_world = True
        self.spend((len(self.written) + len(self.selection)) >> 2)
        return {cell for cell, colour in self.written.items() if colour}.union(self.selection)

    def _untouched(self, layer: Set[Cell]) -> list[Cell]:
        self.spend(2 + (len(layer) >> 1))
        written = self.written
        return [cell for cell in layer if cell not in written]

    def select(self, objects: Objects) -> None:
        check_selection_size(objects, self.limits)
        self.selection = objects

    def fill(self, cells: Collection[Cell], colour: str) -> None:
        self.spend(1 + (len(cells) >> 1))
        self.written.update(dict.fromkeys(cells, colour))
        self.check_size()

    def remove(self, objects: Objects) -> None:
        self.spend(len(objects) >> 1)
        written, world = self.written, self.world
        for cell in objects:
            if cell in world:
                written[cell] = None
                self.met_the_world = True
            elif cell in written:
                del written[cell]
        self._walked = {}

    def gap(self, start: Cell, step: Cell) -> Cell:
        """The first empty cell that way."""
        written, world = self.written, self.world
        cell = start + step
        if cell not in written and cell not in world:
            return cell
        cell, walked = self._walked.get((start, step), cell), 0
        while True:
            if cell in written:
                if written[cell] is None:
                    break
            elif cell in world:
                self.met_the_world = True
            else:
                break
            cell += step
            walked += 1
        self._walked[start, step] = cell
        self.spend(2 + (walked >> 1))
        return cell

    def relocate(self, destinations: Mapping[Cell, Cell]) -> None:
        """Move the selected cells, and their voxels. Where several land together, the last in order stays."""
        self.spend(4 + 2 * len(destinations))
        lifted = self.colours(destinations)
        self.remove(lifted.keys())
        self.written.update({destinations[cell]: colour for cell, colour in lifted.items()})
        self.follow(destinations)

    def settle(self) -> None:
        offset, self.unsettled = self.unsettled, ORIGIN
        self.relocate({cell: cell + offset for cell in self.selection})

    def isolate(self) -> _View:
        self.spend(len(self.selection))
        if taken := self.colours(self.selection):
            self.remove(taken.keys())
        outside = self.world, self.written
        self.world, self.written, self._walked = _NO_VOXELS, {**taken}, {}
        return outside

    def rejoin(self, outside: _View) -> None:
        inside = self.written
        self.spend(len(inside) >> 2)
        self.world, self.written = outside
        self.written.update(inside)
        self.check_size()

    def check(self) -> None:
        self.spend(len(self.selection) >> 1)
        check_bounds(self.selection, self.limits)
        self.check_size()

    def check_size(self) -> None:
        if len(self.written) > self.room:
            raise too_many_voxels(self.limits)

    def changes(self) -> VoxelChanges:
        world, cells, limits = self.world, self.written, self.limits
        self.spend(len(cells))
        if world:
            cells = {cell: colour for cell, colour in cells.items() if world.get(cell) != colour}
        check_growth(world, cells, limits)
        check_bounds(cells, limits)
        if self.selection is not self._first_selection:
            self.spend(len(self.selection) >> 1)
            check_bounds(self.selection, limits)
        return VoxelChanges(cells, frozenset(self.selection))
