"""Formulas: interned s-expressions, written as the original system printed them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from threading import Lock
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from grammar.engine.errors import Refusal
from grammar.engine.limits import Limits

SEQUENCE = ":s"
HOLE = "$"
"""Atoms `$0`, `$1`, ... stand for a rule's slots. Text atoms are JSON strings, so they never look like one."""

_HOLES = tuple(f"{HOLE}{index}" for index in range(10))
_LEXEME = re.compile(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+', re.DOTALL)
_REMEMBERED_TEXT_CHARACTERS = 4_000


class Term:
    """A parenthesised formula. Equal terms are one object, so compare them with `is`; make them with `term`."""

    __slots__ = ("__weakref__", "compiled", "depth", "has_holes", "parts", "size", "text")

    def __init__(self, parts: tuple[Formula, ...]) -> None:
        size, depth, has_holes = 1, 0, False
        for part in parts:
            if isinstance(part, str):
                has_holes = has_holes or part[0] == HOLE
            else:
                size += part.size
                has_holes = has_holes or part.has_holes
                if part.depth > depth:
                    depth = part.depth
        self.parts = parts
        self.size: int = size
        """How many terms this is when written out."""
        self.depth: int = depth + 1
        self.has_holes: bool = has_holes
        self.text: str | None = None
        self.compiled: Any = None
        """For an interpreter to keep its translation in, which then lives exactly as long as the term."""

    def __repr__(self) -> str:
        return write(self)


Formula: TypeAlias = str | Term

_terms: WeakValueDictionary[tuple[Formula, ...], Term] = WeakValueDictionary()
_interning = Lock()


def term(*parts: Formula) -> Term:
    found = _terms.get(parts)
    if found is None:
        with _interning:
            found = _terms.setdefault(parts, Term(parts))
    return found


def sequence(actions: Iterable[Formula]) -> Formula:
    """The actions in order. Nested sequences are flattened, and a sequence of one is that one."""
    flat: list[Formula] = []
    for action in actions:
        if isinstance(action, Term) and action.parts[0] == SEQUENCE:
            flat += action.parts[1:]
        else:
            flat.append(action)
    return flat[0] if len(flat) == 1 else term(SEQUENCE, *flat)


def _compound(parts: list[Formula]) -> Formula:
    return sequence(parts[1:]) if parts[0] == SEQUENCE else term(*parts)


def hole(index: int) -> str:
    return _HOLES[index]


def fill(template: Formula, arguments: Sequence[Formula]) -> Formula:
    """The template with each hole replaced by its argument."""
    if isinstance(template, str):
        return arguments[int(template[1:])] if template[0] == HOLE else template
    return _filled(template, dict(zip(_HOLES, arguments, strict=False))) if template.has_holes else template


def replaced(formula: Formula, replacements: Mapping[Formula, Formula]) -> Formula:
    """The formula with every occurrence of some of its parts replaced."""
    done = dict(replacements)

    def rebuilt(part: Formula) -> Formula:
        if part not in done:
            done[part] = part if isinstance(part, str) else _compound([rebuilt(inner) for inner in part.parts])
        return done[part]

    return rebuilt(formula)


def occurs(part: Formula, formula: Formula) -> bool:
    return replaced(formula, {part: hole(0)}) != formula


def _filled(template: Term, done: dict[Formula, Formula]) -> Formula:
    parts: list[Formula] = []
    for part in template.parts:
        if part in done:
            parts.append(done[part])
        elif isinstance(part, Term) and part.has_holes:
            parts.append(_filled(part, done))
        else:
            parts.append(part)
    done[template] = filled = _compound(parts)
    return filled


def check_size(formula: Formula, limits: Limits) -> None:
    if isinstance(formula, str):
        return
    if formula.depth > limits.formula_depth:
        raise too_deep(limits)
    if formula.size > limits.formula_nodes:
        raise Refusal(
            "formula_too_large",
            f"Written out, that has {formula.size:,} parts; the limit is {limits.formula_nodes:,}. "
            "Use `repeat` in place of saying the same thing many times.",
        )


def too_deep(limits: Limits) -> Refusal:
    return Refusal("too_deep", f"That is nested too deeply; the limit is {limits.formula_depth} levels.")


def read(text: str) -> Formula:
    """The formula that `text` spells. It may be of any size: pass untrusted ones to `check_size`."""
    parts: list[Formula] = []
    enclosing: list[list[Formula]] = []
    for lexeme in _LEXEME.findall(text):
        if lexeme == "(":
            enclosing.append(parts)
            parts = []
        elif lexeme != ")":
            parts.append(lexeme)
        elif enclosing and parts:
            closed = _compound(parts)
            parts = enclosing.pop()
            parts.append(closed)
        else:
            raise Refusal("bad_formula", "That formula has an empty `()` or a `)` that closes nothing.")
    if enclosing:
        raise Refusal("bad_formula", "That formula has a `(` that is never closed.")
    if len(parts) != 1:
        raise Refusal("bad_formula", f"Expected one formula, and found {len(parts)}.")
    return parts[0]


def write(formula: Formula) -> str:
    if isinstance(formula, str):
        return formula
    text = formula.text
    if text is None:
        text = f"({' '.join([write(part) for part in formula.parts])})"
        # Remembering long texts at every level would cost the formula's size times its depth.
        if len(text) <= _REMEMBERED_TEXT_CHARACTERS:
            formula.text = text
    return text
