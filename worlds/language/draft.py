"""The scratch copy of a world that one formula runs on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from grammar.engine.limits import Budget
from grammar.engine.worlds import Changes
from worlds.language.nodes import NO_OBJECTS, Objects


class _Followed(set[Any]):
    """A remembered selection that has been copied once, and from then on follows each move in place."""


class Draft(ABC):
    """A domain's subclass lays edits over a world that it never changes, and never copies."""

    unsettled: Any = None
    """Whatever the domain has put off doing until something needs to see it done; false when there is nothing."""

    met_the_world = True
    """Whether the world's own objects made a difference. A domain that keeps track spares some `isolate`s a run."""

    all_includes_selection = False

    def __init__(self, selection: Objects, budget: Budget) -> None:
        self.selection = selection
        self.spend = budget.spend
        self.remembered: list[Objects] = [NO_OBJECTS]
        self.block = 0
        """Where in `remembered` the innermost block's selection is."""

    @abstractmethod
    def everything(self) -> Objects:
        """What `all` means."""

    def existing(self, objects: Objects) -> Objects:
        """Some of `everything`, among them each of these that it holds."""
        return self.everything()

    @abstractmethod
    def remove(self, objects: Objects) -> None: ...

    @abstractmethod
    def isolate(self) -> Any:
        """Hide all but the selected objects, and return what `rejoin` needs."""

    @abstractmethod
    def rejoin(self, outside: Any) -> None:
        """Lay the objects now in view over those that were hidden."""

    @property
    @abstractmethod
    def edits(self) -> Mapping[Any, Any]:
        """What has been done to the objects in view. While it stays equal, so do they."""

    @abstractmethod
    def changes(self) -> Changes:
        """The net effect, once the formula has run. Refuses it if it passes one of the world's limits."""

    def settle(self) -> None:
        """Do what is `unsettled`."""
        self.unsettled = None

    def check(self) -> None:  # noqa: B027 - most domains have nothing to check
        """Called now and then in a long loop, to refuse early what has plainly run away."""

    def select(self, objects: Objects) -> None:
        """A domain whose selections can outgrow its worlds should refuse those that are too large."""
        self.selection = objects

    def in_order(self, objects: Objects) -> list[Any]:
        """The order in which `foreach` visits them."""
        return sorted(objects)

    def recall(self, place: int) -> Objects:
        selection = self.remembered[place]
        if type(selection) is _Followed:
            self.spend(len(selection) >> 3)
            return frozenset(selection)
        return selection

    def follow(self, destinations: Mapping[Any, Any]) -> None:
        """Let the selection, and each remembered one, follow the selected objects to their new identities."""
        self.spend(len(self.remembered) * (2 + len(destinations)))
        for place, selection in enumerate(self.remembered):
            if moved := [each for each in destinations if each in selection]:
                if not isinstance(selection, _Followed):
                    self.spend(len(selection) >> 3)
                    selection = self.remembered[place] = _Followed(selection)
                selection.difference_update(moved)
                selection.update([destinations[each] for each in moved])
        self.selection = set(destinations.values())

    def weight(self) -> int:
        """How large `state` is."""
        return len(self.edits) + len(self.selection) + sum(map(len, self.remembered))

    def state(self) -> object:
        """A copy of all that the rest of the run depends on."""
        self.spend(len(self.remembered) + (self.weight() >> 2))
        return dict(self.edits), self.selection, [set(each) for each in self.remembered], self.unsettled
