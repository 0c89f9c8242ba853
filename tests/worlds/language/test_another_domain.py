"""The shared interpreter with objects that are not cells: notes, each with a size and any number of tags."""

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from grammar.engine.limits import Budget
from tests.support.programs import LIMITS, changes, world_with
from worlds.language.draft import Draft
from worlds.language.expressions import Literal, Relation
from worlds.language.interpreter import Interpreter
from worlds.language.trial import SharedTrial

NOTES = {
    "a": {"size": [1], "tag": ["home", "work"]},
    "b": {"size": [2], "tag": ["work"]},
    "c": {"size": [3], "tag": []},
}


class Field(Relation):
    def __init__(self, name):
        self.name = name

    def of(self, draft, member):
        return draft.notes[member][self.name]

    def update(self, draft, value):
        draft.notes |= {name: draft.notes[name] | {self.name: [value]} for name in draft.selection}


class Notes(Interpreter):
    def own_values(self, formula):
        return Literal(formula)


class NoteDraft(Draft):
    def __init__(self, budget):
        super().__init__(frozenset("a"), budget)
        self.notes = dict(NOTES)

    @property
    def edits(self):
        return self.notes

    def everything(self):
        return set(self.notes)

    def remove(self, objects):
        self.notes = {name: note for name, note in self.notes.items() if name not in objects}

    def isolate(self):
        everything = self.notes
        self.remove(self.everything() - self.selection)
        return {name: note for name, note in everything.items() if name not in self.selection}

    def rejoin(self, outside):
        self.notes = outside | self.notes

    def changes(self):
        return {name: note["size"][0] for name, note in self.notes.items()}, self.selection


class NoteTrial(SharedTrial):
    def draft(self, budget):
        return NoteDraft(budget)

    def keeping_selection(self, changes):
        return changes[0], {"a"}


def run(formula):
    return NoteTrial(Notes([Field("size"), Field("tag")]), LIMITS, Budget(10_000)).run(formula)


@pytest.mark.parametrize(
    ("formula", "sizes", "selection"),
    [
        ("(: select (tag ((reverse tag) this)))", {"a": 1, "b": 2, "c": 3}, "ab"),
        ("(:foreach (tag work) (: update size (+ ((reverse size) this) (number 5))))", {"a": 6, "b": 7, "c": 3}, "a"),
        ("(:while (not this) (: remove (argmax size *)))", {"a": 1}, "a"),
        ("(:isolate (: remove *))", {"b": 2, "c": 3}, "a"),
        ("(:blk (:s (: select (not (tag work))) (: remove)))", {"a": 1, "b": 2}, "a"),
    ],
)
def test_control_flow_sets_and_joins_need_no_voxels(formula, sizes, selection):
    assert run(read(formula)) == (sizes, set(selection))


def test_a_term_compiled_for_one_domain_is_not_mistaken_for_anothers():
    formula = read("(: add red here)")
    assert changes(world_with(), formula).edits == 1
    with pytest.raises(Refusal, match="Expected an action"):
        run(formula)
