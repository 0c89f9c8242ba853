"""Everything that a word can mean: the aspects of a change that a player might remark on."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worlds.stacks.game import COLOURS, Change, Colour, Floats, State, options_at

WIDEST_ROW = 7
TALLEST_ROW = 4


class Aspect(NamedTuple):
    template: str
    value: Colour | int | None = None

    @property
    def text(self) -> str:
        """To a player, a colour that is added or removed is just that colour."""
        return (COLOUR if self.template == MOVED else self.template).format(self.value)


_PLACES = range(1, WIDEST_ROW + 1)
_KINDS: list[tuple[str, float, tuple[Colour | int | None, ...]]] = [  # with how readily a word is taken to mean each
    (NOTHING := "leave it as it is", 0.3, (None,)),
    (ADD := "add", 1.5, (None,)),
    (REMOVE := "remove", 1.5, (None,)),
    (COLOUR := "{}", 1.0, COLOURS),
    (MOVED := "add or remove {}", 0.7, COLOURS),
    (ADDED := "add {}", 0.3, COLOURS),
    (REMOVED := "remove {}", 0.3, COLOURS),
    (ONTO := "on top of {}", 0.3, COLOURS),
    (ONTO_ONE_COLOUR := "on top of a colour", 0.3, (None,)),
    (ONTO_ITS_OWN := "on top of the same colour", 0.1, (None,)),
    (EVERY := "every one of a colour", 0.2, (None,)),
    (ALL := "all the stacks", 0.3, (None,)),
    (SEVERAL := "several stacks", 0.2, (None,)),
    (EXCEPT := "all except", 0.5, (None,)),
    (LEFTMOST := "the leftmost", 0.5, (None,)),
    (RIGHTMOST := "the rightmost", 0.5, (None,)),
    (BUT_LEFTMOST := "all but the leftmost", 0.1, (None,)),
    (BUT_RIGHTMOST := "all but the rightmost", 0.1, (None,)),
    (LEFT := "left", 0.3, (None,)),
    (RIGHT := "right", 0.3, (None,)),
    (COUNT := "{} at once", 0.2, tuple(_PLACES)),
    (PLACE := "stack {}", 0.1, tuple(_PLACES)),
    (CHIEFLY := "stack {} in particular", 0.2, tuple(_PLACES)),
    (HEIGHT := "height {}", 0.15, tuple(range(1, TALLEST_ROW + 1))),
]
ASPECTS = tuple(Aspect(template, value) for template, _, values in _KINDS for value in values)
READINESS: Floats = np.array([readiness for _, readiness, values in _KINDS for _ in values])
_NUMBERS = {aspect: number for number, aspect in enumerate(ASPECTS)}


def by_colour(*templates: str) -> NDArray[np.intp]:
    """Template x colour: the aspect's number."""
    return np.array([[_NUMBERS[Aspect(template, colour)] for colour in COLOURS] for template in templates])


@lru_cache(maxsize=256)
def aspects_at(state: State) -> Floats:
    """Option x aspect: 1 where the option has the aspect."""
    return np.array([aspects_of(state, change) for change in options_at(state).changes])


def aspects_of(state: State, change: Change) -> Floats:
    row = np.zeros(len(ASPECTS))
    found = [*_colours(state, change), *_positions(state, change)] if change.places else [Aspect(NOTHING)]
    row[[_NUMBERS[aspect] for aspect in found if aspect in _NUMBERS]] = 1
    return row


def _colours(state: State, change: Change) -> Iterator[Aspect]:
    places, added = change
    touched = {state[place][-1] if state[place] else None for place in places}
    spared = {stack[-1] for place, stack in enumerate(state) if stack and place not in places}
    if added:
        yield from (Aspect(ADD), Aspect(ADDED, added), Aspect(MOVED, added), Aspect(COLOUR, added))
    else:
        yield Aspect(REMOVE)
    if len(touched) == 1 and (top := next(iter(touched))):
        yield Aspect(COLOUR, top)
        yield from (Aspect(ONTO, top), Aspect(ONTO_ONE_COLOUR)) if added else (Aspect(REMOVED, top), Aspect(MOVED, top))
        if top not in spared:
            yield Aspect(EVERY)
        if top == added:
            yield Aspect(ONTO_ITS_OWN)
    elif len(touched) > 1 and len(spared) == 1 and not spared & touched:
        yield from (Aspect(EXCEPT), Aspect(COLOUR, *spared))


def _positions(state: State, change: Change) -> Iterator[Aspect]:
    places, added = change
    standing = [place for place, stack in enumerate(state) if stack]
    spared = [place for place in standing if place not in places]
    if not spared:
        yield Aspect(ALL)
    for end, side, only, all_but in ((0, LEFT, LEFTMOST, BUT_LEFTMOST), (-1, RIGHT, RIGHTMOST, BUT_RIGHTMOST)):
        if len(places) == 1 and places[0] in standing:
            alike = [place for place in standing if state[place][-1] == state[places[0]][-1]]
            if places[0] == (alike if len(alike) > 1 else standing)[end]:
                yield from (Aspect(only), Aspect(side))
        elif spared and spared == [standing[end]]:
            yield from (Aspect(EXCEPT), Aspect(all_but), Aspect(side))
    yield Aspect(COUNT, len(places))
    if len(places) > 1:
        yield Aspect(SEVERAL)
    for place in places:
        yield Aspect(PLACE, place + 1)
        if len(places) <= 2:
            yield Aspect(CHIEFLY, place + 1)
    if len(heights := {len(state[place]) + bool(added) for place in places}) == 1:
        yield Aspect(HEIGHT, min(*heights, TALLEST_ROW))
