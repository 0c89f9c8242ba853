"""The parts of an utterance that may carry a meaning, in the order in which they were typed."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grammar.engine.tokens import words_of

LONGEST_UTTERANCE_CHARACTERS = 200
LONGEST_FRAGMENT_CHARACTERS = 5


class Cues(NamedTuple):
    """Spaces tell the kinds apart: a word has none, a pair has one, and a fragment begins with two."""

    words: list[str]
    pairs: list[str]
    fragments: list[str]  # runs of characters within a word: these read inflections, typos and unspaced text


@lru_cache(maxsize=256)
def words_in(utterance: str) -> tuple[str, ...]:
    return words_of(" ".join(utterance.split())[:LONGEST_UTTERANCE_CHARACTERS])


def cues_in(utterance: str) -> Cues:
    words = [word.replace(" ", "") for word in words_in(utterance)]
    pairs = (f"{first} {second}" for first, second in pairwise(["", *words, ""]))
    fragments = (
        f"  {padded[start : start + length]}"
        for padded in (f" {word} " for word in words)
        for length in range(1, LONGEST_FRAGMENT_CHARACTERS + 1)
        for start in range(len(padded) - length + 1)
    )
    return Cues(*(list(dict.fromkeys(filter(str.strip, cues))) for cues in (words, pairs, fragments)))
