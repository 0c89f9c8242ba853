import pytest

from grammar.engine.entries import RuleChanged
from grammar.engine.errors import Refusal


def patterns(proposals):
    return [proposal.text for proposal in proposals]


def test_a_phrase_generalises_over_values_and_over_actions(ada, ben):
    lesson = "add red top times 3", "repeat 3 [add red top]"
    assert {"add C D times N", "A times N"} <= set(patterns(ada.proposals(*lesson)))
    ada.teaches(*lesson)
    assert ben.means("add blue left times 5") == ben.means("repeat 5 add blue left")
    assert ben.means("select left times 2") == ben.means("select left; select left")


def test_a_number_that_the_body_does_not_hold_stays_a_word(ada):
    ada.teaches("left 3", "repeat 3 [select left]")
    (proposal,) = ada.proposals("left 13", "left 10", "left 3")
    assert (proposal.text, proposal.example) == ("D 13", "back 13")
    assert ada.language.domain.essence(proposal.example_formula) is ada.asks("back 13").readings[0].essence


def test_a_repeated_value_is_proposed_both_ways_round_with_examples_that_tell_them_apart(ada):
    body = "repeat 2 [select has row 2; add red]"
    both = [each for each in ada.proposals("add red to row 2 times 2", body) if each.text == "add C to row N times N"]
    assert len({each.example_formula for each in both}) == len({each.key for each in both}) == 2


def test_values_that_the_body_uses_once_are_tied(ada):
    ada.teaches("square 3 by 3", "repeat 3 [add red top]")
    assert ada.means("square 4 by 4")
    assert not ada.means("square 4 by 5")


def test_no_rule_keeps_the_colour_of_an_action_that_it_abstracts(ada):
    assert patterns(ada.proposals("add red left and here", "add red left", "add red")) == [
        "add C D and here",
    ]


def test_a_colour_is_found_inside_the_phrases_of_the_body(ada):
    ada.teaches("brick", "add red; add red left")
    ada.teaches("red wall", "brick", "add red top")
    assert ada.means("blue wall") == ada.means("add blue; add blue left; add blue top")


def test_a_rule_may_have_six_slots(ada):
    ada.teaches("red left 2 blue top 3", "repeat 2 add red left", "repeat 3 add blue top")
    assert ada.means("green back 1 pink bot 4") == ada.means("add green back; repeat 4 add pink bot")


def test_a_step_keeps_its_scope(ada):
    ada.teaches("leg", "add brown; select top")
    block = next(each for each in ada.asks("leg").candidates if each.scope == "block")
    steps = [ada.steps("leg")[0]._replace(formula=str(block.formula)), *ada.steps("add red left")]
    ada.language.teach(ada.speaker, "stool", steps)
    assert ada.means("stool") == ada.means("add brown; add red left")


def test_a_meaning_is_fixed_when_taught_so_it_never_recurses(ada):
    ada.teaches("grow", "add red top")
    ada.teaches("grow", "grow", "grow")
    assert ada.means("grow") == ada.means("repeat 2 add red top")


@pytest.mark.parametrize(("phrase", "reuse"), [("红塔3", "红塔5"), ("шпиль 3", "ШПИЛЬ 5"), ("ટાવર 3", "ટાવર ૫")])
def test_phrases_in_any_script(ada, phrase, reuse):
    ada.teaches(phrase, "repeat 3 add red top")
    assert ada.means(reuse) == ada.means("repeat 5 add red top")


def test_one_pattern_and_meaning_is_one_rule_and_another_meaning_is_another(ada, ben):
    first = ada.teaches("up 2", "repeat 2 [select top]")
    assert ben.teaches("up 5", "repeat 5 [select top of this]") == first
    assert ben.teaches("up 5", "repeat 5 [move top]") != first


def test_a_private_rule_is_not_given_away_by_teaching_its_twin(ada, ben):
    (secret,) = ada.teaches("up", "select top")
    ada.applies(RuleChanged(secret, "private"))
    assert not ben.means("up")
    assert ben.teaches("up", "select top") != (secret,)


def test_teaching_a_blocked_rule_again_does_not_bring_it_back(ada, ben):
    (rule,) = ada.teaches("up", "select top")
    ada.applies(RuleChanged(rule, "blocked"))
    ben.teaches("up", "select top")
    assert not ben.means("up")


@pytest.mark.parametrize(
    ("phrase", "code"), [(" ", "empty_phrase"), ("Add Red", "core_phrase"), ("la " * 31, "phrase_too_long")]
)
def test_some_phrases_cannot_be_defined(ada, phrase, code):
    with pytest.raises(Refusal) as refused:
        ada.teaches(phrase, "add blue")
    assert refused.value.code == code
