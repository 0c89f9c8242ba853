"""Targets, as they are stored and sent."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings

from grammar.engine.errors import Refusal
from worlds.voxels.cells import Cell, unpack
from worlds.voxels.world import VoxelWorld

MOST_VOXELS = 10_000


def target_json(cells: Mapping[Cell, str]) -> list[list[Any]]:
    if not 0 < len(cells) <= MOST_VOXELS:
        raise Refusal("bad_target", f"A target has from 1 to {MOST_VOXELS:,} voxels, and that has {len(cells):,}.")
    return [[*unpack(cell), cells[cell]] for cell in sorted(cells)]


def checked_target(cells: Any) -> list[list[Any]]:
    return target_json(VoxelWorld.from_json({"cells": cells}, settings.LIMITS).cells)
