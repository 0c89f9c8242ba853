"""Builds actions in their simplest form, so that most ways of saying one thing compile to one node.

Each function returns an action that does just what its name says, in any world and inside any other action.
"""

from collections.abc import Iterable

from worlds.language.actions import PASS, SETTLE, Action, Block, Isolate, Repeat, Steps
from worlds.language.nodes import ACTS, CARRIES, LOOKS, RECALLS, SELECTS

_INLINED_STEPS = 64
"""Longer sequences stay nested: each definition can double one, and compiling should not write it all out."""


def in_order(actions: Iterable[Action]) -> Action:
    steps: list[Action] = []
    first: Action | None = None  # of a run of one family, whose amounts are being summed
    amount = 0
    for action in actions:
        for step in action.steps if type(action) is Steps and len(action.steps) <= _INLINED_STEPS else (action,):
            if first is not None:
                if step.family == first.family:
                    amount += step.amount
                    continue
                if step is SETTLE and not first.traits & CARRIES:
                    continue
                _append(steps, first if amount == first.amount else first.sized(amount))
                first = None
            if step.family is None:
                _append(steps, step)
            else:
                first, amount = step, step.amount
    if first is not None:
        _append(steps, first if amount == first.amount else first.sized(amount))
    return _joined(steps)


def _append(steps: list[Action], step: Action) -> None:
    if step is PASS:
        return
    if steps:
        last = steps[-1]
        if (step is SETTLE and not last.traits & CARRIES) or (step is last and step.idempotent):
            return
        if last is SETTLE and not step.traits & CARRIES:
            steps.pop()
    steps.append(step)


def _joined(steps: list[Action] | tuple[Action, ...]) -> Action:
    return steps[0] if len(steps) == 1 else Steps(tuple(steps))


def _steps(action: Action) -> tuple[Action, ...]:
    return action.steps if type(action) is Steps else (action,)


def repeat(turns: int, body: Action) -> Action:
    if turns <= 0:
        return PASS
    if turns == 1 or body.idempotent:
        return body
    if body.family is not None:
        return body.repeated(turns)
    if type(body) is Repeat and isinstance(body.turns, int):
        return Repeat(turns * body.turns, body.body)
    return Repeat(turns, body)


def block(body: Action, *, restores: bool) -> Action:
    if restores and body.traits & SELECTS:
        # Wherever the cursor goes after the last edit, it is brought back.
        steps = _steps(body)
        end = len(steps)
        while end and not steps[end - 1].traits & ACTS:
            end -= 1
        if end < len(steps):
            body = _joined(steps[:end])
    if body.traits & RECALLS or (restores and body.traits & SELECTS):
        return Block(alone(body), restores)
    return _fenced(body)


def isolate(body: Action) -> Action:
    if body.traits & LOOKS and not (inner := alone(body)).confined:
        return Isolate(inner)
    return _fenced(body)


def _fenced(action: Action) -> Action:
    """The action, cut off from any run of moves on either side, as a scope would cut it off."""
    return in_order([SETTLE, action, SETTLE]) if action.traits & CARRIES else action


def alone(action: Action) -> Action:
    """The action without fences, for where nothing can come before or after it."""
    if action is SETTLE:
        return PASS
    if type(action) is Steps and action.traits & CARRIES and (steps := action.steps):
        return _joined(steps[steps[0] is SETTLE : len(steps) - (steps[-1] is SETTLE)])
    return action
