import gzip
import json
from random import Random

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.formulas import read, write
from grammar.engine.limits import Limits
from grammar.engine.tokens import words_of
from tests.support.programs import random_action
from worlds.voxels.domain import VOXELS


def readings(talker, words):
    return [reading.formula for reading in talker.language.parser(talker.speaker, words).readings()]


def test_every_core_utterance_of_the_study_is_read_as_it_was(ada, study_data):
    with gzip.open(study_data / "data/voxels/core_parse_cases.jsonl.gz") as lines:
        cases = [json.loads(line) for line in lines]
    assert len(cases) == 2_320
    for case in cases:
        assert set(map(read, case["formulas"])) & set(readings(ada, case["utterance"])), case["utterance"]


@pytest.mark.parametrize(
    ("words", "formula"),
    [
        ("add red; repeat three add blue top", "(:s (: add red here) (:loop (number 3) (: add blue top)))"),
        ("repeat 2 add red; remove", "(:s (:loop (number 2) (: add red here)) (: remove))"),
        ("if none noop", "(:if nothing (: noop))"),
        ("while selected select", "(:while this (: select))"),
        ("foreach move left", "(:foreach this (: move left))"),
        ("foreach all remove", "(:foreach * (: remove))"),
        ("return {select previous}", "(:blkr (: select prev))"),
        ("isolate {add #ff8800 bot}", "(:isolate (:blk (: add #ff8800 bot)))"),
        ("remove has color red or yellow", "(: remove (color (or red yellow)))"),
        ("select left and not has color red", "(: select (and (call adj left) (not (color red))))"),
        ("select top or bot and origin", "(: select (and (or (call adj top) (call adj bot)) (call origin)))"),
        ("update row row of this + 1", "(: update row (+ ((reverse row) this) (number 1)))"),
        ("update height -3", "(: update height (number -3))"),
        ("select argmax col all", "(: select (argmax col *))"),
        ("select very back of front of all", "(: select (call veryx back (call adj front *)))"),
    ],
)
def test_the_core_language(ada, words, formula):
    assert readings(ada, words)[0] is read(formula)


def test_an_ambiguous_text_has_every_reading_with_the_shortest_operand_first(ada):
    assert list(map(write, readings(ada, "select not origin or all"))) == [
        "(: select (or (not (call origin)) *))",
        "(: select (not (or (call origin) *)))",
    ]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Left3", ("left", "3")),
        ("4x6", ("4", "x", "6")),
        ("pos(0,0)", ("pos", "(", "0", ",", "0", ")")),
        ("\ufeff ＡＤＤ\u00a0red\r\n", ("add", "red")),  # noqa: RUF001
        ("STRASSE straße", ("strasse", "strasse")),
        ("cafe\u0301", ("café",)),
        ("红塔3", ("红", "塔", "3")),
    ],
)
def test_tokens(typed, words):
    assert words_of(typed) == words


def test_case_and_spacing_change_nothing(ada):
    random = Random(2)
    for _ in range(200):
        words = VOXELS.describe(random_action(random, 2))
        messy = "".join(
            random.choice([word, word.upper()]) + random.choice([" ", "  ", "\t"]) for word in words.split()
        )
        assert readings(ada, messy) == readings(ada, words), messy


def test_any_jumble_gets_an_answer_or_a_refusal_and_changes_nothing(ada):
    ada.teaches("add red top times 3", "repeat 3 [add red top]")
    ada.teaches("left and top", "select left", "select top")
    random, outcomes = Random(3), set()
    vocabulary = [
        "add",
        "red",
        "top",
        "times",
        "3",
        "and",
        ";",
        "[",
        "]",
        "{",
        "}",
        "select",
        "left",
        "not",
        "of",
        "has",
        "color",
        "repeat",
        "isolate",
        "-",
        "é",
        "塔",
        "\x00",
        "(",
        "$0",
        "A",
    ]
    for _ in range(600):
        text = " ".join(random.choices(vocabulary, k=random.randint(0, 6)))
        try:
            answer = ada.asks(text)
        except Refusal:
            continue
        outcomes.add((bool(answer.candidates), answer.guessed))
        assert len({candidate.changes for candidate in answer.candidates}) == len(answer.candidates)
        assert all(candidate.formula is read(write(candidate.formula)) for candidate in answer.candidates)
        ada.language.diagnose(ada.speaker, text)
        ada.language.complete(ada.speaker, text)
    assert outcomes == {(True, False), (True, True), (False, True)}
    assert ada.world.to_json()["cells"] == []


def test_the_work_of_parsing_a_chain_grows_with_its_length(ada):
    ada.teaches("up 3", "repeat 3 [select top]")
    ada.teaches("up 3", "repeat 3 [move top]")

    def work(links):
        parser = ada.language.parser(ada.speaker, ";".join(["up 2"] * links))
        assert parser.readings()
        return parser.budget.steps - parser.budget.left

    assert work(160) < 2.5 * work(80)


@pytest.mark.parametrize(
    ("words", "code"),
    [("x" * (Limits().utterance_characters + 1), "utterance_too_long"), ("[" * 500 + "]" * 500, "too_deep")],
    ids=["long", "deep"],
)
def test_limits(ada, words, code):
    with pytest.raises(Refusal) as refused:
        ada.asks(words)
    assert refused.value.code == code
