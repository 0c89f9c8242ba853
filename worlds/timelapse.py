"""How a build was made: its steps as frames which, applied in order to an empty world, give the build."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db.models import Sum
from django.db.models.functions import Length
from django.http import HttpResponse
from rest_framework import serializers

from grammar.engine.errors import Refusal
from worlds.domains import domain_of
from worlds.language.world import WorldDomain
from worlds.models import Build, StepKind

MOST_FRAMES = 500


class FrameSerializer(serializers.Serializer[None]):
    words = serializers.CharField()
    by = serializers.CharField(allow_null=True)
    changes = serializers.JSONField(help_text="As over the socket.")


class TimeLapseSerializer(serializers.Serializer[None]):
    frames = FrameSerializer(many=True)


class Frame(NamedTuple):
    words: str
    by: str | None
    changes: str
    inverse: str = ""


def timelapse_response(build: Build, until: int | None = None) -> HttpResponse:
    """Up to a version, or else to the latest. The caller has checked who is asking."""
    frames = _frames(build, build.version if until is None else until)
    return HttpResponse(timelapse_json(frames, domain_of(build.community)), "application/json")


def timelapse_json(frames: Sequence[Frame], domain: WorldDomain) -> bytes:
    stride = ceil(len(frames) / MOST_FRAMES) or 1
    runs = [frames[start : start + stride] for start in range(0, len(frames), stride)]
    shown = [{"words": run[-1].words, "by": run[-1].by, "changes": _as_one(run, domain)} for run in runs]
    return msgspec.json.encode({"frames": shown})


def _frames(build: Build, until: int) -> list[Frame]:
    """A step that was cleanly taken back is left out, along with its undo."""
    steps = build.steps.filter(version__lte=until).order_by("version")
    if steps.aggregate(size=Sum(Length("changes"), default=0))["size"] > settings.TIMELAPSE_BYTES:
        raise Refusal(
            "history_too_large",
            f"That history is too large to play: the limit is {settings.TIMELAPSE_BYTES:,} bytes of changes.",
        )
    frames: list[Frame] = []
    for kind, *fields in steps.values_list("kind", "words", "builder__username", "changes", "inverse"):
        frame = Frame(*fields)
        if kind != StepKind.UNDO:
            frames.append(frame)
        elif frames and (frame.by, frame.changes) == (frames[-1].by, frames[-1].inverse):
            frames.pop()
        else:
            frames.append(frame._replace(words=f"undo {frame.words}"))
    return frames


def _as_one(run: Sequence[Frame], domain: WorldDomain) -> object:
    if len(run) == 1:
        return msgspec.Raw(run[0].changes)
    return domain.merged([domain.changes_from_json(msgspec.json.decode(frame.changes)) for frame in run]).to_json()
