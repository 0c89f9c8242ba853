"""Track records: how each answer to a recurring question has fared, for one person and among the others.

A question is something that accepts keep settling, such as what `add C row N` means, or whether one wants the cursor
back after it. Weights learn what holds in general, and slowly. A record shows at once what someone chose last time.
"""

from collections.abc import Sequence
from math import log
from typing import Literal, TypeAlias, get_args

History: TypeAlias = int
"""A bit for each time that an answer was right or wrong, the latest lowest, under a leading 1."""
Record: TypeAlias = dict[int, History]
"""One person's history of each answer to each question, by `choice`. It is flat because a process holds everyone's."""
Kind: TypeAlias = Literal["rule", "wording", "shape", "reading", "scope", "any_scope"]
Vote: TypeAlias = tuple[Kind, int, int]
"""What a reading, or a part of one, would answer: the kind of question, what it is about, and the answer."""

NO_HISTORY = 1
HISTORY_LENGTH = 6
OLDER_OUTCOME = 0.6
"""How much an outcome counts, against the one after it."""
OLDER_VOICE = 0.7
"""How much a person counts, against the one who answered after them."""
LOUDEST = 1.5
"""About the form of an answer that was right once."""

_KIND_NUMBERS = {kind: number for number, kind in enumerate(get_args(Kind))}
_SCATTER = 0x9E3779B97F4A7C15


def question(kind: Kind, subject: int) -> int:
    return subject << 3 | _KIND_NUMBERS[kind]


def choice(question: int, answer: int) -> int:
    """Stands for one answer to one question, in few enough bits to be stored as a number."""
    return (question + answer * _SCATTER) % (1 << 60)


def extended(history: History, right: bool) -> History:
    history = history << 1 | right
    return history if history < 2 << HISTORY_LENGTH else history & (1 << HISTORY_LENGTH) - 1 | 1 << HISTORY_LENGTH


def _form(history: History) -> float:
    counts = [0.3, 0.3]
    for age in range(history.bit_length() - 1):
        counts[history >> age & 1] += OLDER_OUTCOME**age
    return log(counts[1] / counts[0])


FORM = [_form(history) for history in range(2 << HISTORY_LENGTH)]
"""For each history, the log odds of being right, going by how things have gone lately."""
_VOICE = [max(-LOUDEST, min(form, LOUDEST)) for form in FORM]


def consensus(records: Sequence[Record], chosen: int) -> float:
    """How an answer has lately fared with some people, latest first. Each has one voice, however often they speak."""
    total, voices, weight = 0.0, 0.3, 1.0
    for record in records:
        if chosen in record:
            total += weight * _VOICE[record[chosen]]
            voices += weight
        weight *= OLDER_VOICE
    return total / voices
