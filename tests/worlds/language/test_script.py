from itertools import pairwise

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from tests.support.programs import LIMITS, world_with
from worlds.language.script import Script, decoded
from worlds.voxels.domain import VOXELS

SCRIPT = """\
# A comment := not a definition
ada's "red" tower 3 := repeat 3 [add red top]

ada's "blue" tower 2
(: select (call adj left))
#00ff80 dot := (: add #00ff80 here)
#123abc dot
"""
BUILT = {"cells": [[0, 0, 1, "blue"], [0, 0, 2, "blue"], [0, 1, 0, "#123abc"]], "selected": [[0, 1, 0]]}


def built(script):
    world = world_with()
    Script(Language(VOXELS, LIMITS), Speaker(1), world).run(script)
    return world.to_json()


@pytest.mark.parametrize(
    "saved",
    [
        SCRIPT.encode(),
        SCRIPT.rstrip().encode(),
        SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.encode("utf-16"),
        SCRIPT.replace(" ", " \t\u00a0").replace("\n", "  \n\n\t").encode(),
        SCRIPT.replace(" := ", ":=").encode(),
        SCRIPT.upper().encode(),
        SCRIPT.replace('"blue"', "\u201cblue\u201d").replace("'", "\u2019", 1).encode(),
        SCRIPT.replace('"red"', "\u201cred\u201d").encode(),
    ],
    ids=range(10),
)
def test_a_script_builds_the_same_however_it_was_saved(saved):
    assert built(decoded(saved)) == BUILT


@pytest.mark.parametrize(
    ("number", "value"),
    [("twenty-five", 25), ("Forty\u2011Two - two", 40), ("twenty - five", 15), ("20-5", 15), ("twenty-ten", 10)],
)
def test_a_hyphen_in_a_number_is_no_minus_sign(number, value):
    assert len(built(f"repeat {number} add red top")["cells"]) == value


def test_a_definition_leaves_the_world_as_it_was():
    assert built("step := select left; add red") == world_with().to_json()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("add red to the moon quickly please", "was not understood. These are new: to, the, moon"),
        ("add red # a first block", "A comment needs a line of its own"),
        ("add yelow", "Did you mean “add yellow”"),
        ("paint := add yelow", "was not understood"),
        ("add red := add blue", "core language"),
        (":= add red", "phrase that you want to define"),
        ("paint :=", "means after the `:=`"),
        ("(: add red here", "never closed"),
        ("(: fly)", "Expected an action"),
        ("while this [add red]", "never ends"),
        ("add red;" * 200, "1,000"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_names_its_line_and_its_cause(line, cause):
    with pytest.raises(Refusal, match=f"^line 3: .*{cause}"):
        built(f"add red\r\n\r\n{line}\r\nadd blue")


def test_a_script_in_another_encoding_is_refused():
    with pytest.raises(Refusal, match=r"line 2: .*UTF-8"):
        decoded("add red\ncafé := add brown".encode("latin-1"))


def test_definitions_that_each_double_the_last_meet_the_limit():
    names = [f"step{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    doubling = [f"{name} := {last}; {last}" for last, name in pairwise(names)]
    with pytest.raises(Refusal, match="200,000"):
        built("\n".join([f"{names[0]} := add red; remove", *doubling]))


def test_lessons_are_read_one_at_a_time_and_teach_nothing():
    language, ada = Language(VOXELS, LIMITS), Speaker(1)
    pending = Script(language, ada).lessons("dot := add red\nadd blue\ndots := dot; select left; dot")
    phrase, steps = next(pending)
    assert (phrase, steps) == ("dot", [("add red", "(: add red here)")])
    assert language.position == 0
    language.teach(ada, phrase, steps)
    assert [phrase for phrase, _ in pending] == ["dots"]
