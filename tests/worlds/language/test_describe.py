from random import Random

from grammar.engine.formulas import read
from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from tests.support.programs import LIMITS, random_action
from worlds.voxels.domain import VOXELS


def test_a_formula_is_said_as_a_builder_would_type_it():
    formula = read(
        "(:blk (:s (: select (and (call adj left) (not (color red)))) (:loop (number 3.0) (: add red top))))"
    )
    assert VOXELS.describe(formula) == "{select left and [not [has color red]]; repeat 3 [add red top]}"


def test_the_words_parse_back_to_the_same_formula_first():
    random, language = Random(5), Language(VOXELS, LIMITS)
    for _ in range(1_500):
        formula = random_action(random, 2)
        words = VOXELS.describe(formula)
        assert language.parser(Speaker(1), words).readings()[0].formula is formula, words
