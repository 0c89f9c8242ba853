"""A world's filled cells by their row, col, height or colour, so that finding a few need not look at every one."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from worlds.voxels.cells import AXES, Cell, coordinates
from worlds.voxels.colours import colour


class Layers:
    """The cells are sorted by a relation when that is first asked for, and from then on kept up to date."""

    def __init__(self, cells: Mapping[Cell, str]) -> None:
        self._cells = cells
        self._by_relation: dict[str, dict[Any, set[Cell]]] = {}

    def by(self, relation: str) -> Mapping[Any, Set[Cell]]:
        """None of the layers is empty."""
        if relation not in self._by_relation:
            layers: dict[Any, set[Cell]] = {}
            _add(layers, _valued(relation, self._cells))
            self._by_relation[relation] = layers
        return self._by_relation[relation]

    def follow(self, before: Mapping[Cell, str | None], after: Mapping[Cell, str | None]) -> None:
        """Hear of a change that has been made to the cells."""
        if 2 * len(after) > len(self._cells):
            self._by_relation.clear()  # To sort them again would cost no more, and may never be needed.
        for relation, layers in self._by_relation.items():
            for cell, value in _valued(relation, before):
                layers[value].remove(cell)
                if not layers[value]:
                    del layers[value]
            _add(layers, _valued(relation, after))


def _valued(relation: str, cells: Mapping[Cell, str | None]) -> Iterable[tuple[Cell, Any]]:
    if relation not in AXES:
        return ((cell, colour(spelling)) for cell, spelling in cells.items() if spelling)
    filled = [cell for cell, spelling in cells.items() if spelling]
    return zip(filled, coordinates(filled, AXES[relation]), strict=True)


def _add(layers: dict[Any, set[Cell]], valued: Iterable[tuple[Cell, Any]]) -> None:
    for cell, value in valued:
        if value in layers:
            layers[value].add(cell)
        else:
            layers[value] = {cell}
