"""One community's language: its grammar and its model, changed only by applying the entries of its log."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from heapq import nlargest

from msgspec.structs import asdict

from grammar.engine.answers import Answer, Candidate
from grammar.engine.completion import Completer, Completion
from grammar.engine.diagnosis import Diagnosis, diagnosis
from grammar.engine.domain import Domain, Lexicon, no_names
from grammar.engine.entries import Defined, Entry, Erased, Forgotten, Learned, RuleAdded, RuleChanged
from grammar.engine.features import PRIORS, author_feature
from grammar.engine.formulas import read, sequence
from grammar.engine.grammar import Grammar
from grammar.engine.induction import Induction, Step, check_phrase, equal_rules, induction_of
from grammar.engine.learning import lesson_from
from grammar.engine.limits import Limits
from grammar.engine.model import REMEMBERED_BY_EACH, Model, remember
from grammar.engine.parser import TRYING_GUESSES_SHARE, Parser
from grammar.engine.rules import ACTION, Rule
from grammar.engine.snapshots import Snapshot, StoredRule, decode_snapshot, encode_snapshot
from grammar.engine.speakers import Speaker
from grammar.engine.worlds import Stage

FAVOURITES = 60


class Language:
    """Any number of threads may ask while one applies."""

    def __init__(self, domain: Domain, limits: Limits) -> None:
        self.domain = domain
        self.limits = limits
        self.grammar = Grammar(domain.syntax)
        self.model = Model.starting_from(PRIORS)
        self.position = 0
        """How many entries have been applied."""

    def parser(self, speaker: Speaker, text: str, names: Lexicon = no_names) -> Parser:
        return Parser(self.domain, self.limits, self.grammar, self.model, speaker, text, names)

    def ask(self, speaker: Speaker, utterance: str, stage: Stage, count: int = 5) -> Answer:
        """The first `count` different things that an utterance could do. They are guesses only if nothing parses."""
        parser = self.parser(speaker, utterance, stage.names)
        exact = parser.readings()
        answer = Answer(utterance, parser.scorer, exact or parser.guesses(), guessed=not exact)
        answer.try_on(stage, parser.budget if exact else self.limits.budget(TRYING_GUESSES_SHARE), count)
        return answer

    def lesson(self, speaker: Speaker, answer: Answer, accepted: Candidate, day: int) -> Learned | None:
        """What accepting a candidate teaches: a label on its result, whichever readings give it."""
        verdicts = {reading: accepted.changes in results for reading, results in answer.results.items()}
        return lesson_from(verdicts, answer.scorer, speaker.id, day)

    def complete(self, speaker: Speaker, text: str, count: int = 8, names: Lexicon = no_names) -> list[Completion]:
        whole = self.parser(speaker, text, names)
        last = whole.utterance.tokens[-1:]
        in_a_word = last and last[0].end == len(text) and last[0].word.isalpha()
        stem = self.parser(speaker, text[: last[0].start], names) if in_a_word else None
        return Completer(whole, stem, self._favourites(speaker)).completions(count)

    def diagnose(self, speaker: Speaker, utterance: str, nearest: int = 5, names: Lexicon = no_names) -> Diagnosis:
        return diagnosis(self.parser(speaker, utterance, names), nearest)

    def check_phrase(self, phrase: str) -> None:
        """Refuse a phrase that nobody may define."""
        check_phrase(self.parser(Speaker(id=-1), phrase))

    def induce(self, speaker: Speaker, phrase: str, steps: Sequence[Step]) -> Induction:
        names = self.domain.syntax.names_in(sequence([read(step.formula) for step in steps])) if steps else no_names
        return induction_of(self.parser(speaker, phrase, names), steps, partial(self.parser, speaker, names=names))

    def equal_rules(self, rule_id: int) -> list[int]:
        """The other taught rules, of any status, with the same pattern and meaning."""
        rule = self.grammar.taught[rule_id]
        parser_for = partial(self.parser, Speaker(id=-1))
        return [other.id for other in equal_rules(rule, parser_for(""), parser_for) if other is not rule]

    def teach(self, speaker: Speaker, phrase: str, steps: Sequence[Step]) -> list[Entry]:
        """Define a phrase where there is no database to number its rules. Returns the entries that were applied."""
        added, defined = self.numbered(self.induce(speaker, phrase, steps))
        entries: list[Entry] = [*added, defined]
        for entry in entries:
            self.apply(entry)
        return entries

    def numbered(self, induction: Induction) -> tuple[list[RuleAdded], Defined]:
        """A definition's entries, with its new rules numbered after this language's own."""
        added: list[RuleAdded] = []
        ids = []
        for proposal in induction.proposals:
            if proposal.existing is None:
                ids.append(next(reversed(self.grammar.taught), 0) + 1 + len(added))
                added.append(RuleAdded(ids[-1], proposal.pattern, proposal.meaning, induction.user, proposal.example))
            else:
                ids.append(proposal.existing.id)
        return added, induction.defined(ids)

    def apply(self, entry: Entry) -> None:
        match entry:
            case Learned():
                self._learn(entry)
            case RuleAdded(id, pattern, meaning, author, example, status):
                self.grammar.add(Rule(ACTION, pattern, meaning, id, author, example, status, self.position + 1))
            case RuleChanged(id, status):
                rule = self.grammar.taught[id]
                if rule.status == "private":
                    rule.shared_at = self.position + 1
                rule.status = status
            case Defined():
                self._note_definition(entry)
            case Forgotten(user):
                self.model.forget(user, author_feature(user))
                for rule in self.grammar.taught.values():
                    if rule.author == user:
                        rule.author = None
            case Erased(ids) if ids:
                self.grammar = self.grammar.without(frozenset(ids), self.domain.syntax)
        self.position += 1

    def snapshot(self) -> bytes:
        rules = [
            StoredRule(*(getattr(rule, name) for name in StoredRule.__struct_fields__))
            for rule in self.grammar.taught.values()
        ]
        return encode_snapshot(Snapshot(self.position, rules, self.grammar.synonyms, self.model))

    @classmethod
    def restore(cls, domain: Domain, limits: Limits, data: bytes) -> Language:
        snapshot = decode_snapshot(data)
        language = cls(domain, limits)
        for stored in snapshot.rules:
            language.grammar.add(Rule(ACTION, **asdict(stored)))
        language.grammar.synonyms = snapshot.synonyms
        language.model = snapshot.model
        language.position = snapshot.position
        return language

    def _learn(self, lesson: Learned) -> None:
        self.model.learn(lesson, private=self.domain.private)
        for id in lesson.rules:
            rule = self.grammar.taught[id]
            rule.uses += 1
            rule.used_by_others |= rule.author != lesson.user

    def _note_definition(self, definition: Defined) -> None:
        if not definition.rules:
            return
        person = self.model.person(definition.user)
        remember(person.meanings, definition.wording, definition.rules, REMEMBERED_BY_EACH)
        for id in reversed(definition.rules):
            pattern = " ".join(self.grammar.taught[id].pattern)
            remember(person.definitions, pattern, (id, person.clock), REMEMBERED_BY_EACH)
        # Where words are private, sharing a rule must not also share the words of its body.
        if not self.domain.private:
            for word, other in definition.synonyms:
                self.grammar.synonyms.setdefault(word, []).append((other, definition.rules[0]))
                self.grammar.synonyms.setdefault(other, []).append((word, definition.rules[0]))

    def _favourites(self, speaker: Speaker) -> list[Rule]:
        """The rules that the speaker used or defined most lately."""
        person = self.model.people.get(speaker.id)
        if person is None:
            return []
        uses = person.uses.copy()
        ids = nlargest(FAVOURITES, uses, key=lambda id: uses[id][1])
        ids += (id for id, _ in list(person.definitions.values())[-FAVOURITES:])
        return [self.grammar.taught[id] for id in ids]
