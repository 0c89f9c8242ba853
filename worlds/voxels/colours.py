"""Colours are kept as they were typed, and compared by what they look like."""

import re
from functools import lru_cache
from typing import Self

import webcolors

NAMED = {name: webcolors.name_to_hex(name) for name in webcolors.names(webcolors.CSS3)} | {
    "rebeccapurple": "#663399"  # Added in CSS 4; webcolors stops at CSS 3.
}
"""The CSS names, each with its `#rrggbb`."""

_HEX = re.compile(r"#[0-9a-fA-F]{6}")


class Colour(str):
    """A colour as a value in a formula: a lower-case `#rrggbb` that remembers how it was spelt."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        self = super().__new__(cls, NAMED.get(spelling) or spelling.lower())
        self.spelling = spelling
        return self

    def __str__(self) -> str:
        return self.spelling


def is_colour(spelling: str) -> bool:
    return spelling in NAMED or _HEX.fullmatch(spelling) is not None


@lru_cache(maxsize=4096)
def colour(spelling: str) -> Colour:
    return Colour(spelling)


def rgb(spelling: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour(spelling)[1:])
    return red, green, blue
