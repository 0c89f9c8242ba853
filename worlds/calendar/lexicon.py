"""The calendar's lexicon: dates and times, quoted text, what its own events are called, and new words."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.engine.domain import Lexicon, Value
from grammar.engine.formulas import Formula, Term, term
from grammar.engine.tokens import Token
from worlds.calendar.interpreter import text_of
from worlds.calendar.relations import RELATIONS
from worlds.calendar.spellings import DAY_NAMES, MONTH_NAMES, NEAR_DAYS, ORDINALS, UNITS, spelt_values
from worlds.calendar.texts import TextIndex
from worlds.calendar.values import PARTS
from worlds.language import core

LONGEST_NAME = 8
"""In tokens, without quotes."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NOUN = _words("meeting event appointment appt mtg booking commitment engagement")
_NOUNS = frozenset(f"{noun}s" for noun in _NOUN) | _words("plans things")
_RANKS = {word: word for word in (*ORDINALS, "next", "last", "previous")}
_RANKS |= {"earliest": "first", "final": "last", "latest": "last"}
_SINGLE_WORDS: dict[str, tuple[str, Formula]] = {
    **dict.fromkeys(_NOUN, ("NOUN", "*")),
    **dict.fromkeys(_NOUNS, ("NOUNS", "*")),
    **{word: ("RANK", rank) for word, rank in _RANKS.items()},
    **{name + ending: ("PART", term("part", name)) for name in PARTS if name != "pm" for ending in ("", "s")},
    **{relation.name: ("R", relation.name) for relation in RELATIONS},
}
_TIME_WORDS = frozenset([*DAY_NAMES, *MONTH_NAMES, *NEAR_DAYS, *PARTS, "tonight", "tonite", "weekend", "midnight"])
VALUE_WORDS = (*_SINGLE_WORDS, *_TIME_WORDS, *UNITS, *core.NUMBER_WORDS, "am", "pm", "noon")

_JOINING = _words("a an the my our your his her their to of and or for is , - : . ' / &")
"""Words that may stand inside a name, but neither begin nor end it."""
_STRUCTURAL = _words("""
    with without at on in from by until till til between after before during around about called titled named
    every each all any except but not no unless if when whenever while then instead only than it them that this these
    those me i next last earlier later sooner early late tonight sometime starting ending lasting beginning please
    start end finish starts ends finishes finishing repeating weekend week month w tonite asap soon am pm
    ; [ ] { } " ? !
""")
"""Words that say something of their own. New words never take them in, or half a sentence could become a title."""

_COMPOUND = re.compile(
    r"\b[a-z]+(?:-(?!day|week|month)[a-z]+)+\b|\b(?:end|start) of\b(?! the\b| my\b)|\ball hands\b|\bin(?= with\b)",
    re.IGNORECASE,
)
"""Where such words are only part of a name, as in `check-in`."""

_QUOTED = re.compile(
    r'"((?:[^"\\]|\\.)*)"|["\u201c\u201e\u00ab]([^"\u201c\u201d\u00bb]*)["\u201c\u201d\u00bb]'
    r"|(?<!\w)['\u2018](.+?)['\u2019](?!\w)"
)


def text_formula(text: str) -> Term:
    return term("text", json.dumps(text, ensure_ascii=False))


def lexicon(tokens: Sequence[Token], text: str) -> Iterator[Value]:
    words = [token.word for token in tokens]
    values = [*spelt_values(words), *_quoted(tokens, text)]
    yield from values
    yield from core.numbers(tokens)
    for index, word in enumerate(words):
        if word in _SINGLE_WORDS:
            yield Value(index, index + 1, *_SINGLE_WORDS[word])
        elif word in ("st", "nd", "rd", "th") and words[index - 1] in map(str, ORDINALS.values()) and index:
            yield Value(index - 1, index + 1, "RANK", list(ORDINALS)[int(words[index - 1]) - 1])
    taken = {index for value in values if value.category != "TIME" for index in range(value.start, value.end)}
    yield from _new_words(tokens, text, taken)


def _quoted(tokens: Sequence[Token], text: str) -> Iterator[Value]:
    starts = {token.start: index for index, token in enumerate(tokens)}
    ends = {token.end: index + 1 for index, token in enumerate(tokens)}
    for found in _QUOTED.finditer(text):
        if found.start() in starts and found.end() in ends:
            inside = re.sub(r'\\(["\\])', r"\1", found[1]) if found[1] is not None else found[2] or found[3] or ""
            for category in ("TEXT", "QUOTED"):
                yield Value(starts[found.start()], ends[found.end()], category, text_formula(inside.strip()))


