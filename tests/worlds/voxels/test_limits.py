"""What the interpreter refuses, and what it costs, counted in steps."""

from contextlib import suppress
from random import Random

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.formulas import read, term
from grammar.engine.limits import Budget, Limits
from tests.support.programs import LIMITS, changes, random_action, world_with
from worlds.voxels.domain import VOXELS

RED, PILE = "(: add red here)", "(: add red top)"
SIDES = ("left", "back", "top")


def repeat(turns, *steps):
    return f"(:loop (number {turns}) (:s {' '.join(steps)}))"


def block(*steps):
    return f"(:blk (:s {' '.join(steps)}))"


def go(direction):
    return f"(: select (call adj {direction}))"


def grow(direction):
    return f"(: select (or this (call adj {direction})))"


def grown(turns, directions=SIDES):
    return " ".join(repeat(turns, grow(direction)) for direction in directions)


def cost(world, *formulas):
    budget = Budget(LIMITS.query_steps)
    trial = world.trial(budget)
    for formula in formulas:
        trial.run(read(formula))
    return budget.steps - budget.left


@pytest.mark.parametrize(
    ("formula", "code", "named"),
    [
        (repeat(2000, repeat(2000, repeat(2000, PILE))), "out_of_bounds", "2,047"),
        (repeat(2048, PILE), "out_of_bounds", "2,047"),
        (repeat(2049, go("right")), "out_of_bounds", "-2,048"),
        (repeat(10**15, repeat(10**15, go("top"))), "out_of_bounds", "2,047"),
        (f"(:s {RED} {repeat(4096, '(: move back)')})", "out_of_bounds", "2,047"),
        (f"(: update height (number {0x9E3779B97F4B}))", "out_of_bounds", "2,047"),
        (f"(:while (height (number 0)) (:s {go('left')} {RED}))", "out_of_bounds", "2,047"),
        (f"(:while this {RED})", "too_much_work", "never ends"),
        (f"(:s {grown(63)} {RED})", "too_many_voxels", "250,000"),
        (f"(:s {grown(999)})", "too_many_voxels", "250,000"),
        (repeat(600, block(repeat(600, RED, go("left"))), go("back")), "too_many_voxels", "250,000"),
        (repeat("9" * 5000, RED), "number_too_large", "1,000,000,000,000,000"),
        ("(:blk " * 200 + RED + ")" * 200, "too_deep", "200"),
    ],
    ids=lambda value: value[:40],
)
def test_each_limit_is_named(formula, code, named):
    with pytest.raises(Refusal, match=named) as refused:
        changes(world_with(), formula)
    assert refused.value.code == code


def test_the_edge_of_the_world_can_be_reached():
    made = changes(world_with(), f"(:s {repeat(2048, go('front'))} {repeat(2047, go('left'))} {RED})")
    assert made.to_json()["filled"] == [[-2048, 2047, 0, "red"]]


def test_a_full_build_can_still_be_rearranged():
    world = world_with([[0, 0, 0, "red"], [0, 1, 0, "red"]], limits=Limits(voxels=2))
    assert changes(world, "(: move top)").edits == 2
    with pytest.raises(Refusal, match="limit for one build is 2"):
        changes(world, PILE)


def test_a_loop_that_goes_round_in_circles_runs_out_of_steps():
    bounce = f"(:while this (:s {go('left')} (:if (and this (col (number 2))) (: select (call origin)))))"
    with pytest.raises(Refusal, match="50,000 steps"):
        changes(world_with(), bounce, steps=50_000)


def test_a_formula_that_doubles_thirty_times_is_refused_unwritten():
    formula = read(PILE)
    for _ in range(30):
        formula = term(":blkr", term(":s", formula, formula))
    assert VOXELS.essence(formula) == VOXELS.essence(read(repeat(2**30, PILE)))
    with pytest.raises(Refusal, match="200,000"):
        changes(world_with(), formula)


@pytest.mark.parametrize("wrapper", ["(:if this ", "(:foreach this ", "(:isolate ", "(:blk ", "(:loop (number 1) "])
def test_the_deepest_formula_allowed_runs_and_is_described(wrapper):
    formula = read(wrapper * 199 + PILE + ")" * 199)
    assert changes(world_with(), formula).edits == 1
    assert "add red top" in VOXELS.describe(formula)


