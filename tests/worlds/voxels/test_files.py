import struct
from collections import Counter
from contextlib import suppress
from io import BytesIO
from random import Random

import numpy as np
import pygltflib
import pytest
from PIL import Image

from grammar.engine.errors import Refusal
from tests.support.programs import LIMITS, world_with
from worlds.voxels.files.glb import glb
from worlds.voxels.files.picture import picture
from worlds.voxels.files.vox_reader import read_vox
from worlds.voxels.files.vox_writer import write_vox


def integers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def attributes(**pairs):
    return integers(len(pairs)) + b"".join(integers(len(s)) + s.encode() for pair in pairs.items() for s in pair)


def chunk(name, content, children=b""):
    return name + integers(len(content), len(children)) + content + children


def vox(*chunks):
    return b"VOX " + integers(200) + chunk(b"MAIN", b"", b"".join(chunks))


def model(size, *voxels):
    return chunk(b"SIZE", integers(*size)) + chunk(b"XYZI", integers(len(voxels)) + b"".join(map(bytes, voxels)))


def transform(node, child, layer=0, hidden="0", **frame):
    content = integers(node) + attributes(_hidden=hidden) + integers(child, -1, layer, 1) + attributes(**frame)
    return chunk(b"nTRN", content)


def group(node, *children):
    return chunk(b"nGRP", integers(node) + attributes() + integers(len(children), *children))


def shape(node, number=0):
    return chunk(b"nSHP", integers(node) + attributes() + integers(1, number) + attributes())


def cells(data):
    return read_vox(data, LIMITS).to_json()["cells"]


DOT = model((1, 1, 1), (0, 0, 0, 1))
WHITE = "#ffffff"


@pytest.mark.parametrize(
    ("name", "count"),
    [("test_multiple_model_scene", 12_926), ("axes", 12_452), ("placeholder", 4), ("metal-material", 20)],
)
def test_real_files_open_and_survive_saving(study_data, name, count):
    world = read_vox((study_data / "data" / "vox" / f"{name}.vox").read_bytes(), LIMITS)
    assert len(world.cells) == count
    assert cells(write_vox(world)) == world.to_json()["cells"]


def test_a_real_file_with_no_palette_gets_the_default_one(study_data):
    opened = cells((study_data / "data" / "vox" / "obj_playgrnd3.vox").read_bytes())
    assert Counter(colour for *_, colour in opened) == {"#339966": 63, "#996600": 28, "#663300": 11, "#999966": 6}


def test_a_real_files_colours_are_where_its_maker_put_them(study_data):
    opened = cells((study_data / "data" / "vox" / "placeholder.vox").read_bytes())
    corner = np.min([(-col, row, height) for row, col, height, _ in opened], axis=0)
    by_model = {tuple((-col, row, height) - corner): colour for row, col, height, colour in opened}
    assert by_model == {(0, 0, 0): "#00ee00", (0, 1, 1): "#ee0000", (1, 0, 1): "#0000ee", (1, 1, 0): "#ffff00"}


def test_x_is_right_y_is_back_and_z_is_up():
    axes = model((2, 2, 2), (1, 0, 0, 216), (0, 1, 0, 226), (0, 0, 1, 255))
    assert cells(vox(axes, chunk(b"NEWS", b"skipped"))) == [
        [0, -1, 0, "#ee0000"],
        [0, 0, 1, "#111111"],
        [1, 0, 0, "#00ee00"],
    ]


def test_a_parents_rotation_turns_its_childs_translation():
    # 105 is the specification's example: (x, y, z) becomes (y, -z, -x). The centre (10.5, 20.5, 30.5) is turned.
    scene = vox(DOT, transform(0, 1, _r="105"), group(1, 2), transform(2, 3, _t="10 20 30"), shape(3))
    assert cells(scene) == [[-31, -20, -11, WHITE]]


def test_of_an_animation_in_the_old_layout_only_the_first_frame_is_read():
    assert cells(vox(chunk(b"PACK", integers(2)), DOT, model((2, 1, 1), (1, 0, 0, 1)))) == [[0, 0, 0, WHITE]]


def test_hidden_nodes_and_layers_are_left_out():
    layer = chunk(b"LAYR", integers(7) + attributes(_hidden="1") + integers(-1))
    placed = transform(2, 5, _t="0 0 1"), transform(3, 5, hidden="1", _t="0 0 2"), transform(4, 5, 7, _t="0 0 3")
    assert cells(vox(DOT, transform(0, 1), group(1, 2, 3, 4), *placed, shape(5), layer)) == [[0, 0, 1, WHITE]]


