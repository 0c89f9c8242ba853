"""The starter phrasebook, with other values than it was taught with, and the example scripts."""

from itertools import product
from pathlib import Path

import pytest

from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from tests.support.programs import LIMITS, world_with
from worlds.language.script import Script
from worlds.voxels.domain import VOXELS

EXAMPLES = Path(__file__).parents[3] / "examples"
NEWCOMER = Speaker(1)


def taught(*scripts):
    language = Language(VOXELS, LIMITS)
    for script in scripts:
        Script(language, Speaker(0)).run(script)
    return language


@pytest.fixture(scope="module")
def language():
    return taught(VOXELS.starter())


def first(language, utterance, world=None):
    candidate = language.ask(NEWCOMER, utterance, world or world_with()).candidates[0]
    assert candidate.guess is None, utterance
    return candidate.changes


def box(wide, deep, high):
    return set(product(range(deep), range(0, -wide, -1), range(high)))


def places(changes):
    return {tuple(voxel[:3]) for voxel in changes.to_json()["filled"]}


@pytest.mark.parametrize(
    ("wordings", "core"),
    [
        ("up | top | go up | select up | go top", "select top"),
        ("down | bot | go down | select down | select bottom", "select bot"),
        ("forward | front | go forward | go front", "select front"),
        ("right 7 | go right 7 | select right 7 | right 7 times | right seven", "repeat 7 select right"),
        ("up 2 | go up 2 | select up 2 | up twice | top 2", "repeat 2 select top"),
        ("down 6 | go down 6 | select down 6", "repeat 6 select bot"),
        ("forward 2 | go forward 2", "repeat 2 select front"),
        ("go front and left | front; left", "select front; select left"),
        ("go up and back | go back and up", "select top; select back"),
        ("go down and right | go right and down", "select bot; select right"),
        ("go to the left", "select very left of all"),
        ("go to the bottom", "select very bot of all"),
        ("go home | go to origin", "select origin"),
        ("select red", "select has color red"),
        ("select everything", "select all"),
        ("extend back 2 | extend back twice", "repeat 2 [select this or back]"),
        ("extend up 2 | extend up; extend up", "repeat 2 [select this or top]"),
        ("extend down 2", "repeat 2 [select this or bot]"),
        ("extend down", "select this or bot"),
        ("add teal up | add teal on top", "add teal top"),
        ("add teal down", "add teal bot"),
        ("add teal to the right", "add teal right"),
        ("add teal here | add a teal block", "add teal"),
        ("move back 2 | move back 2 times", "repeat 2 move back"),
        ("move up 2 | move up twice", "repeat 2 move top"),
        ("move down 2 | move down twice", "repeat 2 move bot"),
        ("move forward 2", "repeat 2 move front"),
        ("move forward", "move front"),
        ("paint teal", "{select this and has color blue or pink; add teal}"),
        ("paint everything teal", "{select not [this and not has color blue or pink]; add teal}"),
        ("replace blue with teal", "{select has color blue; add teal}"),
        ("remove green | delete green", "remove has color green"),
        ("delete | delete this", "remove"),
        ("remove everything | delete all", "remove all"),
        ("clear", "remove all; select origin"),
        ("add teal left 7 times | add teal left 7 | add 7 teal left", "repeat 7 add teal left"),
        ("add teal up 2 | add 2 teal up | add teal top twice", "repeat 2 add teal top"),
        ("add teal down 3 | add 3 teal down", "repeat 3 add teal bot"),
        ("[add teal; up 2] 3 times", "repeat 3 [add teal; repeat 2 select top]"),
    ],
)
def test_a_phrase_means_what_a_newcomer_would_expect(language, wordings, core):
    cluttered = VOXELS.probes(LIMITS)[2]
    for wording in wordings.split(" | "):
        assert first(language, wording, cluttered) == first(language, core, cluttered), wording


