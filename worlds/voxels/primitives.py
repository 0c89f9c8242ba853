"""The actions, sets and relations that only voxels have."""

from __future__ import annotations

from collections.abc import Set
from typing import Any

from grammar.engine.errors import Refusal
from worlds.language.actions import PASS, SETTLE, Action
from worlds.language.expressions import Relation, Selector, number
from worlds.language.nodes import ACTS, CARRIES, LOOKS, MOVES, SELECTS, Objects
from worlds.voxels.cells import (
    AXES,
    FURTHEST_LEAP,
    ORIGIN,
    Cell,
    check_selection_size,
    coordinates,
    length,
    out_of_bounds,
    too_many_voxels,
)
from worlds.voxels.colours import Colour, colour
from worlds.voxels.draft import VoxelDraft


class _Layered(Relation):
    def bearers(self, draft: VoxelDraft, wanted: Set[Any], *, lacking: bool) -> Objects:
        return draft.in_layers(self.name, wanted, others=lacking)


class Coordinate(_Layered):
    reading_traits = 0
    updating_traits = LOOKS | MOVES

    def __init__(self, name: str) -> None:
        self.name, self._axis = name, AXES[name]

    def values(self, draft: VoxelDraft, objects: Objects) -> Set[Any]:
        return set(coordinates(objects, self._axis))

    def having(self, draft: VoxelDraft, objects: Objects, wanted: Set[Any]) -> Objects:
        return {cell for cell, at in zip(objects, coordinates(objects, self._axis), strict=True) if at in wanted}

    def contenders(self, draft: VoxelDraft, *, greatest: bool) -> Objects:
        return draft.outskirts(self.name, greatest=greatest)

    def update(self, draft: VoxelDraft, value: Any) -> None:
        if abs(number(value)) > FURTHEST_LEAP and draft.selection:
            raise out_of_bounds(draft.limits)
        draft.spend(2 + 2 * len(draft.selection))
        cells, axis = sorted(draft.selection), self._axis
        places = zip(cells, coordinates(cells, axis), strict=True)
        draft.relocate({cell: cell + (value - at) * axis for cell, at in places})


class Colouring(_Layered):
    name = "color"
    ordered = False
    updating_traits = 0

    def values(self, draft: VoxelDraft, objects: Objects) -> Set[Any]:
        return set(map(colour, sorted(set(draft.colours(objects).values()))))

    def having(self, draft: VoxelDraft, objects: Objects, wanted: Set[Any]) -> Objects:
        return {cell for cell, spelling in draft.colours(objects).items() if colour(spelling) in wanted}

    def update(self, draft: VoxelDraft, value: Any) -> None:
        if not isinstance(value, Colour):
            raise Refusal("wrong_value", f"Expected a colour, and found {value}.")
        draft.fill(draft.selection, value.spelling)


class Origin(Selector):
    def find(self, draft: VoxelDraft, among: Objects | None) -> Objects:
        return {ORIGIN}


class Beside(Selector):
    """The cells at some offset from others."""

    def __init__(self, offset: Cell, members: Selector) -> None:
        self.offset, self.members = offset, members
        self.traits = members.traits
        self.cost = 3 + members.cost

    def find(self, draft: VoxelDraft, among: Objects | None) -> Objects:
        members, offset = self.members.find(draft, None), self.offset
        draft.spend(len(members))
        return {cell + offset for cell in members}


class Fill(Action):
    """`add C`."""

    traits = ACTS
    idempotent = True

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling

    def run(self, draft: VoxelDraft) -> None:
        if draft.unsettled:
            draft.settle()
        if len(draft.selection) == 1:
            (cell,) = draft.selection
            draft.written[cell] = self.spelling
            if len(draft.written) > draft.room:
                raise too_many_voxels(draft.limits)
        else:
            draft.fill(draft.selection, self.spelling)


class TooFar(Action):
    """A leap that would leave the world from anywhere in it."""

    traits = ACTS
    idempotent = True

    def run(self, draft: VoxelDraft) -> None:
        if draft.selection:
            raise out_of_bounds(draft.limits)


class _Leap(Action):
    """An action whose amount is an offset."""

    standing_still: Action

    def __init__(self, offset: Cell) -> None:
        self.amount = offset

    def sized(self, amount: int) -> Action:
        if amount == ORIGIN:
            return self.standing_still
        return type(self)(amount) if length(amount) <= FURTHEST_LEAP else TooFar()

    def repeated(self, turns: int) -> Action:
        return self.sized(self.amount * turns) if turns <= FURTHEST_LEAP else TooFar()


class Shift(_Leap):
    """Any run of `select D`."""

    traits = SELECTS
    family = "shift"
    standing_still = SETTLE

    def run(self, draft: VoxelDraft) -> None:
        if draft.unsettled:
            draft.settle()
        selection, offset = draft.selection, self.amount
        if len(selection) == 1:
            (only,) = selection
            draft.selection = {only + offset}
        else:
            draft.spend(1 + len(selection))
            draft.selection = set(map(offset.__add__, selection))


class Move(_Leap):
    """Any run of `move D`. The voxels are put down when the draft next settles."""

    traits = ACTS | LOOKS | MOVES | CARRIES
    family = "move"
    confined = True
    standing_still = PASS

    def run(self, draft: VoxelDraft) -> None:
        draft.unsettled += self.amount


class Pile(Action):
    """`add C D`, some number of times."""

    traits = ACTS | LOOKS
    cost = 2

    def __init__(self, spelling: str, step: Cell, times: int) -> None:
        self.spelling, self.step, self.amount = spelling, step, times
        self.family = ("pile", spelling, step)

    def sized(self, amount: int) -> Action:
        return Pile(self.spelling, self.step, amount)

    def run(self, draft: VoxelDraft) -> None:
        if draft.unsettled:
            draft.settle()
        tips, step = draft.selection, self.step
        if not tips:
            return
        if self.amount > 2 * draft.limits.coordinate:
            raise out_of_bounds(draft.limits)
        if len(tips) == 1:
            draft.spend(self.amount)
            (tip,) = tips
            for _ in range(self.amount):
                tip = draft.gap(tip, step)
                draft.written[tip] = self.spelling
            draft.check_size()
            return
        for _ in range(self.amount):
            draft.spend(4 + len(tips) * 3 // 2)
            # A cell just behind a filled one that is also piled on would only walk to the same gap.
            filled = draft.colours(tips)
            tips = {draft.gap(tip, step) for tip in tips if tip + step not in filled}
            draft.fill(tips, self.spelling)


class Stretch(Action):
    """`select this or D`, some number of times: only the growing edge is looked at."""

    traits = SELECTS

    def __init__(self, step: Cell, times: int) -> None:
        self.step, self.amount = step, times
        self.family = ("stretch", step)

    def sized(self, amount: int) -> Action:
        return Stretch(self.step, amount)

    def run(self, draft: VoxelDraft) -> None:
        if draft.unsettled:
            draft.settle()
        edge, step = draft.selection, self.step
        if not edge:
            return
        if self.amount > 2 * draft.limits.coordinate:
            raise out_of_bounds(draft.limits)
        cells = set(edge)
        for _ in range(self.amount):
            draft.spend(2 + len(edge))
            edge = set(map(step.__add__, edge)) - cells
            cells |= edge
            check_selection_size(cells, draft.limits)
        draft.selection = cells
