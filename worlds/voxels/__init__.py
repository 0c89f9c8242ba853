"""The voxel world."""
