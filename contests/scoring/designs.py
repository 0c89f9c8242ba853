"""Ready-made targets. Sizes and colours are drawn afresh each time, so that reading this file gives none away."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import TypeAlias

from worlds.voxels.cells import Cell, pack

Sketch: TypeAlias = Iterator[tuple[int, int, int, int]]
"""Row, col, height, and which of three colours. A later voxel replaces an earlier one."""

PALETTE = ("red", "orange", "gold", "green", "teal", "blue", "purple", "pink", "brown", "gray")


def _table(chance: Random) -> Sketch:
    width, depth, height = chance.randint(5, 7), chance.randint(3, 4), chance.randint(2, 4)
    yield from ((row, col, up, 0) for row, col, up in product((0, depth - 1), (0, width - 1), range(height)))
    yield from ((row, col, height, 1) for row, col in product(range(depth), range(width)))
    yield depth // 2, width // 2, height + 1, 2


def _arcade(chance: Random) -> Sketch:
    arches, span, height = chance.randint(3, 5), chance.randint(3, 4), chance.randint(3, 4)
    for col in range(arches * span + 1):
        yield 0, col, height, 1
        if col % span == 0:
            yield from ((0, col, up, 0) for up in range(height))
            yield 0, col, height + 1, 2


def _orchard(chance: Random) -> Sketch:
    rows, cols, gap, height = chance.randint(2, 3), chance.randint(2, 4), chance.randint(4, 5), chance.randint(2, 3)
    for row, col in product(range(0, rows * gap, gap), range(0, cols * gap, gap)):
        yield from ((row, col, up, 0) for up in range(height))
        yield from ((row + back, col + left, height, 1) for back, left in product((-1, 0, 1), repeat=2))
        yield row, col, height + 1, 2


def _ziggurat(chance: Random) -> Sketch:
    tiers, spire = chance.randint(3, 5), chance.randint(2, 4)
    for up in range(tiers):
        side = range(up - tiers, tiers - up + 1)
        yield from ((row, col, up, up % 2) for row, col in product(side, side))
    yield from ((0, 0, tiers + up, 2) for up in range(spire))


def _fort(chance: Random) -> Sketch:
    side, height = 2 * chance.randint(3, 4), chance.randint(2, 3)
    for row, col in product(range(side + 1), repeat=2):
        if edges := (row % side == 0) + (col % side == 0):
            corner = edges == 2
            yield from ((row, col, up, int(corner)) for up in range(height + 2 * corner))
            if (row + col) % 2 == 0:
                yield row, col, height + 2 * corner, 2


DESIGNS: dict[str, Callable[[Random], Sketch]] = {
    "table": _table,
    "arcade": _arcade,
    "orchard": _orchard,
    "ziggurat": _ziggurat,
    "fort": _fort,
}


def design(name: str, chance: Random) -> dict[Cell, str]:
    colours = chance.sample(PALETTE, 3)
    return {pack(row, col, height): colours[shade] for row, col, height, shade in DESIGNS[name](chance)}
