"""Saves a world's surface as binary glTF: one mesh, coloured at its vertices, with a voxel to a metre."""

import numpy as np
import pygltflib as gltf

from worlds.voxels.files.solid import Array, Solid
from worlds.voxels.world import VoxelWorld

_TO_GLTF = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]], np.float32)
"""Turns a row of x, y, z so that y is up and the front faces +z."""
_STANDING = np.array([0, 0, 0.5], np.float32)
"""Height 0 rests on the ground."""
_ANTICLOCKWISE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)


def glb(world: VoxelWorld) -> bytes:
    solid = Solid(world)
    document = gltf.GLTF2(asset=gltf.Asset(generator="Naturalize"), scene=0, scenes=[gltf.Scene()])
    if len(solid.places):
        _add_mesh(document, solid)
    return b"".join(document.save_to_bytes())


def _add_mesh(document: gltf.GLTF2, solid: Solid) -> None:
    corners, colours = _exposed_faces(solid)
    positions = (corners.reshape(-1, 3) + _STANDING) @ _TO_GLTF
    arrays = [
        (positions, gltf.FLOAT, gltf.VEC3, gltf.ARRAY_BUFFER),
        (_linear(solid.palette)[colours.repeat(4)], gltf.UNSIGNED_SHORT, gltf.VEC4, gltf.ARRAY_BUFFER),
        (
            np.add.outer(np.arange(0, len(positions), 4, dtype=np.uint32), _TRIANGLES).ravel(),
            gltf.UNSIGNED_INT,
            gltf.SCALAR,
            gltf.ELEMENT_ARRAY_BUFFER,
        ),
    ]
    length = 0
    for view, (array, component, shape, target) in enumerate(arrays):
        document.bufferViews.append(
            gltf.BufferView(buffer=0, byteOffset=length, byteLength=array.nbytes, target=target)
        )
        document.accessors.append(gltf.Accessor(bufferView=view, componentType=component, count=len(array), type=shape))
        length += array.nbytes
    document.accessors[0].min, document.accessors[0].max = positions.min(0).tolist(), positions.max(0).tolist()
    document.accessors[1].normalized = True
    document.buffers = [gltf.Buffer(byteLength=length)]
    document.set_binary_blob(b"".join(array.tobytes() for array, *_ in arrays))
    document.materials = [gltf.Material(pbrMetallicRoughness=gltf.PbrMetallicRoughness(metallicFactor=0))]
    # With no normals given, glTF has viewers shade each face flat.
    surface = gltf.Primitive(attributes=gltf.Attributes(POSITION=0, COLOR_0=1), indices=2, material=0)
    document.meshes = [gltf.Mesh(primitives=[surface])]
    document.nodes = [gltf.Node(mesh=0)]
    document.scenes[0].nodes = [0]


def _exposed_faces(solid: Solid) -> tuple[Array, Array]:
    """The four corners of each face that has no neighbour, anticlockwise from outside, and its palette index."""
    axes = np.identity(3, int)
    corners, colours = [], []
    for axis in range(3):
        for sign in (1, -1):
            outwards, across = sign * axes[axis], axes[[(axis + 1) % 3, (axis + 2) % 3]]
            face = (outwards + _ANTICLOCKWISE[::sign] @ across) / 2
            exposed = ~solid.filled(solid.places + outwards)
            corners.append((solid.places[exposed, None] + face).astype(np.float32))
            colours.append(solid.colours[exposed])
    return np.concatenate(corners), np.concatenate(colours)


def _linear(palette: Array) -> Array:
    """glTF's vertex colours are linear, where CSS's are sRGB."""
    srgb = palette / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    opaque: Array = np.column_stack([linear, np.ones(len(palette))])
    return (opaque * 0xFFFF).round().astype(np.uint16)
