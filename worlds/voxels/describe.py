"""Says the voxel words of a formula."""

from grammar.engine.formulas import Formula, Term
from worlds.language.describe import Describer
from worlds.voxels.cells import AXES
from worlds.voxels.colours import is_colour


class VoxelDescriber(Describer):
    def own(self, formula: Formula) -> str:
        match formula:
            case str(spelling) if is_colour(spelling):
                return spelling
            case Term(parts=(":", "add", str(spelling), "here")):
                return f"add {spelling}"
            case Term(parts=(":", "add", str(spelling), str(direction))):
                return f"add {spelling} {direction}"
            case Term(parts=(":", "move", str(direction))):
                return f"move {direction}"
            case Term(parts=("call", "origin")):
                return "origin"
            case Term(parts=("call", "adj" | "veryx" as call, str(direction), *of)) if len(of) <= 1:
                way = direction if call == "adj" else f"very {direction}"
                return f"{way} of {self.operand(of[0])}" if of else way
        return super().own(formula)


DESCRIBER = VoxelDescriber([*AXES, "color"])
