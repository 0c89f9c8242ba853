"""Writes a world as a core-language script that builds it again, selection and all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from grammar.engine.formulas import Formula, read, sequence, term, write
from worlds.voxels.cells import AXES, HEADINGS, ORIGIN, Cell, unpack
from worlds.voxels.describe import DESCRIBER
from worlds.voxels.world import VoxelWorld

_BOXES_IN_WORDS = 500
"""A build of more boxes than this is written as formulas, which need no parsing, many to a line."""
_SELECTED_BOXES_IN_WORDS = 10
"""Fewer, because each line that adds to a selection costs what the whole selection does."""
_BOXES_PER_FORMULA = 1_000

_Item = TypeVar("_Item")

_DIRECTION = {heading: name for name, heading in HEADINGS.items()}
_TO_ORIGIN = read("(: select (call origin))")
_WITH_PREVIOUS = read("(: select (or this prev))")


class _Box(NamedTuple):
    corner: Cell
    reach: Cell
    """From that corner to the opposite one."""
    colour: str


def blueprint(world: VoxelWorld) -> str:
    solid, selected = list(_boxes(world.cells)), list(_boxes(dict.fromkeys(world.selection, "")))
    building = [_building(box, last) for box, last in zip(solid, [ORIGIN, *(b.corner for b in solid)], strict=False)]
    lines = [say(sequence(part)) for say, part in _parts(building, _BOXES_IN_WORDS)]
    for number, (say, part) in enumerate(_parts(selected, _SELECTED_BOXES_IN_WORDS)):
        lines.append(say(_also(_selecting(part)) if number else _selecting(part)))
    if not selected:
        lines.append("select nothing")
    heading = "# Rebuild this with `naturalize run --core FILE`."
    return "\n".join([heading, *lines, ""])


def _parts(boxes: Sequence[_Item], most_in_words: int) -> Iterator[tuple[Callable[[Formula], str], Sequence[_Item]]]:
    """How each line is written, and its boxes."""
    say, per_line = (DESCRIBER.words, 1) if len(boxes) <= most_in_words else (write, _BOXES_PER_FORMULA)
    for start in range(0, len(boxes), per_line):
        yield say, boxes[start : start + per_line]


def _boxes(cells: Mapping[Cell, str]) -> Iterator[_Box]:
    """Cuts the cells into boxes of one colour, growing each greedily from its lowest corner."""
    left = dict(cells)
    for corner in sorted(left):
        if corner not in left:
            continue
        colour, members, reach = left.pop(corner), [corner], ORIGIN
        for step in reversed(AXES.values()):
            face = members.copy()
            while all(left.get(cell + step) == colour for cell in face):
                face = [cell + step for cell in face]
                for cell in face:
                    del left[cell]
                members += face
                reach += step
        yield _Box(corner, reach, colour)


def _building(box: _Box, cursor: Cell) -> Formula:
    fill = term(":", "add", box.colour, "here")
    whole = term(":blk", sequence([*_walk(box.reach, stretching=True), fill])) if box.reach else fill
    return sequence([*_walk(box.corner - cursor), whole])


def _selecting(boxes: Sequence[_Box]) -> Formula:
    """By halves: to add each box to all those before it would cost the square of their number."""
    if len(boxes) == 1:
        return sequence([_TO_ORIGIN, *_walk(boxes[0].corner), *_walk(boxes[0].reach, stretching=True)])
    half = len(boxes) // 2
    return sequence([_selecting(boxes[:half]), _also(_selecting(boxes[half:]))])


def _also(selecting: Formula) -> Formula:
    return term(":blkr", sequence([selecting, _WITH_PREVIOUS]))


def _walk(offset: Cell, *, stretching: bool = False) -> Iterator[Formula]:
    for axis, distance in zip(AXES, unpack(offset), strict=True):
        if distance:
            beside = term("call", "adj", _DIRECTION[axis, 1 if distance > 0 else -1])
            step = term(":", "select", term("or", "this", beside) if stretching else beside)
            yield step if abs(distance) == 1 else term(":loop", term("number", str(abs(distance))), step)
