"""Induction: the rules that a definition would make, each with a fresh example for its author to judge it by."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammar.engine.abstraction import induced_rules, literal_rule
from grammar.engine.bodies import Body, read_step
from grammar.engine.entries import Defined
from grammar.engine.errors import Refusal
from grammar.engine.examples import filled, sample_arguments
from grammar.engine.features import checksum
from grammar.engine.formulas import Formula, check_size, read, sequence
from grammar.engine.parser import Parser
from grammar.engine.readings import taught_rules
from grammar.engine.rules import Pattern, Rule
from grammar.engine.tokens import spelled, words_of

FILLINGS_COMPARED = 4


class Step(NamedTuple):
    """One accepted step of a definition's body."""

    words: str
    formula: str


@dataclass(frozen=True, slots=True)
class Proposal:
    pattern: Pattern
    meaning: str
    example: str
    """A phrase that the rule would read, with other values than the definition's."""
    example_formula: Formula
    existing: Rule | None
    """An equal rule that the teacher can see, or that is blocked. If there is one, no rule is to be added."""

    @property
    def text(self) -> str:
        return spelled(self.pattern)

    @property
    def key(self) -> str:
        return f"{checksum((*self.pattern, self.meaning)):x}"


@dataclass(frozen=True, slots=True)
class Induction:
    user: int
    words: Sequence[str]
    formula: Formula
    proposals: list[Proposal]
    builds_on: tuple[int, ...]
    synonyms: tuple[tuple[str, str], ...]

    def defined(self, rule_ids: Sequence[int]) -> Defined:
        return Defined(self.user, checksum(self.words), tuple(rule_ids), self.synonyms)


def check_phrase(head: Parser) -> None:
    words, limit = head.utterance.words, head.limits.phrase_tokens
    if not words:
        raise Refusal("empty_phrase", "Type the phrase that you want to define.")
    if len(words) > limit:
        raise Refusal("phrase_too_long", f"That phrase has {len(words)} words and signs; the limit is {limit}.")
    if is_core(head):
        raise Refusal("core_phrase", f"“{spelled(words)}” is in the core language, which cannot be redefined.")


def induction_of(head: Parser, steps: Sequence[Step], parser_for: Callable[[str], Parser]) -> Induction:
    check_phrase(head)
    if not steps:
        raise Refusal("empty_definition", "Accept at least one step, to show what the phrase means.")
    formulas = [read(step.formula) for step in steps]
    formula = sequence(formulas)
    check_size(formula, head.limits)
    body = Body([read_step(parser_for(step.words), each) for step, each in zip(steps, formulas, strict=True)])

    proposals: dict[tuple[Pattern, str], Proposal] = {}
    for rule in induced_rules(head, body):
        proposal = proposal_of(rule, head, parser_for)
        # Such as `repeat N A`, from a head that the core language reads but for one taught word.
        if not is_core(parser_for(proposal.example)):
            proposals.setdefault((rule.pattern, rule.meaning), proposal)
    return Induction(
        head.speaker.id,
        head.utterance.words,
        formula,
        list(proposals.values()) or [proposal_of(literal_rule(head, body), head, parser_for)],
        tuple(dict.fromkeys(rule.id for step in body.steps for rule in taught_rules(step.derivation))),
        tuple(_synonyms(head.utterance.words, steps)),
    )


def is_core(parser: Parser) -> bool:
    return any(root.core for root, _ in parser.chart.roots())


def proposal_of(rule: Rule, head: Parser, parser_for: Callable[[str], Parser]) -> Proposal:
    equal = equal_rules(rule, head, parser_for)
    existing = [other for other in equal if other.status == "blocked"] or list(filter(head.speaker.sees, equal))
    arguments = sample_arguments(rule, head.domain.syntax, avoiding=head.utterance.words)
    example, formula = spelled(filled(rule, arguments)), rule.applied(_formulas(rule, arguments, head, parser_for))
    return Proposal(rule.pattern, rule.meaning, example, formula, existing[0] if existing else None)


def equal_rules(rule: Rule, head: Parser, parser_for: Callable[[str], Parser]) -> list[Rule]:
    """The taught rules, of any status, with the same pattern and meaning."""
    syntax, essence = head.domain.syntax, head.domain.essence
    equal = [
        other for other in head.grammar.trie.with_pattern(rule.pattern) if other.taught and other.ties == rule.ties
    ]
    # Meanings that are spelt differently are the same if they come to the same program, whatever fills the slots.
    for variant in range(FILLINGS_COMPARED):
        if any(other.meaning != rule.meaning for other in equal):
            filling = _formulas(rule, sample_arguments(rule, syntax, variant=variant), head, parser_for)
            meant = essence(rule.applied(filling))
            equal = [other for other in equal if essence(other.applied(filling)) == meant]
    return equal


def _formulas(rule: Rule, arguments: Sequence[str], head: Parser, parser_for: Callable[[str], Parser]) -> list[Formula]:
    known, samples = head.grammar.sample_meanings, list(zip(arguments, rule.slots, strict=True))
    for words, category in samples:
        if (words, category) not in known:
            known[words, category] = parser_for(words).meaning_as(category)
    return [known[sample] for sample in samples]


def _synonyms(head: Sequence[str], steps: Sequence[Step]) -> Iterator[tuple[str, str]]:
    """A definition that differs from its body in one word shows that either can stand for the other."""
    body = words_of(steps[0].words)
    if len(steps) == 1 and len(body) == len(head):
        differences = [(one, other) for one, other in zip(head, body, strict=True) if one != other]
        if len(differences) == 1 and not any(word.isdecimal() for word in differences[0]):
            yield differences[0]
