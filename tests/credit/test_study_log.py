"""The start of the study's log goes through the upload, and is checked against a replay that has no database."""

import gzip
from collections import Counter
from io import BufferedReader, BytesIO
from itertools import islice
from types import SimpleNamespace

import pytest

from grammar.engine.language import Language
from grammar.engine.limits import Limits
from tests.support.credit import at, brute_force_authors, csv_rows, figures_by_author, imports, rows
from worlds.language.logs import read_log
from worlds.language.replay import Accepted, Replay
from worlds.voxels.domain import VOXELS

LINES = 1_800


@pytest.fixture(scope="module")
def study(study_data):
    with gzip.open(study_data / "data/voxels/community.jsonl.gz") as file:
        log = b"".join(islice(file, LINES))
    commands = list(read_log(BufferedReader(BytesIO(log))))
    names = list(dict.fromkeys(command.user for command in commands))
    language = Language(VOXELS, Limits())
    replay = Replay(VOXELS, language, names.index)
    uses = []
    for command in commands:
        outcome = replay.play(command)
        if isinstance(outcome, Accepted) and outcome.reading:
            uses += [(rule, command.user, command.time) for rule in outcome.reading.rules]
    authors = {rule: names[rule.author] for rule in language.grammar.taught.values()}
    return SimpleNamespace(log=log, commands=commands, authors=authors, uses=uses)


def unmarked(board):
    return {name.partition("~")[0]: figures for name, figures in figures_by_author(board).items()}


@pytest.mark.parametrize("storage", ["embedded", "full stack"])
def test_an_imported_log_gives_the_figures_that_a_brute_force_count_does(storage, study, join, request):
    server = (
        request.getfixturevalue("server") if storage == "embedded" else request.getfixturevalue("full_stack").webs[0]
    )
    ada = join(server, "ada")

    job = imports(ada, "log", gzip.compress(study.log))

    assert (job["status"], job["done"], job["total"], job["rules"]) == ("done", LINES, LINES, len(study.authors))
    board = rows(ada, "leaderboard/")
    assert unmarked(board) == brute_force_authors(study.authors, [use[:2] for use in study.uses])
    assert board[0]["h_index"] > 1
    merits = [(row["h_index"], row["citations"]) for row in board]
    assert [row["rank"] for row in board] == [1 + sum(other > merit for other in merits) for merit in merits]
    assert csv_rows(ada, "leaderboard/csv/") == [{name: str(value) for name, value in row.items()} for row in board]

    middle = study.uses[len(study.uses) // 2][2]
    later = brute_force_authors(study.authors, [use[:2] for use in study.uses if use[2] >= middle])
    cited_later = unmarked(row for row in rows(ada, "leaderboard/", since=middle.isoformat()) if row["citations"])
    assert cited_later == {author: figures for author, figures in later.items() if figures[2]}

    cited = Counter(rule for rule, user, _ in study.uses if user != study.authors[rule])
    rules = rows(ada, "leaderboard/rules/")
    assert sorted((row["pattern"], row["citations"]) for row in rules) == sorted((r.text, n) for r, n in cited.items())
    for row in rules[0], rules[-1]:
        detail = ada.get(f"/api/rules/{row['id']}/")
        assert {name: detail[name] for name in row} == row
        assert sum(bar["citations"] for bar in ada.get(f"/api/rules/{row['id']}/use/")["bars"]) == row["citations"]
    assert rules[0]["id"] in [rule["id"] for rule in ada.rules(search=rules[0]["pattern"], sort="citations")]
    bins = ada.get(at(ada, "citations/"))["bins"]
    assert [each["rules"] for each in bins] == [
        sum(each["least"] <= cited[rule] <= each["most"] for rule in study.authors) for each in bins
    ]

    said = Counter(command.user for command in study.commands if command.kind == "query")
    usage = ada.get(at(ada, "usage/"))
    assert usage["total"]["utterances"] == sum(each["utterances"] for each in usage["stretches"]) == said.total()
    assert {row["user"].partition("~")[0]: row["utterances"] for row in rows(ada, "usage/people/")} == said
    wanted = ada.get(at(ada, "usage/undefined/"))["phrases"]
    assert wanted
    assert not any(ada.says(each["phrase"], draft=True).understood for each in wanted)
    assert ada.says(ada.get(f"/api/rules/{rules[0]['id']}/preview/")["example"]).understood
