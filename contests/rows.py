"""A line of a round's standings."""

from datetime import datetime
from uuid import UUID

import msgspec

from contests.models import Board


class Row(msgspec.Struct, omit_defaults=True):
    """Each format fills in its own figures."""

    rank: int
    entrant: int
    user: str | None
    passed: bool
    prize: str
    category: str
    entry: UUID | None = None
    words: int | None = None
    submitted_at: datetime | None = None
    points: float | None = None
    votes: int | None = None
    mean_mark: float | None = None
    h_index: int | None = None
    reach: int | None = None
    citations: int | None = None


def rows_of(board: Board) -> list[Row]:
    return msgspec.json.decode(board.rows, type=list[Row])
