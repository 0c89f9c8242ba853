"""Candidates: readings that have been tried on a world, and merged where they do the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from grammar.engine.errors import Refusal
from grammar.engine.features import Scope, Scorer
from grammar.engine.formulas import Formula
from grammar.engine.limits import Budget
from grammar.engine.readings import Reading
from grammar.engine.rules import Rule
from grammar.engine.worlds import Changes, Stage, Trial

SHOWN_AT_FIRST = 5
RIVALS_SHARE = 0.05
RIVALS_TIMES = 4
"""The candidates after the first may take this share of the budget, and so many times what the first took."""


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    formula: Formula
    changes: Changes
    rules: tuple[Rule, ...]
    """The taught rules that it uses."""
    scope: Scope
    words: str
    """The words that were read, which are those typed unless this is a guess."""
    guess: str | None


@dataclass(slots=True, eq=False)
class Answer:
    utterance: str
    scorer: Scorer
    readings: Sequence[Reading]
    guessed: bool
    candidates: list[Candidate] = field(default_factory=list)
    more: bool = False
    results: dict[Reading, list[Changes]] = field(default_factory=dict)
    """What each reading that was tried could do: nothing, if it was refused."""

    def offered(self, count: int) -> list[Reading]:
        """The first readings before any are merged, leaving out those that were tried and refused."""
        return [reading for reading in self.readings if self.results.get(reading, True)][:count]

    def try_on(self, stage: Stage, budget: Budget, count: int) -> None:
        """Run readings until `count` different results are found, and one more shows that there are others.

        An unlikely reading can be vastly costlier than the best. It is run only when the builder asks to see more.
        """
        hurried = count <= SHOWN_AT_FIRST
        trial = stage.trial(budget)
        seen: set[Changes] = set()
        refusal: Refusal | None = None
        for reading, formula in self._meanings(trial):
            results = self.results.setdefault(reading, [])
            try:
                changes = trial.run(formula)
            except Refusal as refused:
                refusal = refusal or refused
                if budget.left < 0:
                    if hurried and self.candidates:
                        if not results:
                            del self.results[reading]
                        self.more = True
                    break
                continue
            results.append(changes)
            if changes not in seen:
                if len(seen) == count:
                    self.more = True
                    break
                if hurried and not seen:
                    budget.cap(int(RIVALS_SHARE * budget.steps) + RIVALS_TIMES * (budget.steps - budget.left))
                seen.add(changes)
                guess = reading.words if self.guessed else None
                candidate = Candidate(formula, changes, reading.rules, reading.scope, guess or self.utterance, guess)
                self.candidates.append(candidate)
        # A guess that cannot be run is not the builder's mistake: they are simply not understood.
        if refusal and not self.candidates and not self.guessed:
            raise refusal

    def _meanings(self, trial: Trial) -> Iterator[tuple[Reading, Formula]]:
        for reading in self.readings:
            for formula in trial.alternatives(reading.formula):
                yield reading, formula
        # To name nothing is still an answer, as to "is there a meeting today?", when there is no other.
        if self.readings and not self.results and not self.guessed:
            yield self.readings[0], self.readings[0].formula