@pytest.mark.parametrize(
    "formula",
    [
        "this",
        "(: add reddish here)",
        "(: add red sideways)",
        "(: add red)",
        "(: move (number 1))",
        "(:loop red (: noop))",
        "(:loop (number nan) (: noop))",
        "(:loop (number) (: noop))",
        "(: select (argmax color *))",
        "(: select (size (number 1)))",
        "(: update color (number 1))",
        "(: update row (+ red blue))",
        "(: update row (or (number 1) (number 2)))",
        "((:s (: noop) (: noop)) this)",
    ],
)
def test_nonsense_is_refused(formula):
    hash(VOXELS.essence(read(formula)))
    with pytest.raises(Refusal):
        changes(world_with(), formula)


def test_mangled_formulas_raise_nothing_but_refusals():
    random, refused = Random(3), 0

    def parts_of(formula):
        yield formula
        for part in () if isinstance(formula, str) else formula.parts:
            yield from parts_of(part)

    def mangled(formula, spares):
        if random.random() < 0.08:
            return random.choice(spares)
        if isinstance(formula, str):
            return formula
        return term(*[mangled(part, spares) for part in formula.parts if random.random() > 0.03] or spares[:1])

    for _ in range(3_000):
        formula = random_action(random, 2)
        formula = mangled(formula, list(parts_of(formula)))
        hash(VOXELS.essence(formula))
        with suppress(Refusal):
            VOXELS.describe(formula)
        try:
            VOXELS.probes(LIMITS)[2].trial(Budget(5_000)).run(formula)
        except Refusal:
            refused += 1
    assert 500 < refused < 2_900


@pytest.mark.parametrize(
    "cube",
    [
        repeat(40, block(repeat(40, block(repeat(40, RED, go("top"))), go("left"))), go("back")),
        repeat(
            40,
            block(repeat(40, repeat(40, f"(:isolate {PILE})", go("top")), repeat(40, go("bot")), go("left"))),
            go("back"),
        ),
        f"(:s {grown(39)} {RED})",
        f"(:s {grown(39, SIDES[:2])} (:foreach this {repeat(40, PILE)}))",
        f"(:s {' '.join(repeat(39, grow(side), RED) for side in SIDES)})",
        f"(:s {RED} {' '.join(repeat(39, '(: select *)', f'(: add red {side})') for side in SIDES)})",
    ],
    ids=["blocks", "isolated", "grown", "foreach", "grown and filled", "select all"],
)
def test_a_cube_of_forty_in_three_scopes_leaves_half_the_budget(cube):
    assert changes(world_with(), cube).edits == 40**3
    assert cost(world_with(), cube, f"(:blk {cube})", f"(:isolate {cube})") < LIMITS.query_steps / 2


def test_a_preview_costs_the_same_in_a_world_of_any_size():
    def floor(side):
        return world_with([[row, col, 0, "gray"] for row in range(side) for col in range(side)])

    leg = f"(:s {repeat(3, PILE)} (: move bot) {go('left')} (: remove (and this (color gray))))"
    scopes = leg, f"(:blk {leg})", f"(:isolate {leg})"
    assert cost(floor(3), *scopes) == cost(floor(100), *scopes)


@pytest.mark.parametrize(
    "program",
    [
        lambda size: repeat(size, PILE),
        lambda size: repeat(size, PILE, "(: add blue top)"),
        lambda size: f"(:s {grown(size, ['left'])} {RED} (:foreach this (: move top)))",
    ],
)
def test_cost_grows_in_step_with_the_job(program):
    assert cost(world_with(), program(1000)) < 11 * cost(world_with(), program(100))


def test_scopes_share_one_run_when_the_world_is_not_in_the_way():
    world = world_with([[5, 5, 5, "blue"]])
    steps = f"(:s {repeat(50, PILE)} {go('left')})"
    assert cost(world, steps, f"(:blk {steps})", f"(:isolate {steps})") == cost(world, steps)
