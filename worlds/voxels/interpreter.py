"""Compiles the voxel words of the action language."""

from grammar.engine.formulas import Formula, Term
from worlds.language.actions import Action
from worlds.language.expressions import SELECTED, Either, Everything, Extreme, Literal, Relation, Selector, Values
from worlds.language.interpreter import Interpreter
from worlds.voxels.cells import AXES, DIRECTIONS, HEADINGS, ORIGIN
from worlds.voxels.colours import Colour, colour, is_colour
from worlds.voxels.primitives import Beside, Colouring, Coordinate, Fill, Move, Origin, Pile, Shift, Stretch


class VoxelInterpreter(Interpreter):
    def __init__(self) -> None:
        super().__init__([*map(Coordinate, AXES), Colouring()])

    def primitive(self, formula: Term) -> Action:
        match formula.parts:
            case (":", "add", str(spelling), "here") if is_colour(spelling):
                return Fill(spelling)
            case (":", "add", str(spelling), str(direction)) if is_colour(spelling) and direction in DIRECTIONS:
                return Pile(spelling, DIRECTIONS[direction], 1)
            case (":", "move", str(direction)) if direction in DIRECTIONS:
                return Move(DIRECTIONS[direction])
        return super().primitive(formula)

    def own_selector(self, formula: Formula) -> Selector:
        match formula:
            case Term(parts=("call", "origin")):
                return Origin()
            case Term(parts=("call", "adj" | "veryx" as call, str(direction), *of)) if (
                direction in DIRECTIONS and len(of) <= 1
            ):
                members = self.selector(of[0]) if of else SELECTED
                if call == "veryx":
                    axis, sign = HEADINGS[direction]
                    return Extreme(max if sign > 0 else min, self.relation(axis), members)
                offset = DIRECTIONS[direction]
                if isinstance(members, Beside):
                    offset, members = offset + members.offset, members.members
                return Beside(offset, members)
        return super().own_selector(formula)

    def own_values(self, formula: Formula) -> Values:
        if isinstance(formula, str) and is_colour(formula):
            return Literal(colour(formula), formula)
        return super().own_values(formula)

    def select(self, members: Selector) -> Action:
        if isinstance(members, Beside) and members.members is SELECTED:
            return Shift(members.offset) if members.offset != ORIGIN else super().select(SELECTED)
        if isinstance(members, Either):
            for one, other in (members.left, members.right), (members.right, members.left):
                if one is SELECTED and isinstance(other, Beside) and other.members is SELECTED and other.offset:
                    return Stretch(other.offset, 1)
        return super().select(members)

    def both(self, left: Selector, right: Selector) -> Selector:
        # On the right, `all` only has to look at what the other side found.
        return super().both(right, left) if isinstance(left, Everything) else super().both(left, right)

    def update(self, relation: Relation, values: Values) -> Action:
        if isinstance(relation, Colouring) and isinstance(values, Literal) and isinstance(values.value, Colour):
            return Fill(values.value.spelling)
        return super().update(relation, values)


INTERPRETER = VoxelInterpreter()
