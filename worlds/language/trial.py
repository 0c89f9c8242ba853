"""Runs one query's candidates, doing only once the work that several of them have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from typing import Any, TypeAlias

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, Term, check_size, too_deep
from grammar.engine.limits import Budget, Limits
from grammar.engine.worlds import Changes
from worlds.language.actions import Action
from worlds.language.draft import Draft
from worlds.language.interpreter import Interpreter
from worlds.language.nodes import MOVES, RECALLS

_RUN_STEPS = 10

_Outcome: TypeAlias = tuple[Changes, bool]
"""What a program did, and whether the world's own objects made a difference to it."""


class SharedTrial(ABC):
    """Every taught phrase is offered plain, in `{ }` and under `isolate`. Most often one run answers for all three."""

    def __init__(self, interpreter: Interpreter, limits: Limits, budget: Budget) -> None:
        self._interpreter = interpreter
        self._limits = limits
        self._budget = budget
        self._outcomes: dict[Action, _Outcome | Refusal] = {}

    @abstractmethod
    def draft(self, budget: Budget) -> Draft:
        """A fresh draft of the world."""

    @abstractmethod
    def keeping_selection(self, changes: Any) -> Changes:
        """The same edits, with the selection left as the world has it."""

    def all_selected(self) -> bool:
        """Whether `isolate` is known to have nothing to hide."""
        return False

    def alternatives(self, formula: Formula) -> Iterable[Formula]:
        """A domain overrides this if its formulas can leave open what only the world can settle."""
        return (formula,)

    def run(self, formula: Formula) -> Changes:
        check_size(formula, self._limits)
        try:
            return self._outcome(formula)[0]
        except RecursionError:  # The limit on depth is a setting, and may have been set beyond Python's own.
            raise too_deep(self._limits) from None

    def _outcome(self, formula: Formula) -> _Outcome:
        program = self._interpreter.program(formula)
        outcome = self._outcomes.get(program)
        if outcome is None:
            assert isinstance(formula, Term)
            try:
                outcome = self._derived(formula) or self._performed(program)
            except Refusal as refusal:
                # A copy, since the traceback of the one raised holds on to the whole draft.
                self._outcomes[program] = copy(refusal)
                raise
            self._outcomes[program] = outcome
        elif isinstance(outcome, Refusal):
            raise copy(outcome)
        return outcome

    def _derived(self, formula: Term) -> _Outcome | None:
        """The outcome of a scope, where it follows from that of its body."""
        match formula.parts:
            case (":isolate", body):
                if self.all_selected():
                    return self._outcome(body)
                plain = self._outcomes.get(self._interpreter.program(body))
                if isinstance(plain, tuple) and not plain[1]:
                    return plain
            case (":blk", body) if not self._interpreter.action(body).traits & (MOVES | RECALLS):
                try:
                    changes, met_the_world = self._outcome(body)
                except Refusal:
                    return None  # Perhaps only for where it left the cursor, which the block brings back.
                return self.keeping_selection(changes), met_the_world
        return None

    def _performed(self, program: Action) -> _Outcome:
        self._budget.spend(_RUN_STEPS + program.cost)
        draft = self.draft(self._budget)
        program.run(draft)
        if draft.unsettled:
            draft.settle()
        return draft.changes(), draft.met_the_world
