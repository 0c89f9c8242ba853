"""Seeded random voxel programs and worlds, and a short way to run one on the other."""

from grammar.engine.errors import Refusal
from grammar.engine.formulas import read, sequence, term
from grammar.engine.limits import Budget, Limits
from worlds.voxels.cells import AXES, DIRECTIONS
from worlds.voxels.domain import VOXELS

COLOURS = ["red", "blue", "green"]
LIMITS = Limits()


def world_with(cells=(), selected=((0, 0, 0),), limits=LIMITS):
    return VOXELS.world_from_json({"cells": list(cells), "selected": list(selected)}, limits)


def changes(world, formula, steps=LIMITS.query_steps):
    return world.trial(Budget(steps)).run(read(formula) if isinstance(formula, str) else formula)


def outcome(trial, formula):
    """The changes, or the code of the refusal."""
    try:
        return trial.run(formula)
    except Refusal as refusal:
        return refusal.code


def random_world(random):
    def places(most):
        return sorted({tuple(random.randint(-1, 1) for _ in AXES) for _ in range(random.randint(0, most))})

    cells = [[*place, random.choice(COLOURS)] for place in places(random.choice([0, 4, 25]))]
    return world_with(cells, random.choice([[(0, 0, 0)], places(4), places(4)]))


def _pick(random, depth, leaves, branches):
    return random.choice(leaves + branches if depth > 0 else leaves)()


def _direction(random):
    # Mostly along one axis, so that steps often cancel, meet and cross.
    return random.choice([*DIRECTIONS, *["left", "right"] * 3])


def random_number(random, depth):
    def number():
        return random_number(random, depth - 1)

    return _pick(
        random,
        depth,
        [lambda: term("number", str(random.randint(-1, 3)))] * 6,
        [
            lambda: term(random.choice("+-"), number(), number()),
            lambda: term(term("reverse", random.choice([*AXES])), random_set(random, depth - 1)),
        ],
    )


def random_values(random, relation, depth):
    if depth > 0 and random.random() < 0.2:
        return term(random.choice(["and", "or"]), *[random_values(random, relation, depth - 1) for _ in range(2)])
    if relation != "color":
        return random_number(random, depth)
    if depth > 0 and random.random() < 0.3:
        return term(term("reverse", "color"), random_set(random, depth - 1))
    return random.choice(COLOURS)


def random_set(random, depth):
    def members():
        return random_set(random, depth - 1)

    relation = random.choice([*AXES, "color"])
    return _pick(
        random,
        depth,
        [
            lambda: random.choice(["this", "this", "this", "*", "prev", "prev", "nothing", term("call", "origin")]),
            lambda: term("call", random.choice(["adj", "adj", "veryx"]), _direction(random)),
        ],
        [
            lambda: term("call", random.choice(["adj", "veryx"]), _direction(random), members()),
            lambda: term(random.choice(["and", "or"]), members(), members()),
            lambda: term("not", members()),
            lambda: term(relation, random_values(random, relation, depth - 1)),
            lambda: term(random.choice(["argmax", "argmin"]), random.choice([*AXES]), members()),
        ],
    )


def random_action(random, depth):
    def action():
        return random_action(random, depth - 1)

    def members():
        return random_set(random, min(depth, 2))

    relation = random.choice([*AXES, "color"])
    return _pick(
        random,
        depth,
        [
            lambda: term(":", "add", random.choice(COLOURS), random.choice(["here", _direction(random)])),
            lambda: term(":", "select", term("call", "adj", _direction(random))),
            lambda: term(":", "move", _direction(random)),
            lambda: random.choice(
                [
                    term(":", "select", members()),
                    term(":", "select", term("or", "this", term("call", "adj", _direction(random)))),
                    term(":", "remove", members()),
                    term(":", random.choice(["remove", "select", "noop"])),
                    term(":", "update", relation, random_values(random, relation, 1)),
                ]
            ),
        ],
        [lambda: sequence([action() for _ in range(random.randint(2, 4))])] * 5
        + [lambda: term(random.choice([":blk", ":blk", ":blkr", ":isolate", ":isolate"]), action())] * 4
        + [lambda: term(":loop", random_number(random, 1), action())] * 2
        + [lambda: term(random.choice([":if", ":if", ":foreach", ":foreach", ":while"]), members(), action())] * 2,
    )
