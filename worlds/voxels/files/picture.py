"""Draws a world in isometric view, from the front, the right and above.

The axes here all point towards the viewer: right, front and up. So a line of sight keeps `right - up` and `front - up`
constant, and of the voxels in one such line only the nearest can be seen. Each pixel lies over three lines, and shows
the nearest of their three faces. The cost is the number of voxels plus the number of pixels.
"""

from io import BytesIO

import numpy as np
from PIL import Image

from worlds.voxels.files.solid import Array, Solid, locate
from worlds.voxels.world import VoxelWorld

_SUPERSAMPLING = 2
_BAND_PIXELS = 1 << 16
_MARGIN = 0.06
_NARROWEST_VIEW_VOXELS = 5
_COS_30 = 3**0.5 / 2
_TO_SOLID = np.array([1, -1, 1])
_LINES_PER_ROW = 1 << 24

_FACE_LIGHT = np.array([0.66, 0.84, 1.0], np.float32)
"""Right, front and top."""
_SHADOW_PER_NEIGHBOUR = 0.13
_SEAM_SHADOW = 0.14
_SEAM_WIDTH = 0.035
_SHEEN = 22
"""Light that every colour gives back, so that black shows its shape."""


def picture(world: VoxelWorld, size: int = 800) -> bytes:
    """A square PNG, `size` pixels a side, on a transparent background."""
    side = size * _SUPERSAMPLING
    pixels = np.zeros((side, side, 4), np.uint8)
    solid = Solid(world)
    if len(solid.places):
        view = _View(solid, side)
        band = max(1, _BAND_PIXELS // side)
        for top in range(0, side, band):
            view.paint(pixels[top : top + band], top)
    file = BytesIO()
    Image.fromarray(pixels).reduce(_SUPERSAMPLING).save(file, "PNG")
    return file.getvalue()


def _line(right: Array, front: Array) -> Array:
    return right.astype(np.int64) * _LINES_PER_ROW + front.astype(np.int64)


class _View:
    def __init__(self, solid: Solid, side: int) -> None:
        places = solid.places * _TO_SOLID
        nearest_first = np.argsort(-places[:, 2], kind="stable")
        right, front, up = places[nearest_first].T
        self.lines, first = np.unique(_line(right - up, front - up), return_index=True)
        seen = nearest_first[first]
        self.heights = places[seen, 2]
        self.colours = solid.palette[solid.colours[seen]] * np.float32(1 - _SHEEN / 255) + _SHEEN
        self.light = _corner_light(solid, places[seen])

        across, down = (right - front) * _COS_30, (right + front) / 2 - up
        span = max(np.ptp(across) + 2, np.ptp(down) + 2, _NARROWEST_VIEW_VOXELS) / (1 - 2 * _MARGIN)
        offsets = ((np.arange(side) + 0.5) / side - 0.5) * span
        self.across = (offsets + (across.min() + across.max()) / 2) / (2 * _COS_30)
        self.down = offsets + (down.min() + down.max()) / 2
        # Seams fade out as voxels shrink towards a pixel, where they would only add moiré.
        self.seam = _SEAM_SHADOW * min(1, side / span * _SEAM_WIDTH) ** 2

    def paint(self, band: Array, top: int) -> None:
        down = self.down[top : top + len(band), None]
        (right, p), (front, q) = np.divmod(down + self.across, 1), np.divmod(down - self.across, 1)
        # For the right, front and top faces in turn: whose it would be, and how far below that voxel's top.
        lines = np.stack([_line(right, front + (q > p)), _line(right + (p >= q), front), _line(right + 1, front + 1)])
        voxels, there = locate(self.lines, lines)
        covered = there.any(axis=0)
        voxels, there, p, q = voxels[:, covered], there[:, covered], p[covered], q[covered]
        face = np.where(there, self.heights[voxels] - np.stack([p, q, 0 * p]), -np.inf).argmax(axis=0)
        voxel = face.choose(voxels)

        u, v = face.choose([(q - p) % 1, 1 - q, p]), face.choose([1 - p, (p - q) % 1, q])
        corners = self.light[voxel, face].T
        light = (corners[0] * (1 - v) + corners[1] * v) * (1 - u) + (corners[2] * (1 - v) + corners[3] * v) * u
        light *= 1 - self.seam * (np.maximum(abs(u - 0.5), abs(v - 0.5)) > 0.5 - _SEAM_WIDTH)
        band[covered] = np.column_stack([self.colours[voxel] * light[:, None] + 0.5, np.full(len(voxel), 255)])


def _corner_light(solid: Solid, places: Array) -> Array:
    """The light at the four corners of each voxel's three faces: less, the more voxels stand over the corner."""
    axes = np.identity(3, int)
    light = np.empty((len(places), 3, 4), np.float32)
    for face in range(3):
        over, u_axis, v_axis = places + axes[face], axes[(face + 1) % 3], axes[(face + 2) % 3]
        for corner, (u, v) in enumerate([(-1, -1), (-1, 1), (1, -1), (1, 1)]):
            around = (u * u_axis, v * v_axis, u * u_axis + v * v_axis)
            neighbours = np.sum([solid.filled((over + offset) * _TO_SOLID) for offset in around], axis=0)
            light[:, face, corner] = _FACE_LIGHT[face] * (1 - _SHADOW_PER_NEIGHBOUR * neighbours)
    return light
