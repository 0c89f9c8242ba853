"""The settings that are also needed without Django: which kinds of world there are, and their limits."""

import os
from dataclasses import asdict

from grammar.engine.limits import Limits

LIMITS = Limits(
    **{name: int(os.getenv(f"NATURALIZE_LIMIT_{name.upper()}", default)) for name, default in asdict(Limits()).items()}
)

DOMAINS = [
    "worlds.voxels.domain.VOXELS",
    "worlds.calendar.domain.CALENDAR",
]
