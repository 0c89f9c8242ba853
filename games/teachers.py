"""The warm start on a server: the lessons of the players who share theirs at this moment."""

from functools import lru_cache

import msgspec

from games.models import Game
from worlds.stacks.lore import Lesson, Lore

MOST_TEACHERS = 100


def lore_for(player_id: int) -> Lore:
    """From the others who have got furthest. Asked for at every query, so that a lesson taken back is gone at once."""
    teaching = Game.objects.filter(shares=True, player__is_active=True).exclude(pk=player_id).order_by("-solved", "pk")
    return _lore(tuple(teaching.values_list("pk", "revision")[:MOST_TEACHERS]))


@lru_cache(maxsize=8)
def _lore(versions: tuple[tuple[int, int], ...]) -> Lore:
    return Lore([_lesson(*version) for version in versions])


@lru_cache(maxsize=2 * MOST_TEACHERS)
def _lesson(player_id: int, revision: int) -> Lesson:
    packed = Game.objects.filter(pk=player_id).values_list("lesson", flat=True).first()
    return msgspec.msgpack.decode(packed, type=Lesson) if packed else {}
