"""Importing files, and counting a leaderboard the slow and obvious way."""

import csv
import json
from io import StringIO

from tests.support.servers import eventually


def at(builder, route=""):
    return f"/api/communities/{builder.community}/{route}"


def rows(builder, route, **parameters):
    return builder.get(at(builder, route), page_size=500, **parameters)["results"]


def csv_rows(builder, route, **parameters):
    response = builder.http.get(at(builder, route), params=parameters).raise_for_status()
    return list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"), newline="")))


def uploads(builder, kind, data):
    return builder.http.post(at(builder, "imports/"), data={"kind": kind}, files={"file": ("ours.json", data)})


def imports(builder, kind, data):
    """The import, once it has ended."""
    response = uploads(builder, kind, data)
    assert response.status_code == 201, response.text

    def ended():
        job = rows(builder, "imports/")[0]
        return job["status"] not in ("waiting", "running") and job

    return eventually(ended, seconds=150)


def log_line(user, command, *arguments, time="2017-02-03T12:00:00"):
    text = " ".join(json.dumps(argument, ensure_ascii=False) for argument in arguments)
    return json.dumps({"q": f"(:{command} {text})", "sessionId": user, "time": time}).encode() + b"\n"


def brute_force_authors(authors, citations):
    """From each rule's author and a (rule, user) pair for each citation: {author: (h-index, reach, citations)}."""

    def largest_h(counts):
        return max(h for h in range(len(counts) + 1) if sum(count >= h for count in counts) >= h)

    users = {rule: [] for rule in authors}
    for rule, user in citations:
        if user != authors[rule]:
            users[rule].append(user)
    board = {}
    for author in set(authors.values()):
        own = [users[rule] for rule in authors if authors[rule] == author]
        board[author] = (
            largest_h(list(map(len, own))),
            largest_h([len(set(each)) for each in own]),
            sum(map(len, own)),
        )
    return board


def figures_by_author(board):
    return {row["user"]: (row["h_index"], row["reach_index"], row["citations"]) for row in board}
