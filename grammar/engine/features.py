"""The features of the log-linear model, each named `group.detail`, and the scores that they give for one query."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import pairwise
from math import log, log1p, sqrt
from typing import Literal, NamedTuple, TypeAlias, get_args
from zlib import crc32

from grammar.engine.chart import Constituent
from grammar.engine.domain import Domain
from grammar.engine.lattice import Edits, Utterance
from grammar.engine.model import Model, Person
from grammar.engine.records import FORM, Kind, Record, Vote, choice, consensus, question
from grammar.engine.rules import ACTION, SEPARATOR, Rule
from grammar.engine.speakers import Speaker

Scope: TypeAlias = Literal["plain", "block", "isolate"]
Effect: TypeAlias = Literal["nothing", "selects", "edits", "both"]
"""Whether a reading changes the selection, the objects, both or neither."""

WORDED_WEIGHTS = 1 << 17
"""Features made of words share this many weights in each group, so that they are bounded and hold nobody's words."""

_SCOPE_NUMBERS = {scope: number for number, scope in enumerate(get_args(Scope))}

PRIORS = {
    "social.self": 0.5,
    "social.friend": 1.5,
    "habit.defined": 0.5,
    "habit.just_defined": 1.0,
    "habit.meant": 1.5,
    "scope.block": -0.5,
    "scope.isolate": -1.0,
    "effect.nothing": -0.5,
    "type.actions": -0.5,
    "type.length": -0.5,
    **{f"record.{kind}.{whose}": 0.2 for kind in ("wording", "shape", "reading") for whose in ("own", "others")},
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
    graded: Sequence[tuple[str, float]] = ()
    """Shared ones that have a size, where the others are simply present."""


def checksum(words: Iterable[str]) -> int:
    """Stands for a wording in what is remembered."""
    return int.from_bytes(blake2b(" ".join(words).encode(errors="replace"), digest_size=7).digest())


def author_feature(author: int) -> str:
    return f"social.author.{author}"


@lru_cache(maxsize=4_096)
def _worded(group: str, *parts: object) -> str:
    return f"{group}.{crc32(repr(parts).encode()) % WORDED_WEIGHTS}"


def _ending(words: Sequence[str]) -> str:
    """How the last step begins, which says much about whether the cursor should stay where it ends."""
    later_steps = [f"; {word}" for before, word in pairwise(words) if before == SEPARATOR]
    return later_steps[-1] if later_steps else "".join(words[:1])


class Scorer:
    """The model as it applies to one speaker and one utterance."""

    def __init__(self, model: Model, speaker: Speaker, utterance: Utterance, domain: Domain) -> None:
        self._model = model
        self._speaker = speaker
        self._person = model.people.get(speaker.id) or Person()
        self._words = utterance.words
        self._shape = utterance.shape(domain.syntax.plain)
        self._joints = min(self._words.count(SEPARATOR), 2)
        self._ending = _ending(self._words)
        self._private = domain.private
        self._rule_scores: dict[Rule, float] = {}
        self._span_scores: dict[Constituent, float] = {}
        self._checksums: dict[tuple[int, int], tuple[int, int]] = {}
        self._others: dict[int, list[Record]] = {}
        self._of_vote: dict[Vote, list[tuple[str, float]]] = {}

    def score(self, features: Features) -> float:
        shared, personal = self._model.shared.values, self._person.weights.values
        total = 0.0
        for feature in features.shared:
            total += shared.get(feature, 0.0)
        for feature in features.personal:
            total += personal.get(feature, 0.0)
        for feature, size in features.graded:
            total += size * shared.get(feature, 0.0)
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
        return score + span + self.score(self.of_use(rule, where))

    def edits_score(self, edits: Edits) -> float:
        return self.score(self.of_edits(edits)) if edits else 0.0

    def familiarity(self, rule: Rule) -> float:
        """Grows with the speaker's own use of a rule."""
        return log1p(self._person.uses.get(rule.id, (0, 0))[0]) + (rule.author == self._speaker.id)

    def has_met(self, scope: Scope) -> bool:
        """Whether the speaker has ever had to choose between this scope and another."""
        return f"scope.{scope}" in self._person.weights.values

    def _names(self, start: int, end: int) -> tuple[int, int]:
        """What stands for a stretch's wording, and for its shape."""
        names = self._checksums.get((start, end))
        if names is None:
            names = self._checksums[start, end] = checksum(self._words[start:end]), checksum(self._shape[start:end])
        return names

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
        graded = self.of_votes([("rule", rule.id, 0)])
        # A rule that wraps any action, or that means something long, is more often an accident of induction.
        graded += (
            ("type.actions", rule.slots.count(ACTION)),
            ("type.length", log(len(rule.meaning)) / 4),
            ("type.words", (len(rule.pattern) - len(rule.slots)) / 2),
            ("type.numbers", sum(map(str.isdecimal, rule.pattern))),
        )
        if rule.id in person.uses:
            times, last = person.uses[rule.id]
            graded += (("habit.often", 1 - 1 / (1 + times)), ("habit.lately", 1 / sqrt(1 + person.clock - last)))
        defined, when = person.definitions.get(" ".join(rule.pattern), (None, 0))
        if defined == rule.id:
            shared.append("habit.defined")
            graded.append(("habit.just_defined", 1 / sqrt(1 + person.clock - when)))
        return Features(shared, personal, graded)

    def of_span(self, where: Constituent) -> Features:
        start, end, words = where.start.position, where.end.position, self._words
        before, after = words[start - 1] if start else "", words[end] if end < len(words) else ""
        around = [_worded("span", before, "_"), _worded("span", "_", after)]
        return Features([], around) if self._private else Features(around, [])

    def votes_of_use(self, rule: Rule, where: Constituent) -> list[Vote]:
        wording, shape = self._names(where.start.position, where.end.position)
        return [("wording", wording, rule.id), ("shape", shape, rule.id)]

    def of_use(self, rule: Rule, where: Constituent) -> Features:
        """How a taught rule has fared as a reading of these words, and of others like them."""
        wording, _ = self._names(where.start.position, where.end.position)
        meant = rule.id in self._person.meanings.get(wording, ())
        return Features(["habit.meant"] if meant else [], [], self.of_votes(self.votes_of_use(rule, where)))

    def of_edits(self, edits: Edits) -> Features:
        return Features([f"guess.{edit}" for edit in edits], [])

    def votes_of_whole(self, rules: Sequence[Rule], scope: Scope) -> list[Vote]:
        """`rules` are the derivation's taught rules, the leading one first."""
        _, shape = self._names(0, len(self._words))
        way = _SCOPE_NUMBERS[scope]
        reading = crc32(array("q", [way, *[rule.id for rule in rules]]))
        return [("reading", shape, reading), ("scope", shape, way), ("any_scope", 0, way)]

    def of_whole(self, rules: Sequence[Rule], scope: Scope, effect: Effect) -> Features:
        votes = (_, shape, reading), _, _ = self.votes_of_whole(rules, scope)
        both = [f"effect.{effect}", f"effect.{effect}.{scope}.{self._joints}"]
        if scope != "plain":
            both += (f"scope.{scope}", f"scoped.{scope}.{rules[0].id if rules else 0}")
        worded = [_worded("whole", shape, reading), _worded("whole", scope, self._ending)]
        personal, graded = [*both, _worded("whole", scope, shape)], self.of_votes(votes)
        return Features(both, personal + worded, graded) if self._private else Features(both + worded, personal, graded)

    def of_votes(self, votes: Iterable[Vote]) -> list[tuple[str, float]]:
        graded: list[tuple[str, float]] = []
        for vote in votes:
            features = self._of_vote.get(vote)
            if features is None:
                features = self._of_vote[vote] = self._track_record(*vote)
            graded += features
        return graded

    def _track_record(self, kind: Kind, subject: int, answer: int) -> list[tuple[str, float]]:
        asked = question(kind, subject)
        others = self._others.get(asked)
        if others is None:
            others = self._others[asked] = self._model.records_of_others(asked, self._speaker.id)
        chosen = choice(asked, answer)
        history = self._person.records.get(chosen)
        graded = [(f"record.{kind}.own", FORM[history])] if history else []
        if others and (opinion := consensus(others, chosen)):
            graded.append((f"record.{kind}.also" if graded else f"record.{kind}.others", opinion))
        return graded
