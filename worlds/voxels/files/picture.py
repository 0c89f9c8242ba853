"""Draws a world in isometric view, from the front, the right and above.

The axes here all point towards the viewer: right, front and up. So a line of sight keeps `right - up` and `front - up`
constant, and of the voxels in one such line only the nearest can be seen. The lines mark out a lattice on the picture,
whose cells are cut into triangles. A voxel covers six, and each shows the nearest face that covers it. The cost is the
number of voxels plus the number of pixels.
"""

from io import BytesIO

import numpy as np
from PIL import Image

from worlds.voxels.files.solid import Array, Solid, locate
from worlds.voxels.world import VoxelWorld

_SUPERSAMPLING = 2
_BAND_PIXELS = 1 << 15
_MARGIN = 0.06
_NARROWEST_VIEW_VOXELS = 5
_COS_30 = 3**0.5 / 2
_TO_SOLID = np.array([1, -1, 1])
_TRIANGLES_PER_ROW = 1 << 24

_HALF_FACES = np.array([[0, 0, 0, 2], [0, -1, 1, 1], [-1, 0, 0, 1], [0, 0, 1, 2], [-1, -1, 0, 0], [-1, -1, 1, 0]])
"""The two triangles of the right, the front and the top face: where each is from its voxel's line, which half of that
cell it is, and how many thirds of a voxel its middle is below the top."""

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


def _triangle(right: Array, front: Array, half: Array | int = 0) -> Array:
    return right.astype(np.int64) * _TRIANGLES_PER_ROW + 2 * front.astype(np.int64) + half


def _nearest(keys: Array, nearness: Array) -> Array:
    """The index of the nearest with each key, in the order of the keys."""
    nearest_first = np.argsort(-nearness, kind="stable")
    return nearest_first[np.unique(keys[nearest_first], return_index=True)[1]]


class _View:
    def __init__(self, solid: Solid, side: int) -> None:
        places = solid.places * _TO_SOLID
        right, front, up = places.T
        seen = _nearest(_triangle(right - up, front - up), up)
        rights, fronts, halves, depths = _HALF_FACES.T[..., None]
        triangles = _triangle((right - up)[seen] + rights, (front - up)[seen] + fronts, halves).ravel()
        shown = _nearest(triangles, (3 * up[seen] - depths).ravel())
        half_face, voxel = np.divmod(shown, len(seen))
        self.triangles, self.faces = triangles[shown], (half_face // 2).astype(np.uint8)
        self.colours = solid.palette[solid.colours[seen[voxel]]].T.copy() * np.float32(1 - _SHEEN / 255) + _SHEEN
        self.light = _corner_light(solid, places[seen])[voxel, self.faces].T.copy()

        across, down = (right - front) * _COS_30, (right + front) / 2 - up
        span = max(np.ptp(across) + 2, np.ptp(down) + 2, _NARROWEST_VIEW_VOXELS) / (1 - 2 * _MARGIN)
        offsets = ((np.arange(side) + 0.5) / side - 0.5) * span
        self.across = ((offsets + (across.min() + across.max()) / 2) / (2 * _COS_30)).astype(np.float32)
        self.down = (offsets + (down.min() + down.max()) / 2).astype(np.float32)
        # Seams fade out as voxels shrink towards a pixel, where they would only add moiré.
        self.seam = np.float32(_SEAM_SHADOW * min(1, side / span * _SEAM_WIDTH) ** 2)

    def paint(self, band: Array, top: int) -> None:
        down = self.down[top : top + len(band), None]
        p, q = down + self.across, down - self.across
        right, front = np.floor(p), np.floor(q)
        p, q = p - right, q - front
        triangle, covered = locate(self.triangles, _triangle(right, front, q > p))
        triangle, p, q = triangle[covered], p[covered], q[covered]

        on_right, on_top = self.faces[triangle] == 0, self.faces[triangle] == 2
        u = np.where(on_top, p, np.where(on_right, q - p + (q <= p), 1 - q))
        v = np.where(on_top, q, np.where(on_right, 1 - p, p - q + (q > p)))
        corners = self.light.take(triangle, axis=1)
        light = (corners[0] * (1 - v) + corners[1] * v) * (1 - u) + (corners[2] * (1 - v) + corners[3] * v) * u
        light *= 1 - self.seam * (np.maximum(abs(u - 0.5), abs(v - 0.5)) > 0.5 - _SEAM_WIDTH)
        for channel, values in enumerate([*(self.colours.take(triangle, axis=1) * light + 0.5), 255]):
            band[..., channel][covered] = values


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
