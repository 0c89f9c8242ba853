"""Cells, each packed into one integer, so that moving one is an addition and sorting them needs no key."""

from collections.abc import Iterable, Mapping, Sized
from typing import Final, TypeAlias

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits

Cell: TypeAlias = int
"""`(row, col, height)` as three signed digits in a very large base. An offset between cells is a `Cell` too."""

FURTHEST_LEAP: Final = 1 << 16
"""No single action goes further. It would take a billion such leaps for one digit to spill into the next."""

_BASE: Final = 0x9E3779B97F4B  # Not a power of two: sets go by the low bits, and a floor's cells would all collide.
_HALF: Final = _BASE // 2

ORIGIN: Final = 0
AXES: Final = {"row": _BASE * _BASE, "col": _BASE, "height": 1}
"""One step along each."""
HEADINGS: Final = {
    "back": ("row", 1),
    "front": ("row", -1),
    "left": ("col", 1),
    "right": ("col", -1),
    "top": ("height", 1),
    "bot": ("height", -1),
}
DIRECTIONS: Final = {name: AXES[axis] * sign for name, (axis, sign) in HEADINGS.items()}

_DIAGONAL: Final = sum(AXES.values())
_UNSIGNED: Final = _HALF * _DIAGONAL


def pack(row: int, col: int, height: int) -> Cell:
    return (row * _BASE + col) * _BASE + height


def unpack(cell: Cell) -> tuple[int, int, int]:
    rest, height = divmod(cell + _UNSIGNED, _BASE)
    row, col = divmod(rest, _BASE)
    return row - _HALF, col - _HALF, height - _HALF


def coordinates(cells: Iterable[Cell], axis: int) -> list[int]:
    """Where each cell is along one of the `AXES`."""
    return [(cell + _UNSIGNED) // axis % _BASE - _HALF for cell in cells]


def length(offset: Cell) -> int:
    """How far it goes along the axis on which it goes furthest."""
    return max(map(abs, unpack(offset)))


def check_bounds(cells: Iterable[Cell], limits: Limits) -> None:
    plane, heights = AXES["row"], 2 * limits.coordinate
    corner, cols, rows = limits.coordinate * _DIAGONAL, heights * _BASE, heights * plane
    for cell in cells:
        cell += corner
        if not (0 <= cell < rows and cell % plane < cols and cell % _BASE < heights):
            raise out_of_bounds(limits)


def check_growth(world: Mapping[Cell, str], changes: Mapping[Cell, str | None], limits: Limits) -> None:
    if len(world) + len(changes) > limits.voxels:
        growth = sum([(colour is not None) - (cell in world) for cell, colour in changes.items()])
        if growth > 0 and len(world) + growth > limits.voxels:
            raise too_many_voxels(limits)


def check_selection_size(selection: Sized, limits: Limits) -> None:
    if len(selection) > 2 * limits.voxels:
        raise Refusal(
            "too_many_voxels",
            f"That selects too many cells: the limit is twice the {limits.voxels:,} voxels that one build can hold.",
        )


def out_of_bounds(limits: Limits) -> Refusal:
    return Refusal(
        "out_of_bounds",
        f"That goes past the edge of the world: the limit on coordinates is {-limits.coordinate:,} "
        f"to {limits.coordinate - 1:,}.",
    )


def too_many_voxels(limits: Limits) -> Refusal:
    return Refusal("too_many_voxels", f"That is too many voxels: the limit for one build is {limits.voxels:,}.")
