"""The words of the voxel world's core language. C is a colour and D a direction."""

from collections.abc import Iterator, Sequence

from grammar.engine.domain import Syntax, Value
from grammar.engine.rules import core_rule
from grammar.engine.tokens import Token
from worlds.language import core
from worlds.voxels.cells import AXES, HEADINGS
from worlds.voxels.colours import NAMED, is_colour

_RULES = (
    core_rule("A", "add C", "(: add $0 here)"),
    core_rule("A", "add C D", "(: add $0 $1)"),
    core_rule("A", "move D", "(: move $0)"),
    core_rule("OPERAND", "D", "(call adj $0)"),
    core_rule("OPERAND", "D of S", "(call adj $0 $1)", tight=True),
    core_rule("OPERAND", "very D", "(call veryx $0)"),
    core_rule("OPERAND", "very D of S", "(call veryx $0 $1)", tight=True),
    core_rule("OPERAND", "origin", "(call origin)"),
    core_rule("VALUE", "C"),
)

_CATEGORIES = dict.fromkeys(HEADINGS, "D") | dict.fromkeys([*AXES, "color"], "R")


def _lexicon(tokens: Sequence[Token], text: str) -> Iterator[Value]:
    yield from core.numbers(tokens)
    for index, (word, _, _) in enumerate(tokens):
        if word in _CATEGORIES:
            yield Value(index, index + 1, _CATEGORIES[word], word)
        elif is_colour(word):
            yield Value(index, index + 1, "C", word)


SYNTAX = Syntax(
    rules=(*core.RULES, *_RULES),
    lexicon=_lexicon,
    value_words=(*_CATEGORIES, *NAMED, *core.NUMBER_WORDS),
    samples={
        **core.SAMPLES,
        "A": ("add blue top", "select left", "add green back", "add orange right"),
        "PROGRAM": ("add blue; select left",),
        "C": ("blue", "orange", "green", "purple", "yellow", "pink", "red"),
        "D": ("left", "back", "top", "right", "front", "bot"),
        "R": ("height",),
        "S": ("all", "this", "has color blue"),
    },
    slots=("N", "C", "D", "S", "A"),
    plain=("N", "C", "D"),
    pervasive=("C",),
    synonyms={
        **core.SYNONYMS,
        "up": ("top",),
        "above": ("top",),
        "down": ("bot",),
        "below": ("bot",),
        "bottom": ("bot",),
        "forward": ("front",),
        "backward": ("back",),
        "behind": ("back",),
        "colour": ("color",),
        "column": ("col",),
        "\u00d7": ("x", "by"),
    },
)
