"""Opens MagicaVoxel files, after the two descriptions of the format in github.com/ephtracy/voxel-model."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits
from worlds.voxels.cells import too_many_voxels
from worlds.voxels.files.solid import Array, world_of
from worlds.voxels.world import VoxelWorld

MAGIC = b"VOX "
MAX_CHUNKS = 50_000
MAX_NODE_VISITS = 50_000
"""Groups may share children, so a few hundred bytes can place a model billions of times."""
MAX_OVERLAP = 4
"""A scene may place this many times the limit on voxels, before those that coincide are merged."""

_MAX_ATTRIBUTES = 64
_UNTURNED = np.identity(3, np.int64)
_UNMOVED = np.zeros(3, np.int64)


def _default_palette() -> list[str]:
    """The web-safe colours without black, then ramps of red, green, blue and grey. Index 0 is never used."""
    cube = ["".join(shade) for shade in product(["ff", "cc", "99", "66", "33", "00"], repeat=3)][:-1]
    levels = [digit * 2 for digit in "edba875421"]
    ramps = [ramp.format(level) for ramp in ("{0}0000", "00{0}00", "0000{0}", "{0}{0}{0}") for level in levels]
    return [f"#{shade}" for shade in ["000000", *cube, *ramps]]


def _damaged(how: str) -> Refusal:
    return Refusal("bad_file", f"That .vox file is damaged: {how}.")


def _too_intricate(what: str) -> Refusal:
    return Refusal("file_too_large", f"That .vox file is too intricate: the limit is {what}.")


class _Cursor:
    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, length: int) -> memoryview:
        if not 0 <= length <= len(self.rest):
            raise _damaged("it is truncated, or a part of it is shorter than it claims")
        taken, self.rest = self.rest[:length], self.rest[length:]
        return taken

    def integers(self, count: int) -> tuple[int, ...]:
        data = self.take(4 * count)
        return struct.unpack(f"<{count}i", data)

    def integer(self) -> int:
        return self.integers(1)[0]

    def string(self) -> bytes:
        return bytes(self.take(self.integer()))

    def attributes(self) -> dict[bytes, bytes]:
        count = self.integer()
        if count > _MAX_ATTRIBUTES:
            raise _damaged(f"a node claims {count:,} attributes")
        return {self.string(): self.string() for _ in range(count)}

    def chunk(self) -> tuple[bytes, _Cursor, _Cursor]:
        """The next chunk's name, content and children."""
        name = bytes(self.take(4))
        content, children = self.integers(2)
        return name, _Cursor(self.take(content)), _Cursor(self.take(children))


@dataclass
class _Node:
    hidden: bool
    children: tuple[int, ...] = ()
    model: int | None = None
    layer: int | None = None
    rotation: Array = field(default_factory=lambda: _UNTURNED)
    translation: Array = field(default_factory=lambda: _UNMOVED)


