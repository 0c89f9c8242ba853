"""Sets of objects, sets of values, and the relations that lead from one to the other."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Set
from typing import Any

from grammar.engine.errors import Refusal
from worlds.language.draft import Draft
from worlds.language.nodes import ACTS, LOOKS, NO_OBJECTS, RECALLS, Node, Objects


class Relation:
    """A property of objects. A domain need only write `of` and `update`; the rest is there to be made faster."""

    name: str
    ordered = True
    """Whether `argmax` and `argmin` make sense."""
    reading_traits = LOOKS
    updating_traits = LOOKS

    def of(self, draft: Any, member: Any) -> Iterable[Any]:
        """One object's values: usually one, but perhaps none, or several."""
        raise NotImplementedError

    def update(self, draft: Any, value: Any) -> None:
        """Give the selected objects this value, or refuse it."""
        raise NotImplementedError

    def values(self, draft: Any, objects: Objects) -> Set[Any]:
        return {value for member in objects for value in self.of(draft, member)}

    def having(self, draft: Any, objects: Objects, wanted: Set[Any]) -> Objects:
        return {member for member in objects if not wanted.isdisjoint(self.of(draft, member))}

    def contenders(self, draft: Any, *, greatest: bool) -> Objects:
        """Some of `all`, among them every object with the greatest, or the least, value."""
        everything: Objects = draft.everything()
        return everything

    def bearers(self, draft: Any, wanted: Set[Any], *, lacking: bool) -> Objects:
        """Some of `all`, among them every object that has one of these values, or every one `lacking` them all."""
        everything: Objects = draft.everything()
        return everything


class Selector(Node):
    """Names a set of objects."""

    def find(self, draft: Any, among: Objects | None) -> Objects:
        """The draft is settled.

        `among` is what stands on the left of an `and`. `has` and `not` choose from it, and no other member is needed.
        """
        raise NotImplementedError

    def holds(self, draft: Any) -> bool:
        """Whether the set has any member: its meaning as a condition."""
        return bool(self.find(draft, None))

    def others(self, draft: Any, among: Objects | None) -> Objects:
        """What `not` makes of it."""
        pool: Objects = draft.everything() if among is None else among
        draft.spend(len(pool) >> 2)
        return pool - self.find(draft, pool)


class Selected(Selector):
    def find(self, draft: Draft, among: Objects | None) -> Objects:
        return draft.selection


class Previous(Selector):
    traits = RECALLS

    def find(self, draft: Draft, among: Objects | None) -> Objects:
        return draft.recall(draft.block)


class Everything(Selector):
    traits = LOOKS
    cost = 2

    def find(self, draft: Draft, among: Objects | None) -> Objects:
        return draft.everything() if among is None else draft.existing(among)

    def holds(self, draft: Draft) -> bool:
        return (draft.all_includes_selection and bool(draft.selection)) or super().holds(draft)


class Nothing(Selector):
    def find(self, draft: Draft, among: Objects | None) -> Objects:
        return NO_OBJECTS


SELECTED = Selected()


class _Pair(Selector):
    def __init__(self, left: Selector, right: Selector) -> None:
        self.left, self.right = left, right
        self.traits = left.traits | right.traits
        self.cost = 4 + left.cost + right.cost


class Either(_Pair):
    def find(self, draft: Draft, among: Objects | None) -> Objects:
        left, right = self.left.find(draft, among), self.right.find(draft, among)
        draft.spend((len(left) + len(right)) >> 2)
        return left | right


class Both(_Pair):
    def find(self, draft: Draft, among: Objects | None) -> Objects:
        left = self.left.find(draft, among)
        right = self.right.find(draft, left)
        draft.spend(min(len(left), len(right)) >> 2)
        return left & right


class Not(Selector):
    def __init__(self, unwanted: Selector) -> None:
        self.unwanted = unwanted
        self.traits = LOOKS | unwanted.traits
        self.cost = 2 + unwanted.cost

    def find(self, draft: Draft, among: Objects | None) -> Objects:
        return self.unwanted.others(draft, among)


