import pytest

from grammar.engine.errors import Refusal
from grammar.engine.induction import Step
from grammar.engine.limits import Limits
from worlds.language.dialogue import Dialogue

RED, LEFT = "(: add red here)", "(: select (call adj left))"


def test_a_finished_definition_is_one_step_of_the_one_around_it():
    dialogue = Dialogue(Limits())
    dialogue.define("row")
    dialogue.define("dot")
    dialogue.accept("add red", RED)
    dialogue.accept("select left", LEFT)
    dialogue.finish()
    dialogue.accept("add red", RED)

    assert dialogue.body(str) == [Step("dot", f"(:s {RED} {LEFT})"), Step("add red", RED)]


def test_undo_stops_at_the_start_of_a_definition():
    dialogue = Dialogue(Limits())
    dialogue.accept("add red", RED)
    dialogue.define("dot")

    with pytest.raises(Refusal, match="in this definition"):
        dialogue.undo()
    dialogue.cancel()
    assert dialogue.undo().acts == (RED,)


@pytest.mark.parametrize(
    ("one_more", "code"),
    [
        (lambda dialogue: dialogue.accept("add red", RED), "too_many_steps"),
        (lambda dialogue: dialogue.define("inner"), "too_many_steps"),
        (lambda dialogue: dialogue.body(str), "formula_too_large"),
    ],
)
def test_a_refusal_leaves_the_definition_as_it_was(one_more, code):
    dialogue = Dialogue(Limits(definition_steps=2, formula_nodes=2))
    dialogue.define("pair")
    dialogue.accept("add red", RED)
    dialogue.accept("select left", LEFT)

    with pytest.raises(Refusal) as raised:
        one_more(dialogue)

    assert raised.value.code == code
    assert (dialogue.stack, dialogue.innermost().acts) == (["pair"], (RED, LEFT))


def test_definitions_nest_only_so_deep():
    dialogue = Dialogue(Limits(definition_depth=1))
    dialogue.define("outer")

    with pytest.raises(Refusal, match="1 deep"):
        dialogue.define("inner")


def test_only_steps_that_exist_can_begin_a_definition():
    dialogue = Dialogue(Limits())
    dialogue.accept("add red", RED)

    with pytest.raises(Refusal, match="there are 1"):
        dialogue.define("pair", steps=2)