class _Scene:
    def __init__(self, chunks: _Cursor) -> None:
        self.sizes: list[Array] = []
        self.models: list[Array] = []
        """Rows of x, y, z and palette index."""
        self.palette = _default_palette()
        self.nodes: dict[int, _Node] = {}
        self.hidden_layers: set[int] = set()
        self.animated = False
        """In the old layout, the models are then the frames of an animation."""
        for _ in range(MAX_CHUNKS):
            if not chunks.rest:
                break
            self._read(*chunks.chunk()[:2])
        if chunks.rest:
            raise _too_intricate(f"{MAX_CHUNKS:,} chunks")
        if not self.models or len(self.models) != len(self.sizes):
            raise _damaged("a model, or its size, is missing")

    def _read(self, name: bytes, content: _Cursor) -> None:
        match name:
            case b"PACK":
                self.animated = True
            case b"SIZE":
                self.sizes.append(np.array(content.integers(3)))
            case b"XYZI":
                self.models.append(np.frombuffer(content.take(4 * content.integer()), np.uint8).reshape(-1, 4))
            case b"RGBA":
                self.palette[1:] = [f"#{content.take(4)[:3].hex()}" for _ in range(255)]
            case b"LAYR":
                layer = content.integer()
                if content.attributes().get(b"_hidden") == b"1":
                    self.hidden_layers.add(layer)
            case b"nTRN" | b"nGRP" | b"nSHP":
                number = content.integer()
                self.nodes[number] = _node(name, content)

    def placed(self) -> Iterator[tuple[Array, Array]]:
        """The places and palette indices of each visible instance of a model."""
        if not self.nodes:
            yield from ((model[:, :3], model[:, 3]) for model in self.models[: 1 if self.animated else None])
            return
        for number, rotation, translation in self._instances():
            if not 0 <= number < len(self.models):
                raise _damaged(f"it places model {number}, which it does not hold")
            model = self.models[number]
            # A model turns about a corner near its middle, so it is the voxels' centres that must be turned.
            doubled_centres = 2 * (model[:, :3] - self.sizes[number] // 2) + 1
            yield doubled_centres @ rotation.T // 2 + translation, model[:, 3]

    def _instances(self) -> Iterator[tuple[int, Array, Array]]:
        waiting = [(0, 0, _UNTURNED, _UNMOVED)]
        visits = 1
        while waiting:
            number, depth, rotation, translation = waiting.pop()
            if number not in self.nodes:
                raise _damaged(f"its scene has no node {number}")
            if depth >= len(self.nodes):
                raise _damaged("its scene contains itself")
            node = self.nodes[number]
            if node.hidden or node.layer in self.hidden_layers:
                continue
            rotation, translation = rotation @ node.rotation, rotation @ node.translation + translation
            if node.model is not None:
                yield node.model, rotation, translation
            visits += len(node.children)
            if visits > MAX_NODE_VISITS:
                raise _too_intricate(f"{MAX_NODE_VISITS:,} placed groups and models")
            waiting += [(child, depth + 1, rotation, translation) for child in reversed(node.children)]


def _node(kind: bytes, content: _Cursor) -> _Node:
    """Of an animated node, only the first frame is read."""
    node = _Node(hidden=content.attributes().get(b"_hidden") == b"1")
    if kind == b"nGRP":
        node.children = content.integers(content.integer())
    elif kind == b"nSHP":
        node.model = content.integer() if content.integer() > 0 else None
    else:
        child, _, node.layer, frames = content.integers(4)
        node.children = (child,)
        frame = content.attributes() if frames > 0 else {}
        try:
            x, y, z = map(int, frame.get(b"_t", b"0 0 0").split())
            node.translation = np.array([x, y, z], np.int32)
            if b"_r" in frame:
                node.rotation = _rotation(int(frame[b"_r"]))
        except (ValueError, OverflowError):
            raise _damaged("a position or a rotation is not valid") from None
    return node


def _rotation(bits: int) -> Array:
    """Two bits each for where the first two rows have their 1, then a bit for each row's sign."""
    first, second = bits & 3, bits >> 2 & 3
    (third,) = {0, 1, 2} - {first, second}
    signs = np.array([[-1 if bits >> bit & 1 else 1] for bit in (4, 5, 6)])
    rotation: Array = _UNTURNED[[first, second, third]] * signs
    return rotation


def read_vox(data: bytes, limits: Limits) -> VoxelWorld:
    if not data.startswith(MAGIC):
        raise Refusal("bad_file", "That is not a MagicaVoxel file: it does not begin with `VOX`.")
    file = _Cursor(memoryview(data))
    file.take(8)  # Every version so far has only added chunks, so the number is not needed.
    name, _, chunks = file.chunk()
    if name != b"MAIN":
        raise _damaged("it has no MAIN chunk")
    scene = _Scene(chunks)
    places, colours = [np.empty((0, 3), np.int64)], list[str]()
    for instance, indices in scene.placed():
        if len(colours) + len(indices) > MAX_OVERLAP * limits.voxels:
            raise too_many_voxels(limits)
        places.append(instance)
        colours += map(scene.palette.__getitem__, indices.tolist())
    return world_of(np.concatenate(places), colours, limits)