@pytest.mark.parametrize("reach", [0, 3, 200, 2047])
def test_saving_keeps_every_place_and_colour(reach):
    random = Random(reach)
    world = world_with(
        [*(random.randint(-reach - 1, reach) for _ in range(3)), f"#0000{random.randrange(255):02x}"]
        for _ in range(reach)
    )
    assert cells(write_vox(world)) == world.to_json()["cells"]


def test_255_colours_fit_and_one_more_does_not():
    shades = [[0, col, 0, f"#{col:02x}0000"] for col in range(1, 256)]
    assert len(cells(write_vox(world_with([*shades, [1, 0, 0, "red"]])))) == 256
    with pytest.raises(Refusal, match=r"at most 255 colours.*has 256"):
        write_vox(world_with([*shades, [1, 0, 0, "blue"]]))


SLAB = model((100, 100, 1), *[(x, y, 0, 1) for x in range(100) for y in range(100)])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PNG", "not a MagicaVoxel file"),
        (vox(), "missing"),
        (vox(DOT, transform(0, 1), group(1, 0)), "contains itself"),
        (vox(DOT, transform(0, 9)), "no node 9"),
        (vox(DOT, transform(0, 1), shape(1, 4)), "model 4"),
        (vox(DOT, transform(0, 1, _r="0"), shape(1)), "rotation"),
        (vox(DOT, transform(0, 1, _t=f"0 0 {10**30}"), shape(1)), "position"),
        (vox(DOT, transform(0, 1, _t="0 0 5000"), shape(1)), "2,047"),
        (vox(DOT, *[group(node, node + 1, node + 1) for node in range(60)], group(60)), "too intricate"),
        (vox(SLAB, group(0, *[1] * 200), shape(1)), "too many voxels"),
        (vox(chunk(b"SIZE", integers(1, 1, 1)), chunk(b"XYZI", integers(2**31 - 1))), "truncated"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_vox(data, LIMITS)


def test_a_file_cut_anywhere_is_said_to_be_truncated():
    data = write_vox(world_with([[0, 0, 0, "red"]]))
    for length in range(4, len(data)):
        with pytest.raises(Refusal, match="truncated"):
            read_vox(data[:length], LIMITS)


def test_corrupt_files_raise_nothing_but_refusals():
    random, opened = Random(4), 0
    for _ in range(2_000):
        data = bytearray(vox(DOT, transform(0, 1, _r="105"), group(1, 2), transform(2, 3, _t="1 2 3"), shape(3)))
        data[random.randrange(len(data))] = random.choice([0, 1, 255, random.randrange(256)])
        with suppress(Refusal):
            opened += len(read_vox(bytes(data), LIMITS).cells)
    assert 0 < opened < 2_000


def mesh(world):
    document = pygltflib.GLTF2.load_from_bytes(glb(world))
    positions, colours, indices = (
        np.frombuffer(document.binary_blob()[view.byteOffset :][: view.byteLength], kind)
        for view, kind in zip(document.bufferViews, ["<f4", "<u2", "<u4"], strict=True)
    )
    return positions.reshape(-1, 3)[indices].reshape(-1, 3, 3), colours.reshape(-1, 4)


def test_a_mesh_has_only_exposed_faces_and_they_face_outwards():
    triangles, colours = mesh(world_with([r, c, h, "#ff8000"] for r in range(3) for c in range(3) for h in range(3)))
    assert len(triangles) == 6 * 9 * 2
    assert np.linalg.det(triangles).sum() / 6 == pytest.approx(27)
    assert colours[0] / 0xFFFF == pytest.approx([1, 0.216, 0, 1], abs=0.001)


def test_a_mesh_stands_on_y_and_faces_z():
    triangles, _ = mesh(world_with([[1, 2, 3, "red"]]))
    assert triangles.mean(axis=(0, 1)) == pytest.approx([-2, 3.5, -1])


def test_a_picture_shows_left_on_the_left_and_top_on_top():
    world = world_with([[0, 3, 0, "#ff0000"], [0, -3, 0, "#00ff00"], [0, 0, 6, "#0000ff"]])
    pixels = np.asarray(Image.open(BytesIO(picture(world, 120))))
    assert pixels.shape == (120, 120, 4)
    assert pixels[0, 0, 3] == 0
    left, right, top = (np.argwhere((pixels[..., c] > 128) & (pixels[..., 3] == 255)).mean(axis=0) for c in range(3))
    assert left[1] < top[1] < right[1]
    assert top[0] < left[0] < right[0]


def test_an_empty_world_can_be_saved_in_every_way():
    assert cells(write_vox(world_with())) == []
    assert pygltflib.GLTF2.load_from_bytes(glb(world_with())).meshes == []
    assert Image.open(BytesIO(picture(world_with(), 16))).getbbox() is None
