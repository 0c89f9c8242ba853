"""A world's filled cells by their place along an axis, so that `very top of all` need not look at every one."""

from collections.abc import Mapping, Set

from worlds.voxels.cells import Cell, coordinates


class Layers:
    """An axis is sorted when first asked for, and from then on kept up to date."""

    def __init__(self, cells: Mapping[Cell, str]) -> None:
        self._cells = cells
        self._by_axis: dict[int, dict[int, set[Cell]]] = {}

    def along(self, axis: int) -> Mapping[int, Set[Cell]]:
        """None of the layers is empty."""
        if axis not in self._by_axis:
            self._by_axis[axis] = _updated({}, axis, self._cells)
        return self._by_axis[axis]

    def follow(self, changes: Mapping[Cell, str | None]) -> None:
        for axis, layers in self._by_axis.items():
            _updated(layers, axis, changes)


def _updated(layers: dict[int, set[Cell]], axis: int, changes: Mapping[Cell, str | None]) -> dict[int, set[Cell]]:
    for (cell, colour), at in zip(changes.items(), coordinates(changes, axis), strict=True):
        if colour:
            layers.setdefault(at, set()).add(cell)
        elif at in layers:
            layers[at].discard(cell)
            if not layers[at]:
                del layers[at]
    return layers
