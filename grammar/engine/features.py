"""The features of the log-linear model, each named `group.detail`, and the scores that they give for one query."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import log1p
from typing import Literal, NamedTuple, TypeAlias

from grammar.engine.chart import Constituent
from grammar.engine.lattice import Edits
from grammar.engine.model import Model, Person
from grammar.engine.rules import Rule
from grammar.engine.speakers import Speaker

Scope: TypeAlias = Literal["plain", "block", "isolate"]

PRIORS = {
    "social.self": 0.5,
    "social.friend": 1.5,
    "habit.defined": 0.5,
    "memory.mine": 2.0,
    "memory.others": 1.0,
    "scope.block": -0.5,
    "scope.isolate": -1.0,
    "scoping.wording.y": 2.0,
    "scoping.wording.n": -2.0,
    "effect.nothing": -0.5,
    "guess.spelling": -2.0,
    "guess.far_spelling": -4.0,
    "guess.prefix": -2.5,
    "guess.abbreviation": -3.5,
    "guess.synonym": -1.5,
    "guess.split": -2.0,
    "guess.joined": -2.0,
    "guess.swapped": -2.5,
    "guess.missing": -3.5,
    "guess.dropped": -5.0,
    "guess.known": -2.0,
}
"""Where weights start: what anyone would assume before seeing a single accept."""


class Features(NamedTuple):
    shared: list[str]
    personal: list[str]
    """Those that are paired with the speaker."""


def checksum(words: Iterable[str]) -> int:
    """Stands for a wording in what is remembered."""
    return int.from_bytes(blake2b(" ".join(words).encode(errors="replace"), digest_size=7).digest())


def author_feature(author: int) -> str:
    return f"social.author.{author}"


class Scorer:
    """The model as it applies to one speaker and one utterance."""

    def __init__(self, model: Model, speaker: Speaker, words: Sequence[str], *, private: bool) -> None:
        self._model = model
        self._speaker = speaker
        self._person = model.people.get(speaker.id) or Person()
        self._words = words
        self._private = private
        self._rule_scores: dict[Rule, float] = {}
        self._wordings: dict[Constituent, int] = {}
        self._span_scores: dict[Constituent, float] = {}
        self.wording = checksum(words)

    def score(self, features: Features) -> float:
        shared, personal = self._model.shared.values, self._person.weights.values
        total = 0.0
        for feature in features.shared:
            total += shared.get(feature, 0.0)
        for feature in features.personal:
            total += personal.get(feature, 0.0)
        return total

    def rule_score(self, rule: Rule, where: Constituent) -> float:
        score = self._rule_scores.get(rule)
        if score is None:
            score = self._rule_scores[rule] = self.score(self.of_rule(rule))
        if not rule.taught:
            return score
        span = self._span_scores.get(where)
        if span is None:
            span = self._span_scores[where] = self.score(self.of_span(where))
        return score + span + self.score(self.of_memory(rule, where))

    def edits_score(self, edits: Edits) -> float:
        return self.score(self.of_edits(edits)) if edits else 0.0

    def familiarity(self, rule: Rule) -> float:
        """Grows with the speaker's own use of a rule."""
        return log1p(self._person.uses.get(rule.id, (0, 0))[0]) + (rule.author == self._speaker.id)

    def wording_of(self, where: Constituent) -> int:
        wording = self._wordings.get(where)
        if wording is None:
            wording = self._wordings[where] = checksum(self._words[where.start.position : where.end.position])
        return wording

    def of_rule(self, rule: Rule) -> Features:
        if not rule.taught:
            return Features([f"rule.{rule.category} {' '.join(rule.pattern)}", "type.core"], [])
        identity = f"rule.{rule.id}"
        shared, personal = [identity, "type.taught", f"type.slots.{len(rule.slots)}"], [identity]
        if rule.uses:
            shared.append("type.used")
        if rule.used_by_others:
            shared.append("type.used_by_others")
        if rule.author is not None:
            author = author_feature(rule.author)
            shared.append(author)
            personal.append(author)
            if rule.author == self._speaker.id:
                shared.append("social.self")
            elif rule.author in self._speaker.friends:
                shared.append("social.friend")
        person = self._person
        if rule.id in person.uses:
            times, last = person.uses[rule.id]
            shared += (f"habit.times.{times.bit_length()}", f"habit.ago.{(person.clock - last).bit_length()}")
        if person.definitions.get(" ".join(rule.pattern)) == rule.id:
            shared.append("habit.defined")
        return Features(shared, personal)

    def of_span(self, where: Constituent) -> Features:
        start, end, words = where.start.position, where.end.position, self._words
        around = [f"span.{words[start - 1] if start else ''} _", f"span._ {words[end] if end < len(words) else ''}"]
        return Features([], around) if self._private else Features(around, [])

    def of_memory(self, rule: Rule, where: Constituent) -> Features:
        """Whether the speaker, and others, last meant this rule by the same words."""
        wording = self.wording_of(where)
        shared = []
        mine = self._person.choices.get(wording)
        if mine is not None and rule.id in mine:
            shared.append("memory.mine")
        elif mine is None and (votes := self._model.choices.get(wording)):
            support = sum([rule.id in rules for rules in votes.values()])
            if 2 * support > len(votes):
                shared.append("memory.others")
            elif support:
                shared.append("memory.some")
        return Features(shared, [])

    def of_edits(self, edits: Edits) -> Features:
        return Features([f"guess.{edit}" for edit in edits], [])

    def scope_headings(self, scope: Scope, rule: Rule) -> dict[str, str]:
        """What a choice of scope is remembered under: these words, this rule, and any utterance at all."""
        return {"wording": f"{scope} ={self.wording}", "rule": f"{scope} #{rule.id}", "any": scope}

    def of_scope(self, scope: Scope, rule: Rule) -> Features:
        """`rule` is the derivation's leading taught rule. Plain readings have none of these, and so are the zero."""
        both = [f"scope.{scope}", f"scoped.{scope}.{rule.id}"]
        shared = both.copy()
        for kind, heading in self.scope_headings(scope, rule).items():
            history = self._person.scopes.get(heading)
            if history:
                shared += (f"scoping.{kind}.{history[0]}", f"scoping.{kind}.{scope}.{history}")
            elif votes := self._model.scopes.get(heading):
                shared.append(f"scoping.others.{kind}.{scope}.{round(4 * sum(votes.values()) / len(votes))}")
        return Features(shared, both)
