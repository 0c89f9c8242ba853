"""Phrases that show a pattern in use."""

from collections import Counter
from collections.abc import Collection, Sequence

from grammar.engine.domain import Syntax
from grammar.engine.rules import Rule, is_slot
from grammar.engine.tokens import words_of


def sample_arguments(rule: Rule, syntax: Syntax, avoiding: Collection[str] = (), variant: int = 0) -> list[str]:
    """A core phrase for each slot: all different where they may be, and made of other words than those to avoid."""
    tied = {other: one for one, other in rule.ties}
    taken: Counter[str] = Counter()
    arguments: list[str] = []
    for slot, category in enumerate(rule.slots):
        if slot in tied:
            arguments.append(arguments[tied[slot]])
            continue
        samples = syntax.samples[category]
        fresh = [sample for sample in samples if words_of(sample)[-1] not in avoiding] if avoiding else samples
        choices = fresh or samples
        arguments.append(choices[(taken[category] + variant) % len(choices)])
        taken[category] += 1
    return arguments


def filled(rule: Rule, arguments: Sequence[str]) -> list[str]:
    """The rule's pattern, symbol for symbol, with phrases in its slots."""
    remaining = iter(arguments)
    return [next(remaining) if is_slot(symbol) else symbol for symbol in rule.pattern]
