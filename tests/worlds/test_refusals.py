import pytest

from tests.support.builders import Refused


@pytest.mark.parametrize(
    ("utterance", "cause"),
    [
        ("while this select this", "limit"),
        ("repeat 2000 repeat 2000 repeat 2000 add red top", "2,0"),
        ("[" * 496 + "add red" + "]" * 496, "limit"),
        ("[" * 500 + "add red" + "]" * 500, "1,000"),
    ],
    ids=["endless loop", "huge loop", "deep", "long"],
)
def test_a_command_past_a_limit_is_refused_and_changes_nothing(ada, utterance, cause):
    ada.does("add red")

    with pytest.raises(Refused, match=cause):
        ada.says(utterance)

    assert ada.does("add blue top")["version"] == 2
    assert ada.colours() == {"red": 1, "blue": 1}


def test_a_slow_command_holds_up_nobody_else(ada, ben):
    ben.does("add red")

    def overtaken():
        ada.sends("query", utterance="while this add red top")
        assert all(ben.says("add red top").understood for _ in range(3))
        try:
            reply, waited = ada.receives(seconds=0), False
        except TimeoutError:
            reply, waited = ada.receives(), True
        assert reply["code"] == "too_many_voxels"
        return waited

    # On a busy machine it may be this process that was held up, so there are several tries.
    assert any(overtaken() for _ in range(10))


def test_definitions_that_keep_doubling_are_refused_and_nothing_is_lost(ada):
    names = [f"grow {first}{second}" for first in "xz" for second in "bcdfghjklmnpqrs"]
    ada.teaches(names[0], "select left; select right")

    def double_each():
        for last, name in zip(names, names[1:], strict=False):  # noqa: RUF007
            ada.teaches(name, last, last)

    with pytest.raises(Refused, match="limit"):
        double_each()

    assert ada.asks("cancel")["stack"] == []


@pytest.mark.parametrize("phrase", ["", "  \n", "add red", "word " * 31], ids=["empty", "blank", "core", "long"])
def test_some_phrases_cannot_be_defined(ada, phrase):
    with pytest.raises(Refused) as raised:
        ada.asks("define", utterance=phrase)

    assert raised.value.code != "server_error"
    assert ada.does("add red")["stack"] == []


def test_malformed_messages_get_errors_and_the_socket_stays_open(ada):
    for frame, cause in [
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[1]", "object"),
        (b"\x00\xff", "binary"),
        ('{"id": 1}', "needs a type"),
        ('{"id": 1, "type": "dance"}', "dance"),
        ('{"id": 1, "type": ["query"]}', "type"),
        ('{"id": 1, "type": "\\ud800"}', "type"),
        ('{"id": {}, "type": "undo"}', "id"),
        ('{"id": "\\ud800", "type": "undo"}', "id"),
        ('{"id": 1, "type": "query"}', "utterance"),
        ('{"id": 1, "type": "query", "utterance": 7}', "utterance"),
        ('{"id": 1, "type": "query", "utterance": "add red", "count": 0}', "count"),
        ('{"id": 1, "type": "define", "utterance": "a\\u0000b"}', "NUL"),
        ('{"id": 1, "type": "define", "utterance": "a\\ud800b"}', "utterance"),
        ('{"id": 1, "type": "query", "utterance": "' + "a" * 3_000_000 + '"}', "1,000,000"),
    ]:
        ada.socket.send(frame)
        error = ada.receives()
        assert (error["type"], cause in error["message"]) == ("error", True), (frame[:60], error)
        assert error["id"] == (1 if str(frame).startswith('{"id": 1') and len(frame) < 100 else None)

    assert ada.does("add red")["version"] == 1
