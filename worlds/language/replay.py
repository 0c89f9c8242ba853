"""Plays a log through a language: each query is answered, each accept learned from, and each definition taught."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grammar.engine.answers import Answer
from grammar.engine.entries import Entry
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, check_size, read
from grammar.engine.induction import Step
from grammar.engine.language import Language
from grammar.engine.learning import lesson_from
from grammar.engine.model import remember
from grammar.engine.readings import Reading
from grammar.engine.speakers import Speaker
from grammar.engine.worlds import Changes
from worlds.language.dialogue import Dialogue
from worlds.language.logs import Command
from worlds.language.world import WorldDomain

ANSWERS_KEPT = 3
"""For each user, awaiting an accept."""
PROBES = 2
"""The later ones have several objects selected, which real builders seldom do."""
PROBING_SHARE = 0.02
"""Of a query's steps, for each probe world. Formulas that need more are compared by their essence alone."""


@dataclass(frozen=True, slots=True)
class Asked:
    answer: Answer | None
    """None if the query was refused."""


@dataclass(frozen=True, slots=True)
class Accepted:
    reading: Reading | None
    """The best of our readings that gives what was accepted, if any does."""
    rank: int | None
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True)
class Taught:
    steps: Sequence[Step]
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True)
class Skipped:
    reason: str


Outcome = Asked | Accepted | Taught | Skipped


class Replay:
    def __init__(
        self,
        domain: WorldDomain,
        language: Language,
        user_id: Callable[[str], int] | None = None,
        teach: Callable[[Speaker, str, Sequence[Step]], list[Entry]] | None = None,
    ) -> None:
        """A database numbers users and rules itself, by giving `user_id` and `teach`."""
        self._teach = teach or language.teach
        self._domain = domain
        self._language = language
        self._numbers: dict[str, int] = {}
        self._user_id = user_id or (lambda name: self._numbers.setdefault(name, len(self._numbers) + 1))
        # The worlds were not logged.
        self._world = domain.empty_world(language.limits)
        self._probes = domain.probes(language.limits)[:PROBES]
        self._answers: dict[int, dict[str, Answer]] = defaultdict(dict)
        self._read = lru_cache(maxsize=2_000)(self._checked)

    def play(self, command: Command) -> Outcome:
        speaker = Speaker(self._user_id(command.user))
        try:
            match command.kind:
                case "query":
                    return Asked(self._ask(speaker, command.utterance))
                case "accept":
                    return self._accept(speaker, command)
                case "define":
                    return self._define(speaker, command)
                case _:
                    return Skipped(command.kind)
        except Refusal as refusal:
            return Asked(None) if command.kind == "query" else Skipped(refusal.code)

    def _ask(self, speaker: Speaker, utterance: str) -> Answer:
        answer = self._language.ask(speaker, utterance, self._world)
        if not answer.candidates:
            self._language.diagnose(speaker, utterance)  # Nobody reads it, but a live query would pay for it.
        remember(self._answers[speaker.id], utterance, answer, ANSWERS_KEPT)
        return answer

    def _accept(self, speaker: Speaker, command: Command) -> Accepted | Skipped:
        listed = [self._read(formula) for formula in command.formulas()]
        if not listed:
            return Skipped("no_formula")
        answer = self._answers[speaker.id].get(command.utterance) or self._ask(speaker, command.utterance)
        verdicts = self._verdicts(answer.readings, listed)
        day = command.time.toordinal() if command.time else 0
        lesson = lesson_from(verdicts, answer.scorer, speaker.id, day)
        if lesson is not None:
            self._language.apply(lesson)
        rank = next((rank for rank, right in enumerate(verdicts.values()) if right), None)
        return Accepted(None if rank is None else answer.readings[rank], rank, [lesson] if lesson else [])

    def _define(self, speaker: Speaker, command: Command) -> Taught:
        dialogue: Dialogue[str] = Dialogue(self._language.limits)
        dialogue.define(command.utterance)
        for step in command.steps():
            dialogue.accept(step.words, step.formula)
        steps = dialogue.body(str)
        return Taught(steps, self._teach(speaker, command.utterance, steps))

    def _checked(self, text: str) -> Formula:
        formula = read(text)
        check_size(formula, self._language.limits)
        return formula

    def _verdicts(self, readings: Sequence[Reading], listed: Sequence[Formula]) -> dict[Reading, bool]:
        """Which readings are one of the listed formulas, or do the same as one in every probe world."""
        accepted = {self._domain.essence(formula): formula for formula in listed}
        verdicts = {reading: reading.essence in accepted for reading in readings}
        rivals = {reading: list(accepted.values()) for reading in readings if not verdicts[reading]}
        for probe in self._probes:
            if not rivals:
                break
            trial = probe.trial(self._language.limits.budget(PROBING_SHARE))

            def result(formula: Formula, run: Callable[[Formula], Changes] = trial.run) -> object:
                try:
                    return run(formula)
                except Refusal:
                    return formula

            wanted = {formula: result(formula) for formulas in rivals.values() for formula in formulas}
            for reading, formulas in list(rivals.items()):
                ours = result(reading.formula)
                rivals[reading] = [formula for formula in formulas if wanted[formula] == ours]
                if not rivals[reading]:
                    del rivals[reading]
        return verdicts | dict.fromkeys(rivals, True)
