"""The teaching dialogue: a builder's nested definitions, and what undo and redo mean inside them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula, check_size, read, sequence, write
from grammar.engine.induction import Step
from grammar.engine.limits import Limits

Act = TypeVar("Act")
"""Whatever the caller knows an accepted candidate by: its formula in a script, its row in the service."""


@dataclass(frozen=True, slots=True)
class Turn(Generic[Act]):
    """One step as the builder sees it: an accepted utterance, or a finished inner definition."""

    words: str
    acts: tuple[Act, ...]


@dataclass(slots=True)
class Draft(Generic[Act]):
    """A definition that is still being made."""

    phrase: str
    turns: list[Turn[Act]] = field(default_factory=list)

    @property
    def acts(self) -> tuple[Act, ...]:
        return tuple(act for turn in self.turns for act in turn.acts)


@dataclass(slots=True)
class Dialogue(Generic[Act]):
    """Says which acts to take back or teach, and leaves doing so to the caller. A refusal changes nothing."""

    limits: Limits
    drafts: list[Draft[Act]] = field(default_factory=list)
    undone: list[Turn[Act]] = field(default_factory=list)
    history: list[Turn[Act]] = field(default_factory=list)
    """The turns outside any definition. A caller that stores them elsewhere need only supply the latest."""

    @property
    def stack(self) -> list[str]:
        return [draft.phrase for draft in self.drafts]

    @property
    def turns(self) -> list[Turn[Act]]:
        """The turns that the next one will follow."""
        return self.drafts[-1].turns if self.drafts else self.history

    def accept(self, words: str, act: Act) -> None:
        if self.drafts:
            self._check_length(len(self.turns) + 1)
        self.turns.append(Turn(words, (act,)))
        self.undone.clear()

    def define(self, phrase: str, steps: int = 0) -> None:
        """Open a definition whose body begins with the last `steps` turns."""
        if len(self.drafts) >= self.limits.definition_depth:
            raise Refusal(
                "too_many_definitions",
                f"Definitions can nest {self.limits.definition_depth} deep. Finish or cancel one first.",
            )
        self._check_length(steps)
        kept = len(self.turns) - steps
        if kept < 0:
            raise Refusal("too_few_steps", f"You asked for the last {steps} steps, and there are {len(self.turns)}.")
        if self.drafts:
            self._check_length(kept + 1)
        draft = Draft(phrase, self.turns[kept:])
        del self.turns[kept:]
        self.drafts.append(draft)
        self.undone.clear()

    def body(self, formula_of: Callable[[Act], str]) -> list[Step]:
        """The innermost definition's steps, ready for induction."""
        draft = self._finishable()
        steps = []
        whole: list[Formula] = []
        for turn in draft.turns:
            start = len(whole)
            for act in turn.acts:
                whole.append(read(formula_of(act)))
                # Checked as it grows, so that an oversized body is refused before all of it is read.
                check_size(sequence(whole), self.limits)
            steps.append(Step(turn.words, write(sequence(whole[start:]))))
        return steps

    def finish(self) -> Draft[Act]:
        """Close the innermost definition. It becomes one turn of the definition around it, if there is one."""
        draft = self._finishable()
        self.drafts.pop()
        self.turns.extend([Turn(draft.phrase, draft.acts)] if self.drafts else draft.turns)
        self.undone.clear()
        return draft

    def cancel(self) -> Draft[Act]:
        draft = self.innermost()
        self.drafts.pop()
        self.undone.clear()
        return draft

    def undo(self) -> Turn[Act]:
        if not self.turns:
            where = " in this definition. Cancel it to go further back" if self.drafts else ""
            raise Refusal("nothing_to_undo", f"There is nothing to undo{where}.")
        self.undone.append(self.turns.pop())
        return self.undone[-1]

    def redo(self) -> Turn[Act]:
        if not self.undone:
            raise Refusal("nothing_to_redo", "There is nothing to redo.")
        self.turns.append(self.undone.pop())
        return self.turns[-1]

    def innermost(self) -> Draft[Act]:
        if not self.drafts:
            raise Refusal("not_defining", "You are not defining a phrase.")
        return self.drafts[-1]

    def _finishable(self) -> Draft[Act]:
        draft = self.innermost()
        if not draft.turns:
            raise Refusal("empty_definition", f"Accept at least one step to say what “{draft.phrase}” means.")
        return draft

    def _check_length(self, steps: int) -> None:
        if steps > self.limits.definition_steps:
            raise Refusal(
                "too_many_steps",
                f"A definition can have {self.limits.definition_steps} steps. Teach it in smaller parts.",
            )
