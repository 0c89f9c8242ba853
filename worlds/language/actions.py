"""The actions that every domain shares: control flow, scopes, `select`, `remove` and `update`."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from grammar.engine.errors import Refusal
from worlds.language.draft import Draft
from worlds.language.expressions import SELECTED, Relation, Selector, Values, number, only
from worlds.language.nodes import ACTS, CARRIES, LOOKS, RECALLS, SELECTS, Node

_UNWATCHED_TURNS = 64
"""A loop is checked for progress after this many turns, and then each time that it has run twice as long."""


class Action(Node):
    """Unless it `CARRIES`, an action must begin by settling the draft."""

    confined = False
    """Whether it is the same under `isolate`, although it `LOOKS`: it sees only the objects selected at its start."""

    idempotent = False
    """Whether doing it twice running is the same as doing it once."""

    family: Hashable = None
    """Neighbours of one family are a single action whose `amount` is the sum of theirs, as steps of the cursor are."""
    amount = 1

    def sized(self, amount: int) -> Action:
        """The member of this action's family with that amount."""
        raise NotImplementedError

    def repeated(self, turns: int) -> Action:
        """The member of this action's family that does it so many times."""
        return self.sized(self.amount * turns)

    def run(self, draft: Any) -> None:
        raise NotImplementedError


class Settle(Action):
    """Does nothing but end a run of moves: all that is left of a scope that makes no other difference."""

    idempotent = True

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()


class Steps(Action):
    def __init__(self, steps: tuple[Action, ...]) -> None:
        self.steps = steps
        traits, cost = 0 if steps else CARRIES, 1
        for step in steps:
            traits |= step.traits
            cost += step.cost
        self.traits, self.cost, self.idempotent = traits, cost, not steps

    def run(self, draft: Draft) -> None:
        for step in self.steps:
            step.run(draft)


SETTLE = Settle()
PASS = Steps(())


def _combined(nodes: Iterable[Node]) -> int:
    traits = 0
    for node in nodes:
        traits |= node.traits
    return traits


def _stalls(body: Action, draft: Draft, turn: int) -> bool:
    """Run one turn of a loop, and tell whether it is known to have changed nothing."""
    draft.check()
    draft.spend(body.cost)
    # To copy more than the loop has yet done would make looking for waste the greater waste.
    before = draft.state() if draft.weight() <= 4 * turn else None
    body.run(draft)
    return before is not None and before == draft.state()


class Repeat(Action):
    def __init__(self, turns: int | Values, body: Action) -> None:
        self.turns, self.body = turns, body
        if isinstance(turns, int):
            self.traits, self.cost = body.traits, 2
        else:
            self.traits, self.cost = ACTS | CARRIES | turns.traits | body.traits, 3 + turns.cost

    def run(self, draft: Draft) -> None:
        turns = self.turns if isinstance(self.turns, int) else number(only(self.turns.evaluate(draft)))
        body, done = self.body, 0
        while done < turns:
            stretch = min(turns - done, done or _UNWATCHED_TURNS)
            draft.spend(stretch * body.cost)
            for _ in range(stretch):
                body.run(draft)
            done += stretch + 1
            if done <= turns and _stalls(body, draft, done):
                return


class If(Action):
    def __init__(self, condition: Selector, body: Action) -> None:
        self.condition, self.body = condition, body
        self.traits = condition.traits | body.traits
        self.cost = 1 + condition.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        if self.condition.holds(draft):
            draft.spend(self.body.cost)
            self.body.run(draft)


class While(Action):
    def __init__(self, condition: Selector, body: Action) -> None:
        self.condition, self.body = condition, body
        self.traits = ACTS | _combined([condition, body]) & ~CARRIES
        self.cost = 1 + condition.cost

    def run(self, draft: Draft) -> None:
        condition, body = self.condition, self.body
        turn, watched = 0, _UNWATCHED_TURNS
        while True:
            if draft.unsettled:
                draft.settle()
            if not condition.holds(draft):
                return
            turn += 1
            draft.spend(self.cost + body.cost)
            if turn < watched:
                body.run(draft)
            elif _stalls(body, draft, turn):
                raise Refusal(
                    "too_much_work",
                    "That `while` never ends, as its turns change nothing, so it would pass the limit on steps.",
                )
            else:
                watched *= 2


class ForEach(Action):
    def __init__(self, members: Selector, body: Action) -> None:
        self.members, self.body = members, body
        self.traits = _combined([members, body]) & ~(SELECTS | CARRIES)
        self.cost = 3 + members.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        members, body = self.members.find(draft, None), self.body
        draft.spend(len(members) * (2 + body.cost))
        draft.remembered.append(draft.selection)
        for member in draft.in_order(members):
            draft.selection = {member}
            body.run(draft)
            if draft.unsettled:
                draft.settle()
        draft.selection = draft.recall(-1)
        draft.remembered.pop()


class Block(Action):
    def __init__(self, body: Action, restores: bool) -> None:
        self.body, self.restores = body, restores
        self.traits = body.traits & ~(RECALLS | CARRIES | (SELECTS if restores else 0))
        self.cost = 1 + body.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        enclosing, draft.block = draft.block, len(draft.remembered)
        draft.remembered.append(draft.selection)
        self.body.run(draft)
        if draft.unsettled:
            draft.settle()
        if self.restores:
            draft.selection = draft.recall(-1)
        draft.remembered.pop()
        draft.block = enclosing


class Isolate(Action):
    confined = True

    def __init__(self, body: Action) -> None:
        self.body = body
        self.traits = body.traits & ~CARRIES
        self.cost = 4 + body.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        outside = draft.isolate()
        self.body.run(draft)
        if draft.unsettled:
            draft.settle()
        draft.rejoin(outside)


class Select(Action):
    def __init__(self, members: Selector) -> None:
        self.members = members
        self.traits = SELECTS | members.traits
        self.cost = 1 + members.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        draft.select(self.members.find(draft, None))


class Remove(Action):
    def __init__(self, members: Selector) -> None:
        self.members = members
        self.traits = ACTS | LOOKS | members.traits
        self.cost = 1 + members.cost
        self.confined = self.idempotent = members is SELECTED

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        draft.remove(self.members.find(draft, None))


class Update(Action):
    def __init__(self, relation: Relation, values: Values) -> None:
        self.relation, self.values = relation, values
        self.traits = ACTS | relation.updating_traits | values.traits
        self.cost = 2 + values.cost

    def run(self, draft: Draft) -> None:
        if draft.unsettled:
            draft.settle()
        if values := self.values.evaluate(draft):
            self.relation.update(draft, only(values))
