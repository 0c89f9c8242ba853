"""Finding rules, and showing what one does."""

import re
from contextlib import suppress
from functools import cache

from django.conf import settings
from django.db.models import Q

from grammar.domains import installed_domains
from grammar.engine.adoption import shown
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula
from grammar.engine.language import Language
from grammar.engine.limits import Budget
from grammar.engine.rules import ACTION
from grammar.engine.rules import Rule as ParserRule
from grammar.engine.tokens import tokenize
from grammar.models import Community, Rule
from worlds.domains import domain_of
from worlds.language.world import WorldDomain
from worlds.replies import program_words

MOST_SEARCH_WORDS = 12
PREVIEW_EDITS = 5_000
PREVIEW_SHARE = 0.05
"""Of a query's steps. A rule whose example needs more, or makes more edits, is shown without a picture."""


def matching(community: Community, search: str) -> Q:
    """Rules that have all the words. Beside another word, a value such as `red` also finds a slot for it."""
    domain = domain_of(community)
    tokens = tokenize(search)[:MOST_SEARCH_WORDS]
    values = [value for value in domain.syntax.lexicon(tokens, search) if value.category in domain.syntax.plain]
    slots = {value.start: value.category for value in values if value.end == value.start + 1}
    if len(slots) == len(tokens):
        slots.clear()
    found = Q()
    for index, (word, _, _) in enumerate(tokens):
        # A regular expression, since SQLite's LIKE would take the slot `C` for the letter.
        in_pattern = Q(pattern__regex=f"{re.escape(word)}|{re.escape(slots.get(index, word.upper()))}")
        found &= in_pattern | Q(example__icontains=word)
    return found


def preview_of(rule: Rule) -> dict[str, object]:
    """An example of the rule, what that means in core words, and a small world before and after it."""
    domain = domain_of(rule.community)
    proposal = shown(_core_language(domain.name), ParserRule(ACTION, tuple(rule.symbols), rule.meaning))
    before, after = _demonstration(domain, proposal.example_formula)
    program = program_words(domain, proposal.example_formula)
    return {"example": proposal.example, "program": program, "before": before, "after": after}


@cache
def _core_language(world: str) -> Language:
    return Language(installed_domains()[world], settings.LIMITS)


def _demonstration(domain: WorldDomain, formula: Formula) -> tuple[object, object]:
    """On the first of the domain's small worlds in which it does more than move the selection."""
    budget = Budget(int(settings.LIMITS.query_steps * PREVIEW_SHARE))
    for world in domain.probes(settings.LIMITS):
        with suppress(Refusal):
            changes = world.trial(budget).run(formula)
            if 0 < changes.edits <= PREVIEW_EDITS:
                before = world.to_json()
                world.apply(changes)
                return before, world.to_json()
    return None, None
