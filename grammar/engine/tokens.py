"""Splits what people type, in any script, into case-folded words."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

# Scripts that put no spaces between words are read a character at a time.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\u30fc"
_LETTER = rf"[\p{{L}}--[{_UNSPACED}]]"
_TOKEN = regex.compile(
    rf"{_LETTER}[{_LETTER}\p{{M}}\u00ad\u200c\u200d]*|\d+|#[0-9a-fA-F]{{6}}(?!\w)|(?![\s\p{{Cc}}\p{{Cf}}])\X",
    regex.VERSION1,
)
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00ad\u200c\u200d\ufe0f ", "")
)
_NEEDLESS_SPACE = regex.compile(
    rf" (?=[;,:?!)\]}}])|(?<=[(\[{{]) |(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])|(?<=\p{{L}}) (?=' \p{{L}})|(?<=\p{{L}} ') "
)


class Token(NamedTuple):
    word: str
    start: int
    end: int
    """Offsets in the text as it was typed."""


def tokenize(text: str) -> list[Token]:
    # By default `regex` gives up the interpreter at every match, and on a busy server must then queue to get it back.
    return [Token(_folded(found[0]), *found.span()) for found in _TOKEN.finditer(text, concurrent=False)]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokenize(text))


def spelled(words: Iterable[str]) -> str:
    """The words with the spacing that a person would give them."""
    return _NEEDLESS_SPACE.sub("", " ".join(words), concurrent=False)


def _folded(word: str) -> str:
    if word.isascii():
        return word.lower()
    if word.isdecimal():
        return "".join(str(int(digit)) for digit in word)
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())
    return caseless.translate(_PLAIN_PUNCTUATION) or word
