"""Every socket and each of its requests, tried by everyone."""

import json
from contextlib import ExitStack, closing

import pytest
from channels.security.websocket import WebsocketDenier
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from naturalize.urls import socket_patterns
from tests.support.community import ACCESS_LOST, edit_database
from tests.support.routes import MESSAGES, PEOPLE, SOCKETS
from tests.support.scene import Scene


@pytest.fixture(scope="module")
def scene(clocked_server):
    with closing(Scene(clocked_server, public=False, text="dot")) as scene:
        yield scene


def opened(scene, path, name):
    headers = {} if name == "stranger" else {"Authorization": f"Token {getattr(scene, name).token}"}
    address = f"ws://127.0.0.1:{scene.server.port}{path.format(**scene.names)}"
    return connect(address, additional_headers=headers, proxy=None, open_timeout=60)


def reply(socket, kind, fields):
    socket.send(json.dumps({"id": 1, "type": kind, **fields}))
    while "id" not in (message := json.loads(socket.recv(60))):
        pass
    return message


def test_every_socket_and_request_is_stated(scene):
    for pattern in socket_patterns:
        consumer = pattern.callback.consumer_class
        if consumer is not WebsocketDenier:
            paths = [path for path in SOCKETS if pattern.resolve(path.format(**scene.names)[1:])]
            assert paths, f"Say in tests/support/routes.py who may open {pattern.pattern}."
            kinds = consumer.requests.json_schema()["discriminator"]["mapping"] if hasattr(consumer, "requests") else {}
            assert kinds.keys() == MESSAGES.get(paths[0], {}).keys()


@pytest.mark.parametrize("path", SOCKETS)
def test_a_socket_answers_just_those_whom_it_should(scene, path):
    for name in PEOPLE:
        if name not in SOCKETS[path].of(scene):
            with pytest.raises(InvalidStatus, match="403"):
                opened(scene, path, name)
            continue
        with opened(scene, path, name) as socket:
            for kind, fields in MESSAGES.get(path, {}).items():
                assert reply(socket, kind, fields).get("code") not in ("bad_message", "server_error")


BAN = "UPDATE grammar_membership SET banned = ? WHERE user_id = (SELECT id FROM accounts_user WHERE username = ?)"
SUSPEND = "UPDATE accounts_user SET is_active = NOT ? WHERE username = ?"


@pytest.mark.parametrize(
    ("path", "shutting_out"), [("/ws/builds/{build}/", BAN), *((path, SUSPEND) for path in MESSAGES)]
)
def test_no_request_is_answered_even_if_the_news_of_a_ban_is_lost(scene, path, shutting_out):
    with ExitStack() as stack:
        sockets = {kind: stack.enter_context(opened(scene, path, "author")) for kind in MESSAGES[path]}
        for socket in sockets.values():
            assert json.loads(socket.recv(60))["type"] == "state"
        edit_database(scene.server, shutting_out, True, scene.author.name)
        stack.callback(edit_database, scene.server, shutting_out, False, scene.author.name)
        for kind, socket in sockets.items():
            with pytest.raises(ConnectionClosed) as closed:
                reply(socket, kind, MESSAGES[path][kind])
            assert closed.value.rcvd.code == ACCESS_LOST
