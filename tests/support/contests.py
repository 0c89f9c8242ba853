"""Contests on a real server whose clock the test moves."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from websockets.sync.client import connect

from tests.support.builders import Builder, Person, unique
from tests.support.servers import Server, eventually

TOWER = [[0, 0, height, "red"] for height in range(3)]
BUILD_TOWER = "repeat 3 [add red; select top]"


class ClockedServer(Server):
    def __init__(self, folder):
        self.outbox = folder / "outbox"
        email = {"NATURALIZE_EMAIL_URL": f"filemail:///{self.outbox}", "NATURALIZE_URL": "https://example.org/"}
        super().__init__(
            folder, **email, DJANGO_SETTINGS_MODULE="tests.support.stopped_clock", NATURALIZE_SWEEP_SECONDS="2"
        )
        self.moves_to(datetime.now(UTC).replace(minute=0, second=0, microsecond=0))

    def moves_to(self, moment):
        self.now = moment
        written = self.folder / "clock.new"
        written.write_text(moment.isoformat())
        written.replace(self.folder / "clock")

    def passes(self, **time):
        self.moves_to(self.now + timedelta(**time))


def planned(format, opens=1, ends=2, closes=None, **fields):
    """A round, with its times in hours from the contest's making."""
    defaults = {"target": {"target": TOWER}, "themed": {"categories": ["house"]}, "language": {}}[format]
    hours = {"opens_at": opens, "ends_at": ends, "closes_at": closes or ends + 1}
    return {"name": format.title(), "format": format, **hours, **defaults, **fields}


def assert_refused(response, code, saying=""):
    assert response.is_client_error, response.text
    assert response.json()["code"] == code, response.text
    assert saying in response.json()["message"]


class Venue:
    """A bare community and its owner, who organises. It disconnects everyone afterwards."""

    def __init__(self, server):
        self.server = server
        self._connected = []
        self.organiser = Person(server, unique("olga"))
        self.community = self.organiser.founds()

    def builder(self, name, token=None, build=None):
        self._connected.append(Builder(self.server, name if token else unique(name), self.community, token, build))
        return self._connected[-1]

    def plan(self, *rounds, **details):
        start = getattr(self.server, "now", None) or datetime.now(UTC)
        timed = [
            {k: (start + timedelta(hours=v)).isoformat() if k.endswith("_at") else v for k, v in round.items()}
            for round in rounds
        ]
        return {"name": "Our contest", "rounds": timed, **details}

    def holds(self, *rounds, **details):
        made = self.organiser.post(f"/api/communities/{self.community}/contests/", **self.plan(*rounds, **details))
        return Contest(self, made["id"])

    def close(self):
        for builder in self._connected:
            builder.leaves()
        self.organiser.http.close()


class Contest:
    def __init__(self, venue, id):
        self.venue, self.organiser, self.id = venue, venue.organiser, id
        self.path = f"/api/contests/{id}/"

    def admits(self, *names):
        people = [self.venue.builder(name) for name in names]
        for person in people:
            person.entrant = person.post(f"{self.path}entrants/")["id"]
        return people

    def entry(self, person, round=1, category=""):
        """The person, connected to the build of their entry."""
        entry = person.post(f"{self.path}rounds/{round}/entries/", category=category)
        builder = self.venue.builder(person.name, person.token, entry["build"])
        builder.entry, builder.path = entry["id"], f"/api/entries/{entry['id']}/"
        return builder

    def entered(self, person, *commands, **where):
        builder = self.entry(person, **where)
        builder.does(*commands)
        builder.verdict = hands_in(builder)
        return builder

    def phase(self, round=1):
        return self.organiser.get(self.path)["rounds"][round - 1]["phase"]

    def standings(self, round=1, *figures):
        rows = self.organiser.get(f"{self.path}rounds/{round}/standings/")["results"]
        return [(row["rank"], row["user"], *(row[figure] for figure in figures)) for row in rows]

    def results(self, round=1, *figures):
        eventually(lambda: self.phase(round) == "closed")
        return self.standings(round, *figures)

    def disqualifies(self, person, reason="Shared an account"):
        self.organiser.post(f"{self.path}entrants/{person.entrant}/disqualify/", reason=reason)

    @contextmanager
    def watched(self, by=None, round=None):
        """Gives a function that waits for the next message of a type, as a person or else a visitor hears it.

        The socket tells of every round. Name one to pass over the standings of the others.
        """
        headers = {"Authorization": f"Token {by.token}"} if by else {}
        address = f"ws://127.0.0.1:{self.venue.server.port}/ws/contests/{self.id}/"
        with connect(address, additional_headers=headers, proxy=None) as socket:

            def hears(kind):
                while True:
                    message = json.loads(socket.recv(30))
                    if message["type"] == kind and (kind != "standings" or round in (None, message["round"])):
                        return message

            hears("state")
            yield hears


def hands_in(builder):
    """The submission, once it is judged."""
    builder.post(f"{builder.path}submissions/")
    return eventually(lambda: (latest := builder.get(builder.path)["latest"])["verdict"] != "pending" and latest)


def words(builder):
    return builder.get(f"{builder.path}progress/")["bill"]["words"]
