"""How a build differs from a target."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from worlds.voxels.cells import ORIGIN, Cell, length, unpack
from worlds.voxels.colours import colour

Voxels: TypeAlias = Mapping[Cell, str]

PAIRS_COMPARED = 100_000
SHIFTS_TRIED = 8


class Difference(NamedTuple):
    """In the build's coordinates. Missing and wrong cells have the colour that they should."""

    missing: Voxels
    extra: Voxels
    wrong: Voxels

    @property
    def size(self) -> int:
        return len(self.missing) + len(self.extra) + len(self.wrong)


def difference(built: Voxels, target: Voxels, *, exact_position: bool) -> Difference:
    """Empty exactly when the build is the target, moved if that is allowed, but never turned or mirrored."""
    shift = ORIGIN if exact_position else _best_shift(_by_looks(built), _by_looks(target))
    wanted = {cell + shift: spelling for cell, spelling in target.items()}
    return Difference(
        missing={cell: spelling for cell, spelling in wanted.items() if cell not in built},
        extra={cell: spelling for cell, spelling in built.items() if cell not in wanted},
        wrong={cell: each for cell, each in wanted.items() if cell in built and colour(built[cell]) != colour(each)},
    )


def _by_looks(voxels: Voxels) -> Voxels:
    return {cell: colour(spelling) for cell, spelling in voxels.items()}


def _best_shift(built: Voxels, target: Voxels) -> Cell:
    """The likeliest place for the target. Until the build says otherwise, its foot is where the cursor starts."""
    home = -_foot(target)
    if not built:
        return home
    fewer, more, sign = (built, target, -1) if len(built) < len(target) else (target, built, 1)

    def merit(shift: Cell) -> tuple[int, int, Cell]:
        met = [(more.get(cell + sign * shift), looks) for cell, looks in fewer.items()]
        return sum((other is not None) + (other == looks) for other, looks in met), -length(shift - home), shift

    # If the two are the same but for a move, their least cells correspond, so a true match is never missed.
    corners = [min(built) - min(target), max(built) - max(target), _foot(built) + home]
    return max({home, *corners, *_commonest_shifts(built, target, home)}, key=merit)


def _foot(voxels: Iterable[Cell]) -> Cell:
    """Of the lowest voxels, the one at the front left."""

    def order(cell: Cell) -> tuple[int, int, int]:
        row, col, height = unpack(cell)
        return height, row, -col

    return min(voxels, key=order)


def _commonest_shifts(built: Voxels, target: Voxels, home: Cell) -> list[Cell]:
    """A sample of the build's voxels each vote for every shift that would put one of their colour under them."""
    places = defaultdict(list)
    for cell, looks in target.items():
        places[looks].append(cell)
    sample = sorted(built)[:: 1 + len(built) * len(target) // PAIRS_COMPARED]
    votes = Counter(cell - place for cell in sample for place in places[built[cell]])
    most = max(votes.values(), default=0)
    leading = [shift for shift, count in votes.items() if count == most]
    return sorted(leading, key=lambda shift: length(shift - home))[:SHIFTS_TRIED]
