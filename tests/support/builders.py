"""People who use a real server over HTTP and a socket, so that tests read like conversations."""

import json
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import count
from uuid import uuid4

import pytest
from websockets.sync.client import connect

PASSWORD = "correct horse battery staple"


class Refused(Exception):  # noqa: N818
    def __init__(self, reply):
        super().__init__(reply["code"], reply["message"])
        self.code, self.message = reply["code"], reply["message"]


@contextmanager
def refused(code):
    with pytest.raises(Refused) as raised:
        yield raised
    assert raised.value.code == code, raised.value.message


def unique(name):
    return f"{name}-{uuid4().hex[:8]}"


class Person:
    """An account. `http` is signed in as it."""

    def __init__(self, server, name, token=None):
        self.server, self.name = server, name
        self.http = server.client()
        self.token = token or self.post("/api/accounts/", username=name, password=PASSWORD)["token"]
        self.http.headers["Authorization"] = f"Token {self.token}"

    def get(self, path, **parameters):
        return _json(self.http.get(path, params=parameters))

    def post(self, path, **body):
        return _json(self.http.post(path, json=body))

    def founds(self, world="voxels", starter=False):
        """A new community's slug."""
        return self.post("/api/communities/", slug=unique(world), name="Ours", world=world, starter=starter)["slug"]


def _json(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


class Connected(Person):
    """A person with a socket, which `connects` opens at the subclass's `socket_path`."""

    def __init__(self, server, name, token=None):
        super().__init__(server, name, token)
        self.news = []
        self._ids = count(1)
        self._connection = ExitStack()

    def connects(self):
        self._connection.close()
        opening = connect(
            f"ws://127.0.0.1:{self.server.port}{self.socket_path}",
            additional_headers={"Authorization": f"Token {self.token}"},
            max_size=None,
            max_queue=None,
            proxy=None,
            open_timeout=60,
        )
        self.socket = self._connection.enter_context(opening)
        self.state = self.receives()

    def leaves(self):
        self._connection.close()
        self.http.close()

    def receives(self, seconds=60):
        return json.loads(self.socket.recv(seconds))

    def reply(self):
        while "id" not in (message := self.receives()):
            self.news.append(message)
        if message["type"] == "error":
            raise Refused(message)
        return message

    def sends(self, kind, **fields):
        request_id = next(self._ids)
        self.socket.send(json.dumps({"id": request_id, "type": kind, **fields}))
        return request_id

    def asks(self, kind, **fields):
        """The reply. An error is raised as `Refused`."""
        request_id = self.sends(kind, **fields)
        reply = self.reply()
        assert reply["id"] == request_id
        return reply

    def hears(self, kind):
        """The next news of a kind."""
        while not (heard := [message for message in self.news if message["type"] == kind]):
            self.news.append(self.receives(seconds=30))
        self.news.remove(heard[0])
        return heard[0]


class Builder(Connected):
    """A person connected to a build: a new one, unless `build` is given."""

    def __init__(self, server, name, community, token=None, build=None):
        super().__init__(server, name, token)
        self.community = community
        self.build = build or self.post(f"/api/communities/{community}/builds/", name="My build")["id"]
        self.connects()

    @property
    def socket_path(self):
        return f"/ws/builds/{self.build}/"

    def says(self, utterance, **fields):
        return Answer(self, self.asks("query", utterance=utterance, **fields))

    def does(self, *utterances):
        """Accept each one's first candidate, and return the last reply."""
        return [self.says(utterance).accept() for utterance in utterances][-1]

    def teaches(self, phrase, *steps):
        """Define a phrase, which leaves its steps in the world, and return its rules."""
        self.asks("define", utterance=phrase)
        self.does(*steps)
        reply = self.asks("finish")
        while "rules" not in reply or reply.get("phrase", phrase) != phrase:  # A slow worker leaves it queued.
            reply = self.hears("taught")
        return reply["rules"]

    @property
    def world(self):
        return self.get(f"/api/builds/{self.build}/")

    def cells(self):
        return {tuple(cell[:3]): cell[3] for cell in self.world["cells"]}

    def colours(self):
        return Counter(self.cells().values())

    def rules(self, **filters):
        return self.get(f"/api/communities/{self.community}/rules/", **filters)["results"]

    def citations(self):
        return sum(rule["citations"] for rule in self.rules(author=self.name))


class Answer:
    def __init__(self, builder, reply):
        self.builder, self.reply = builder, reply
        self.candidates = reply["candidates"]
        self.formulas = [candidate["formula"] for candidate in self.candidates]
        self.understood = any(candidate["guess"] is None for candidate in self.candidates)

    def accept(self, index=0, **wanted):
        """The candidate at `index` among those with the wanted fields, such as `scope="block"`."""
        matching = [c for c in self.candidates if wanted.items() <= c.items()]
        assert matching, self.reply
        return self.builder.asks("accept", preview=matching[index]["preview"])
