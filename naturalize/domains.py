"""The one setting that is also needed without Django: which kinds of world there are."""

DOMAINS = [
    "worlds.voxels.domain.VOXELS",
]
