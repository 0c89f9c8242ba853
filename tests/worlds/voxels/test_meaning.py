"""The interpreter against the study's cases and its reference interpreter."""

import gzip
import json
from random import Random
from runpy import run_path

import pytest

from grammar.engine.formulas import read, term
from grammar.engine.limits import Budget
from tests.support.programs import LIMITS, changes, outcome, random_action, random_world, world_with
from worlds.voxels.domain import VOXELS

PROGRAMS = 6_000


@pytest.fixture(scope="module")
def reference(study_data):
    """Runs a formula on a world's JSON. Gives the JSON afterwards, or the reason for refusing."""
    judge = run_path(str(study_data / "judge" / "voxels.py"))

    def nested(formula):
        return formula if isinstance(formula, str) else tuple(map(nested, formula.parts))

    def run(formula, before):
        cells = {tuple(cell): colour for *cell, colour in before["cells"]}
        try:
            after = judge["World"](cells, map(tuple, before["selected"]), fuel=1_500).run(nested(formula))
        except judge["Refused"] as refused:
            return str(refused)
        return {
            "cells": sorted([*cell, colour] for cell, colour in after.cells.items()),
            "selected": sorted(map(list, after.selected)),
        }

    return run


def test_the_studys_programs_do_what_they_did(study_data):
    with gzip.open(study_data / "data" / "voxels" / "executor_cases.jsonl.gz") as lines:
        cases = [json.loads(line) for line in lines]
    assert len(cases) == 2_920
    for case in cases:
        world = VOXELS.world_from_json(case["before"], LIMITS)
        world.apply(changes(world, case["formula"]))
        assert world.to_json() == {part: sorted(cells) for part, cells in case["after"].items()}, case["formula"]


def test_random_programs_agree_with_the_reference_in_every_scope(reference):
    random, compared = Random(1), 0
    for _ in range(PROGRAMS):
        world, plain = random_world(random), random_action(random, 3)
        before = world.to_json()
        trial = world.trial(Budget(1_000_000))
        # In any order, since whichever runs first may answer for the others.
        for formula in random.sample([plain, term(":blk", plain), term(":isolate", plain)], 3):
            expected = reference(formula, before)
            if expected == "out of fuel":
                continue
            made = outcome(trial, formula)
            assert world.to_json() == before
            if isinstance(expected, str):
                assert isinstance(made, str), (formula, before)
                continue
            assert not isinstance(made, str), (made, formula, before)
            inverse = world.apply(made)
            assert world.to_json() == expected, (formula, before)
            assert all(inverse.cells[cell] != colour for cell, colour in made.cells.items())
            world.apply(inverse)
            compared += 1
    assert compared > 2 * PROGRAMS


def test_formulas_of_one_essence_do_the_same_by_the_reference(reference):
    random, first, compared = Random(2), {}, 0
    worlds = [world.to_json() for world in [*VOXELS.probes(LIMITS), *(random_world(random) for _ in range(3))]]
    for formula in dict.fromkeys(random_action(random, 2) for _ in range(PROGRAMS)):
        other = first.setdefault(VOXELS.essence(formula), formula)
        if other is not formula:
            compared += 1
            for world in worlds:
                results = reference(formula, world), reference(other, world)
                assert results[0] == results[1] or "out of fuel" in results, (formula, other)
    assert compared > 300


LEFT, RIGHT = "(: select (call adj left))", "(: select (call adj right))"
RED, PILE, MOVE = "(: add red here)", "(: add red top)", "(: move left)"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"(:isolate {LEFT})", LEFT),
        (f"(:isolate (:s (:isolate {LEFT}) {RED}))", f"(:s {LEFT} {RED})"),
        (f"(:blk {PILE})", PILE),
        (f"(:blk (:blk (:s {LEFT} {RED} {LEFT})))", f"(:blk (:s {LEFT} {RED}))"),
        (f"(:isolate (:isolate {PILE}))", f"(:isolate {PILE})"),
        ("(: select (call adj left this))", LEFT),
        (f"(:loop (number 1) {PILE})", PILE),
        (f"(:loop (number 2.0) {LEFT})", f"(:s {LEFT} {LEFT} {RIGHT} {LEFT})"),
        (f"(:loop (number 2) {PILE})", f"(:s {PILE} (:blk {PILE}))"),
        (f"(:isolate (:loop (number 2) {MOVE}))", f"(:s {MOVE} {MOVE})"),
        (f"(:blk {LEFT})", "(: noop)"),
        ("(: update color red)", RED),
    ],
)
def test_spellings_of_one_program_have_one_essence(one, other):
    assert VOXELS.essence(read(one)) == VOXELS.essence(read(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"(:isolate {PILE})", PILE),
        (f"(:blk (:s {LEFT} {RED}))", f"(:s {LEFT} {RED})"),
        (f"(:s {MOVE} (:blk (: noop)) {MOVE})", f"(:s {MOVE} {MOVE})"),
        (f"(:s {MOVE} {LEFT} {RIGHT} {MOVE})", f"(:s {MOVE} {MOVE})"),
        (MOVE, LEFT),
    ],
)
def test_the_probes_tell_apart_what_an_empty_world_cannot(one, other):
    assert VOXELS.essence(read(one)) != VOXELS.essence(read(other))
    assert any(changes(world, one) != changes(world, other) for world in VOXELS.probes(LIMITS))


def test_colours_are_kept_as_typed_and_compared_by_rgb():
    world = world_with([[0, 0, 0, "red"], [0, 1, 0, "#ff0000"], [0, 2, 0, "rebeccapurple"]])
    assert changes(world, "(: select (color red))").to_json()["selected"] == [[0, 0, 0], [0, 1, 0]]
    assert changes(world, "(: select (color #663399))").to_json()["selected"] == [[0, 2, 0]]
    assert changes(world, "(: update color (or aqua cyan))").to_json()["filled"] == [[0, 0, 0, "aqua"]]
    assert changes(world, "(: update color (or cyan aqua))").to_json()["filled"] == [[0, 0, 0, "cyan"]]


def test_a_long_loop_that_comes_to_rest_ends_early():
    resting = f"(:loop (number 1000000000) (:s {RED} (: select (and (call adj left) (not (col (number 100)))))))"
    assert changes(world_with(), resting, steps=10_000).edits == 100
