"""The files that a voxel world can be saved as, and opened from."""

from worlds.language.world import FileFormat, json_format
from worlds.voxels.files.blueprint import blueprint
from worlds.voxels.files.glb import glb
from worlds.voxels.files.picture import picture
from worlds.voxels.files.vox_reader import read_vox
from worlds.voxels.files.vox_writer import write_vox
from worlds.voxels.world import VoxelWorld

FORMATS = {
    ".json": json_format(VoxelWorld.from_json),
    ".vox": FileFormat("application/octet-stream", write_vox, read_vox, "MagicaVoxel"),
    ".glb": FileFormat("model/gltf-binary", glb, title="glTF"),
    ".png": FileFormat("image/png", picture, title="a picture"),
    ".nat": FileFormat("text/plain; charset=utf-8", lambda world: blueprint(world).encode(), title="a script"),
}