class Having(Selector):
    def __init__(self, relation: Relation, wanted: Values) -> None:
        self.relation, self.wanted = relation, wanted
        self.traits = LOOKS | wanted.traits
        self.cost = 14 + wanted.cost

    def find(self, draft: Draft, among: Objects | None) -> Objects:
        wanted = self.wanted.evaluate(draft)
        pool = self.relation.bearers(draft, wanted, lacking=False) if among is None else among
        draft.spend(2 * len(pool))
        return self.relation.having(draft, pool, wanted)

    def others(self, draft: Draft, among: Objects | None) -> Objects:
        wanted = self.wanted.evaluate(draft)
        pool = self.relation.bearers(draft, wanted, lacking=True) if among is None else among
        draft.spend(2 * len(pool))
        return pool - self.relation.having(draft, pool, wanted)

    def holds(self, draft: Draft) -> bool:
        # A member in the selection saves a look at the whole world on each turn of a `while`.
        return (draft.all_includes_selection and bool(self.find(draft, draft.selection))) or super().holds(draft)


class Extreme(Selector):
    """All the members with the greatest, or the least, value."""

    def __init__(self, pick: Callable[[Iterable[Any]], Any], relation: Relation, members: Selector) -> None:
        if not relation.ordered:
            raise Refusal("bad_formula", f"There is no most or least {relation.name}.")
        self.pick, self.relation, self.members = pick, relation, members
        self.traits = relation.reading_traits | members.traits
        self.cost = 20 + members.cost

    def find(self, draft: Draft, among: Objects | None) -> Objects:
        if isinstance(self.members, Everything):
            members = self.relation.contenders(draft, greatest=self.pick is max)
        else:
            members = self.members.find(draft, None)
        draft.spend(3 * len(members))
        values = self.relation.values(draft, members)
        return self.relation.having(draft, members, {self.pick(values)}) if values else NO_OBJECTS


class Values(Node):
    """Names a set of numbers, colours, dates or the like."""

    def evaluate(self, draft: Any) -> Set[Any]:
        raise NotImplementedError


class Literal(Values):
    def __init__(self, value: Hashable, spelling: str = "") -> None:
        """`spelling` keeps apart values that are equal and yet would be stored differently."""
        self.value = value
        self._values = frozenset([value])

    def evaluate(self, draft: Draft) -> Set[Any]:
        return self._values


class ValuesOf(Values):
    def __init__(self, relation: Relation, members: Selector) -> None:
        self.relation, self.members = relation, members
        self.traits = relation.reading_traits | members.traits
        self.cost = 2 + members.cost

    def evaluate(self, draft: Draft) -> Set[Any]:
        if draft.unsettled:
            draft.settle()
        members = self.members.find(draft, None)
        draft.spend(len(members))
        return self.relation.values(draft, members)


class Joined(Values):
    """The union or the intersection of two sets of values."""

    def __init__(self, join: Callable[[Any, Any], Any], left: Values, right: Values) -> None:
        self.join, self.left, self.right = join, left, right
        self.traits = left.traits | right.traits
        self.cost = 1 + left.cost + right.cost

    def evaluate(self, draft: Draft) -> Set[Any]:
        left, right = self.left.evaluate(draft), self.right.evaluate(draft)
        draft.spend((len(left) + len(right)) >> 3)
        joined: Set[Any] = self.join(left, right)
        return joined


class Arithmetic(Values):
    def __init__(self, operate: Callable[[Any, Any, Any], Any], left: Values, right: Values) -> None:
        self.operate, self.left, self.right = operate, left, right
        self.traits = ACTS | left.traits | right.traits
        self.cost = 2 + left.cost + right.cost

    def evaluate(self, draft: Draft) -> Set[Any]:
        return {self.operate(draft, only(self.left.evaluate(draft)), only(self.right.evaluate(draft)))}


def only(values: Set[Any]) -> Any:
    if len(values) != 1:
        raise Refusal("not_one_value", f"That needs exactly one value, and there are {len(values) or 'none'}.")
    (value,) = values
    return value


def number(value: object) -> int:
    if not isinstance(value, int):
        raise Refusal("wrong_value", f"Expected a number, and found {value}.")
    return value
