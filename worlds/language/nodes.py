"""What formulas are compiled into: interned trees that know enough about themselves to be simplified."""

from __future__ import annotations

from collections.abc import Set
from typing import Any, Final, TypeAlias
from weakref import WeakValueDictionary

Objects: TypeAlias = Set[Any]
"""Cells, events and the like. A set that has been handed on is never changed, so sets are shared and not copied."""

NO_OBJECTS: Final[Objects] = frozenset()

# Traits: what a node, or anything in it, may do. To claim too many is safe, and merely loses a simplification.
ACTS: Final = 1
"""Changes objects, or may be refused, so it cannot be left out."""
SELECTS: Final = 2
"""Leaves other objects selected than it found."""
LOOKS: Final = 4
"""Depends on which objects exist and what they are like, so `isolate` matters to it."""
RECALLS: Final = 8
"""Reads the `previous` of a block around it."""
MOVES: Final = 16
"""Changes which object is which, so that remembered selections have to follow."""
CARRIES: Final = 32
"""May continue a run of moves, or leave one open. Any other action begins and ends with the draft settled."""

_nodes: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()


class _Interned(type):
    def __call__(cls, *fields: Any) -> Any:
        key = (cls, fields)
        node = _nodes.get(key)
        if node is None:
            # Two threads may each make one. Both work; they are only not known to be equal.
            node = _nodes[key] = type.__call__(cls, *fields)
        return node


class Node(metaclass=_Interned):
    """Nodes made of equal fields are one object. Pass fields by position, and never a `Term`, which would leak."""

    traits: int = 0

    cost: int = 1
    """The steps that running it always takes, which its parent pays. It pays for itself whatever depends on a size."""
