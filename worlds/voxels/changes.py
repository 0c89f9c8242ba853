"""What one step does to a voxel world."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from grammar.engine.limits import paced
from worlds.voxels.cells import Cell, pack, unpack


class VoxelChanges:
    """The cells that end up different, each with its new colour or `None`, and the selection afterwards."""

    __slots__ = ("_hash", "cells", "selection")

    def __init__(self, cells: Mapping[Cell, str | None], selection: frozenset[Cell]) -> None:
        self.cells = cells
        self.selection = selection
        self._hash: int | None = None

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, VoxelChanges)
            and (self.selection is other.selection or self.selection == other.selection)
            and (self.cells is other.cells or self.cells == other.cells)
        )

    def __hash__(self) -> int:
        if self._hash is None:
            # Colours are left to `__eq__`: few candidates differ in nothing else.
            self._hash = hash((len(self.cells), sum(self.cells), self.selection))
        return self._hash

    def __repr__(self) -> str:
        return f"VoxelChanges({self.to_json()})"

    @property
    def edits(self) -> int:
        return len(self.cells)

    def to_json(self) -> dict[str, Any]:
        cells = self.cells
        order = sorted(cells)
        return {
            "filled": [[*unpack(cell), colour] for cell in paced(order) if (colour := cells[cell])],
            "cleared": [[*unpack(cell)] for cell in paced(order) if cells[cell] is None],
            "selected": cells_json(self.selection),
        }

    @classmethod
    def from_json(cls, data: Any) -> VoxelChanges:
        """Reads what `to_json` wrote, and trusts it."""
        cells: dict[Cell, str | None] = dict.fromkeys(cells_from_json(data["cleared"]))
        cells.update({pack(row, col, height): colour for row, col, height, colour in paced(data["filled"])})
        return cls(cells, cells_from_json(data["selected"]))


def cells_json(cells: Iterable[Cell]) -> list[list[int]]:
    return [[*unpack(cell)] for cell in paced(sorted(cells))]


def cells_from_json(data: Any) -> frozenset[Cell]:
    return frozenset([pack(*cell) for cell in paced(data)])
