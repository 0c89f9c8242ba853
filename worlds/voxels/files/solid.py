"""A world's voxels as arrays, on the axes that other tools use: x to the right, y to the back and z up."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from grammar.engine.limits import Limits
from worlds.voxels.cells import out_of_bounds, pack, too_many_voxels, unpack
from worlds.voxels.colours import rgb
from worlds.voxels.world import VoxelWorld

Array: TypeAlias = NDArray[Any]

_DIGITS = np.array([1 << 42, 1 << 21, 1])


def keys(places: Array) -> Array:
    """One integer for each place, in the same order. The key of a sum is the sum of the keys."""
    return np.asarray(places @ _DIGITS)


def locate(known: Array, wanted: Array) -> tuple[Array, Array]:
    """Where each wanted key is among the sorted known ones, and whether it is there at all."""
    index = np.searchsorted(known, wanted).clip(max=len(known) - 1)
    return index, known[index] == wanted


class Solid:
    def __init__(self, world: VoxelWorld) -> None:
        voxels = dict(world.cells)  # Copied at one stroke, since others may be building.
        shades = {spelling: rgb(spelling) for spelling in set(voxels.values())}
        palette = {shade: index for index, shade in enumerate(sorted(set(shades.values())))}
        row, col, height = np.array([unpack(cell) for cell in voxels], np.int64).reshape(-1, 3).T
        places = np.column_stack([-col, row, height])
        order = np.argsort(keys(places))
        self.places: Array = places[order]
        self.palette: Array = np.array(list(palette), np.uint8).reshape(-1, 3)
        self.colours: Array = np.array([palette[shades[spelling]] for spelling in voxels.values()], np.intp)[order]
        """Each voxel's index in the palette."""
        self._keys = keys(self.places)

    def filled(self, places: Array) -> Array:
        return locate(self._keys, keys(places))[1]


def world_of(places: Array, colours: list[str], limits: Limits) -> VoxelWorld:
    """The world with these voxels. Of several in one place, the last stays."""
    x, y, z = places.T
    cells = np.column_stack([y, -x, z])
    if ((cells < -limits.coordinate) | (cells >= limits.coordinate)).any():
        raise out_of_bounds(limits)
    if len(np.unique(keys(cells))) > limits.voxels:
        raise too_many_voxels(limits)
    return VoxelWorld(limits, dict(zip(map(pack, *cells.T.tolist()), colours, strict=True)))