def _typed(tokens: Sequence[Token], text: str, start: int, end: int) -> str:
    return " ".join(text[tokens[start].start : tokens[end - 1].end].split())


def _new_words(tokens: Sequence[Token], text: str, taken: set[int]) -> Iterator[Value]:
    """WORDS could be a title, a name or a place; LOOSE words have joining ones inside; the REST is all that is left."""
    words = [token.word for token in tokens]
    inert = [found.span() for found in _COMPOUND.finditer(text)]
    free = [
        index not in taken
        and (word not in _STRUCTURAL or any(low <= start < high for low, high in inert))
        and word not in PARTS
        and not _is_slip(text[start:end])
        for index, (word, start, end) in enumerate(tokens)
    ]
    for start, first in enumerate(words):
        numbered = first.isdecimal() and words[start + 1 : start + 2] != [":"] and not _is_suffix(tokens, start + 1)
        if first in _JOINING or first in _NOUN or first in _NOUNS or first in ("new", "reminder") or numbered:
            continue
        loose = False
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            last = words[end - 1]
            if not free[end - 1] or (loose and (last in _NOUN or last in _NOUNS or last == "calendar")):
                break
            joining = last in _JOINING and not _is_suffix(tokens, end - 1)
            loose |= joining and (last.isalpha() or last == ",")
            if not joining and not all(map(_is_number, words[start:end])):
                yield Value(start, end, "LOOSE" if loose else "WORDS", text_formula(_typed(tokens, text, start, end)))
    end = len(words) - (words[-1:] in (["."], ["?"]))
    for start in reversed(range(max(end - 2 * LONGEST_NAME, 1), end)):
        if words[start] in (";", '"', "]", "}", "it", "them", "then", "please"):
            break
        yield Value(start, end, "REST", text_formula(_typed(tokens, text, start, end)))


def _is_suffix(tokens: Sequence[Token], index: int) -> bool:
    """Whether it is the letter of `2a` or `5k`."""
    if not 0 < index < len(tokens):
        return False
    number, letter = tokens[index - 1 : index + 1]
    return number.word.isdecimal() and number.end == letter.start and len(letter.word) == 1 and letter.word.isalpha()


def _is_number(word: str) -> bool:
    return word.isdecimal() or word in core.NUMBER_WORDS or word in ORDINALS or word == "-"


@lru_cache(maxsize=4_096)
def _is_slip(typed: str) -> bool:
    """A misspelt `tomorrow` must be guessed at, and not become part of a title."""
    near = len(typed) > 5 and typed.islower() and typed
    return bool(near and process.extractOne(near, _TIME_WORDS, scorer=OSA.distance, score_cutoff=1 + (len(typed) > 7)))


def names_among(index: TextIndex, tokens: Sequence[Token], text: str) -> Iterator[Value]:
    """The runs of words that some title, place or person has: as TEXT, or in the plural as TEXTS."""
    words = [token.word for token in tokens]
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            run, typed = words[start:end], _typed(tokens, text, start, end)
            phrase = f" {' '.join(run)} "
            if "with" in run:  # `meeting with Bob` also means those that he only attends.
                break
            for ending in ("s", "es"):
                if phrase.endswith(f"{ending} ") and _is_name(run) and index.mentions(f"{phrase[: -len(ending) - 1]} "):
                    yield Value(start, end, "TEXTS", text_formula(typed[: -len(ending)]))
            if not index.mentions(phrase):
                break
            if _is_name(run) or (index.is_whole(phrase) and (len(run) > 1 or run[0] in MONTH_NAMES)):
                yield Value(start, end, "TEXT", text_formula(typed))


def _is_name(run: Sequence[str]) -> bool:
    common = (_JOINING, _STRUCTURAL, _NOUN, _NOUNS, _TIME_WORDS, ORDINALS, ("s",))
    return (
        not any(word in _JOINING or word in _STRUCTURAL for word in (run[0], run[-1]))
        and run[0] != "s"
        and not all(word.isdecimal() or any(word in words for words in common) for word in run)
    ) or (len(run) == 3 and run[0] == run[2] == "1")


def names_in(formula: Formula) -> Lexicon:
    index, pending, seen = TextIndex(), [formula], set()
    while pending:
        match part := pending.pop():
            case Term(parts=("text", atom)):
                index.add("", [text_of(atom)])
            case Term(parts=parts) if part not in seen:
                seen.add(part)
                pending += parts
    return partial(names_among, index)
