"""Templates: whole contests that need only a starting time."""

from collections.abc import Callable
from datetime import datetime, timedelta
from random import SystemRandom
from typing import Any, NamedTuple

from contests.models import Format
from contests.plans import Plan
from contests.scoring.designs import DESIGNS, design
from contests.targets import target_json

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
STUDY_THEMES = (["bridge", "house", "animal"], ["tower", "monster", "flower"], ["ship", "dancer", "castle"])


class Preset(NamedTuple):
    name: str
    description: str
    rounds: Callable[[datetime], list[Plan]]


def _plan(name: str, format: Format, opens_at: datetime, length: timedelta, **fields: Any) -> Plan:
    if format == Format.TARGET:
        chance = SystemRandom()
        fields["target"] = target_json(design(chance.choice(list(DESIGNS)), chance))
    return {"name": name, "format": format, "opens_at": opens_at, "ends_at": opens_at + length, **fields}


def _study(start: datetime) -> list[Plan]:
    prizes = ["Gold", "Silver", "Bronze"]
    days = [
        _plan(
            f"Day {day}",
            Format.THEMED,
            start + day * DAY,
            DAY,
            closes_at=start + (day + 1.5) * DAY,
            categories=themes,
            requires=1,
            prizes=prizes,
        )
        for day, themes in enumerate(STUDY_THEMES, 1)
    ]
    language = _plan("Best teacher", Format.LANGUAGE, start + DAY, 3 * DAY, requires=1, prizes=prizes)
    return [_plan("Qualifier", Format.TARGET, start, DAY), *days, language]


def _golf(start: datetime) -> list[Plan]:
    return [_plan("Word golf", Format.TARGET, start, HOUR, freeze_minutes=10)]


def _jam(start: datetime) -> list[Plan]:
    building = _plan("Build", Format.THEMED, start, HOUR, closes_at=start + 1.25 * HOUR, categories=STUDY_THEMES[0])
    return [building, _plan("Best teacher", Format.LANGUAGE, start, HOUR)]


PRESETS = (
    Preset(
        "The study",
        "A qualifier, then three days of themed building, with prizes for the best structures and the top h-index.",
        _study,
    ),
    Preset("Word golf", "One hour, one hidden target. Whoever builds it in the fewest words wins.", _golf),
    Preset("Building jam", "An hour of themed building and a vote, with a race to teach the most used phrases.", _jam),
)
