"""Track records: how each answer to a recurring question has fared, for one person and among the others.

A question is something that accepts keep settling, such as what `add C row N` means, or whether one wants the cursor
back after it. Weights learn what holds in general, and slowly. A record shows at once what someone chose last time.
"""

from collections.abc import Sequence
from functools import cache
from math import log
from typing import TypeAlias

History: TypeAlias = int
"""A bit for each time that an answer was right or wrong, the latest lowest, under a leading 1."""
Record: TypeAlias = dict[int, History]
"""The history of each answer to one question."""

NO_HISTORY = 1
HISTORY_LENGTH = 6
OLDER_OUTCOME = 0.6
"""How much an outcome counts, against the one after it."""
OLDER_VOICE = 0.7
"""How much a person counts, against the one who answered after them."""
LOUDEST = 1.5
"""About the form of an answer that was right once."""


def extended(history: History, right: bool) -> History:
    history = history << 1 | right
    return history if history < 2 << HISTORY_LENGTH else history & (1 << HISTORY_LENGTH) - 1 | 1 << HISTORY_LENGTH


@cache
def form(history: History) -> float:
    """The log odds of being right, going by how things have gone lately."""
    counts = [0.3, 0.3]
    for age in range(history.bit_length() - 1):
        counts[history >> age & 1] += OLDER_OUTCOME**age
    return log(counts[1] / counts[0])


def consensus(records: Sequence[Record], answer: int) -> float:
    """How an answer has lately fared with some people, latest first. Each has one voice, however often they speak."""
    total, voices, weight = 0.0, 0.0, 1.0
    for record in records:
        if answer in record:
            total += weight * max(-LOUDEST, min(form(record[answer]), LOUDEST))
            voices += weight
        weight *= OLDER_VOICE
    return total / (voices + 0.3)