@pytest.mark.parametrize(
    ("wordings", "cells"),
    [
        ("[add] teal line 7 | add teal line length 7 | add a teal line of length 7", box(7, 1, 1)),
        ("[add] teal line 7 back | [add] teal line back 7 | add a teal line of 7 to the back", box(1, 7, 1)),
        ("[add] teal tower 7 | [add] teal tower height 7 | add a teal tower of height 7", box(1, 1, 7)),
        ("[add] teal column 1", box(1, 1, 1)),
        ("[add] teal wall 2 by 7 | [add] teal wall 2x7 | add a teal wall 2 wide and 7 high", box(2, 1, 7)),
        ("teal wall 2 by 7 back", box(1, 2, 7)),
        ("[add] teal plate 2 by 7 | [add] teal plate 2x7 | add a teal plate 2 wide and 7 deep", box(2, 7, 1)),
        ("[add] teal floor 2 by 7 | teal floor 2 x 7", box(2, 7, 1)),
        ("[add] teal square 3", box(3, 3, 1)),
        ("[add] teal box 2 by 7 by 5 | [add] teal box 2x7x5", box(2, 7, 5)),
        ("[add] teal cube 2 | [add] teal cube size 2 | add a teal cube of size 2", box(2, 2, 2)),
        ("teal cube 40", box(40, 40, 40)),
        ("hollow teal cube 3", box(3, 3, 3) - {(1, -1, 1)}),
        ("[add] hollow teal box 3 by 3 by 4", box(3, 3, 4) - {(1, -1, 1), (1, -1, 2)}),
        ("hollow teal box 4 by 3 by 3", box(4, 3, 3) - {(1, -1, 1), (1, -2, 1)}),
        ("[add] teal stairs 2", {(0, 0, 0), (0, -1, 0), (0, -1, 1)}),
        ("[add] teal stairs 2 back | add a teal staircase of 2 to the back", {(0, 0, 0), (1, 0, 0), (1, 0, 1)}),
        ("[add] teal pyramid 2 | add a teal pyramid of height 2", {(0, 0, 1), *product([-1, 0, 1], [-1, 0, 1], [0])}),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_shape_has_the_size_and_colour_asked_for_and_leaves_the_cursor(language, wordings, cells):
    expected = {"filled": sorted([*cell, "teal"] for cell in cells), "cleared": [], "selected": [[0, 0, 0]]}
    for wording in wordings.split(" | "):
        for said in {wording.replace("[add]", "add"), wording.replace("[add]", "")}:
            assert first(language, said).to_json() == expected, said


def test_only_the_phrases_meant_to_take_any_action_or_set_do(language):
    general = {rule.text for rule in language.grammar.taught.values() if {"A", "S"} & set(rule.pattern)}
    assert general == {"A here", "A N times", "A twice", "delete S"}


def test_the_phrasebook_can_be_taught_where_worlds_are_smaller_than_its_examples(language):
    cramped = Language(VOXELS, Limits(voxels=5, coordinate=2))
    Script(cramped, Speaker(0)).run(VOXELS.starter())
    assert cramped.position == language.position


def test_the_palm_tree_is_taught_from_the_core_language():
    language = taught((EXAMPLES / "palm_tree.nat").read_text())
    trunk, leaves = {(0, 0, 1), (0, 0, 2), (0, 0, 3)}, {(0, 1, 3), (0, -1, 3), (1, 0, 3), (-1, 0, 3)}
    assert places(first(language, "add palm tree")) == trunk | leaves


@pytest.mark.parametrize("spacing", [5, 2, 8])
def test_the_street_takes_any_spacing(spacing):
    language = taught(VOXELS.starter(), (EXAMPLES / "street.nat").read_text())
    street = places(first(language, f"street with palm trees {spacing} spaces apart"))
    assert {-col for _, col, height in street if height == 0} == {0, spacing, 2 * spacing}
    assert {-col for _, col, height in street if height == -1} == set(range(2 * spacing + 1))


@pytest.mark.parametrize("spacing", [5, 1, 8])
def test_the_chairs_take_any_spacing(spacing):
    language = taught(VOXELS.starter(), (EXAMPLES / "chairs.nat").read_text())
    chairs = places(first(language, f"add two chairs {spacing} spaces apart"))
    assert {-col for _, col, _ in chairs} == {*range(4), *range(4 + spacing, 8 + spacing)}
    assert sum(height == 0 for *_, height in chairs) == 8
