"""Saves a world for MagicaVoxel: one model for each part that fits in one, set in its place by a scene graph."""

import struct
from collections.abc import Iterator

import numpy as np

from grammar.engine.errors import Refusal
from worlds.voxels.files.solid import Array, Solid, keys
from worlds.voxels.files.vox_reader import MAGIC
from worlds.voxels.world import VoxelWorld

MAX_COLOURS = 255
_MODEL_SIDE = 256
_VERSION = 150
_NONE = -1


def write_vox(world: VoxelWorld) -> bytes:
    solid = Solid(world)
    if len(solid.palette) > MAX_COLOURS:
        raise Refusal(
            "too_many_colours",
            f"A .vox file holds at most {MAX_COLOURS} colours, and this build has {len(solid.palette):,}. "
            "Use fewer colours, or save it as .glb or .json.",
        )
    models, instances = [], []
    for number, (corner, size, voxels) in enumerate(_models(solid)):
        models.append(_chunk(b"SIZE", _integers(*size)) + _chunk(b"XYZI", _integers(len(voxels)) + voxels.tobytes()))
        node = 2 + 2 * number
        instances.append(
            _transform(node, layer=0, middle=corner + size // 2)
            + _chunk(b"nSHP", _integers(node + 1) + _attributes() + _integers(1, number) + _attributes())
        )
    root = _transform(0, layer=_NONE, middle=np.zeros(3, int))
    group = _chunk(b"nGRP", _integers(1) + _attributes() + _integers(len(models), *range(2, 2 + 2 * len(models), 2)))
    layer = _chunk(b"LAYR", _integers(0) + _attributes() + _integers(_NONE))
    palette = np.full((256, 4), 255, np.uint8)
    palette[: len(solid.palette), :3] = solid.palette
    children = b"".join([*models, root, group, *instances, layer, _chunk(b"RGBA", palette.tobytes())])
    return MAGIC + _integers(_VERSION) + _chunk(b"MAIN", b"", children)


def _models(solid: Solid) -> Iterator[tuple[Array, Array, Array]]:
    """Each model's lowest corner, its size, and its rows of x, y, z and palette index."""
    if not len(solid.places):
        yield np.zeros(3, int), np.ones(3, int), np.empty((0, 4), np.uint8)
        return
    tiles = keys((solid.places - solid.places.min(axis=0)) // _MODEL_SIDE)
    order = np.argsort(tiles, kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1):
        corner = solid.places[members].min(axis=0)
        places = solid.places[members] - corner
        yield corner, places.max(axis=0) + 1, np.column_stack([places, solid.colours[members] + 1]).astype(np.uint8)


def _transform(node: int, layer: int, middle: Array) -> bytes:
    """A transform of one frame, whose child is the next node."""
    frame = _attributes(_t=" ".join(map(str, middle)))
    return _chunk(b"nTRN", _integers(node) + _attributes() + _integers(node + 1, _NONE, layer, 1) + frame)


def _chunk(name: bytes, content: bytes, children: bytes = b"") -> bytes:
    return name + _integers(len(content), len(children)) + content + children


def _attributes(**pairs: str) -> bytes:
    strings = [_integers(len(text)) + text.encode() for pair in pairs.items() for text in pair]
    return _integers(len(pairs)) + b"".join(strings)


def _integers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)
