"""Taking in a rule that was not induced here, and so may be anything."""

from functools import partial

from grammar.engine.abstraction import MOST_SLOTS
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Term, check_size, hole, read, replaced, term, write
from grammar.engine.induction import Proposal, is_core, proposal_of
from grammar.engine.language import Language
from grammar.engine.rules import ACTION, Pattern, Rule, is_slot
from grammar.engine.speakers import Speaker
from grammar.engine.tokens import words_of

_ANYONE = Speaker(id=-1)


def adopted(language: Language, pattern: Pattern, meaning: str) -> Proposal:
    """The rule as induction would propose it. It is refused if it breaks a limit that induction keeps to."""
    syntax = language.domain.syntax
    slots = [symbol for symbol in pattern if is_slot(symbol)]
    wordless = len(slots) == len(pattern)
    if (
        len(slots) > MOST_SLOTS
        or len(pattern) > language.limits.phrase_tokens
        or not set(slots) <= set(syntax.plain if wordless else syntax.slots)
        or (wordless and len(slots) < 2)
        or any(words_of(symbol) != (symbol,) for symbol in pattern if not is_slot(symbol))
    ):
        raise Refusal("bad_pattern", "That is not a pattern that a definition could give.")
    template = read(meaning)
    check_size(template, language.limits)
    plugged = replaced(term("rule", template), {hole(index): "slot" for index in range(len(slots))})
    if isinstance(plugged, Term) and plugged.has_holes:
        raise Refusal("bad_formula", "The meaning names a slot that the pattern lacks.")
    proposal = shown(language, Rule(ACTION, pattern, write(template)))
    check_size(proposal.example_formula, language.limits)
    if is_core(language.parser(_ANYONE, proposal.example)):
        raise Refusal("core_phrase", "The core language cannot be redefined.")
    return proposal


def shown(language: Language, rule: Rule) -> Proposal:
    """The rule with an example of its use."""
    parser_for = partial(language.parser, _ANYONE)
    return proposal_of(rule, parser_for(""), parser_for)
