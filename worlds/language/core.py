"""The core language that every domain shares: control flow, sets, joins and numbers.

A is an action, S a set, V a set of values, N a number and R a relation. A domain adds its own relations and
primitives, its own sets as OPERAND, and its own values as VALUE.
"""

from collections.abc import Iterator, Sequence

from grammar.engine.domain import Value
from grammar.engine.formulas import term
from grammar.engine.rules import core_rule
from grammar.engine.tokens import Token

# OPERAND, VALUE and TERM are what may stand on the right of an operator, so that operators group from the left.
RULES = (
    core_rule("A", "[ PROGRAM ]"),
    core_rule("A", "{ PROGRAM }", "(:blk $0)"),
    core_rule("A", "return { PROGRAM }", "(:blkr $0)"),
    core_rule("A", "repeat N A", "(:loop $0 $1)"),
    core_rule("A", "if S A", "(:if $0 $1)"),
    core_rule("A", "while S A", "(:while $0 $1)"),
    core_rule("A", "foreach S A", "(:foreach $0 $1)"),
    core_rule("A", "foreach A", "(:foreach this $0)"),
    core_rule("A", "isolate A", "(:isolate $0)"),
    core_rule("A", "noop", "(: noop)"),
    core_rule("A", "select", "(: select)"),
    core_rule("A", "select S", "(: select $0)"),
    core_rule("A", "remove", "(: remove)"),
    core_rule("A", "remove S", "(: remove $0)"),
    core_rule("A", "update R V", "(: update $0 $1)"),
    core_rule("S", "OPERAND"),
    core_rule("S", "S and OPERAND", "(and $0 $1)"),
    core_rule("S", "S or OPERAND", "(or $0 $1)"),
    core_rule("OPERAND", "[ S ]"),
    core_rule("OPERAND", "this", "this"),
    core_rule("OPERAND", "selected", "this"),
    core_rule("OPERAND", "all", "*"),
    core_rule("OPERAND", "none", "nothing"),
    core_rule("OPERAND", "nothing", "nothing"),
    core_rule("OPERAND", "previous", "prev"),
    core_rule("OPERAND", "has R V", "($0 $1)"),
    core_rule("OPERAND", "not S", "(not $0)", tight=True),
    core_rule("OPERAND", "argmax R S", "(argmax $0 $1)", tight=True),
    core_rule("OPERAND", "argmin R S", "(argmin $0 $1)", tight=True),
    core_rule("V", "VALUE"),
    core_rule("V", "V and VALUE", "(and $0 $1)"),
    core_rule("V", "V or VALUE", "(or $0 $1)"),
    core_rule("VALUE", "[ V ]"),
    core_rule("VALUE", "N"),
    core_rule("N", "N + TERM", "(+ $0 $1)"),
    core_rule("N", "N - TERM", "(- $0 $1)"),
    core_rule("N", "[ N ]"),
    core_rule("N", "R of S", "((reverse $0) $1)", tight=True),
    core_rule("TERM", "[ N ]"),
    core_rule("TERM", "R of S", "((reverse $0) $1)", tight=True),
)

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: number for number, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_UNITS = _SMALL.split()[1:10]

SAMPLES = {"N": ("4", "3", "5", "2", "6", "7", "8"), "TERM": ("1",), "V": ("2",), "VALUE": ("3",), "OPERAND": ("this",)}
SYNONYMS = {"and": (";",), "then": (";",), ",": (";",), ".": (";",), "(": ("[",), ")": ("]",), "delete": ("remove",)}


def numbers(tokens: Sequence[Token]) -> Iterator[Value]:
    """`3`, `three`, `twenty-three` and `-3`."""
    end = 0
    for start in range(len(tokens)):
        if start >= end and (found := _number_at(tokens, start)):
            number, end = found
            for category in ("N", "TERM"):
                yield Value(start, end, category, term("number", str(number)))
                if start and tokens[start - 1].word == "-":
                    yield Value(start - 1, end, category, term("number", str(-number)))


def _number_at(tokens: Sequence[Token], start: int) -> tuple[int, int] | None:
    """The number that begins there, and where it ends."""
    word = tokens[start].word
    if word.isdecimal():
        return int(word), start + 1
    if word not in NUMBER_WORDS:
        return None
    if NUMBER_WORDS[word] >= 20:
        match tokens[start + 1 : start + 3]:
            # With a space beside it, the dash is a minus sign.
            case [Token("-"), unit] if unit.word in _UNITS and unit.start == tokens[start].end + 1:
                return NUMBER_WORDS[word] + NUMBER_WORDS[unit.word], start + 3
    return NUMBER_WORDS[word], start + 1
