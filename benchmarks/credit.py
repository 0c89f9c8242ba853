"""Leaderboards, the dictionary, the dashboard and imports

The study's whole log is loaded through `naturalize load`, and each route is asked over HTTP: the median of 5, after
one request to warm the process. "Ten times" adds nine copies of every person, with all their citations and utterances.
At both sizes the leaderboard is first checked against a brute-force count of the citation rows. Imports are timed
from the start of the upload until the job is done.
"""

import gzip
import json
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd.study import SLUG, study_backup
from benchmarks.rows import STUDY_LOG, Row, median_ms, milliseconds
from tests.support.builders import Person
from tests.support.credit import at, brute_force_authors, figures_by_author, imports, rows
from tests.support.crowd.deployment import deployed

_FACTS = f"""
import json
rules = Rule.objects.filter(community__slug="{SLUG}")
citations = Citation.objects.filter(rule__in=rules).values_list("rule", "user__username")
print(json.dumps([list(rules.values_list("pk", "author__username")), list(citations)]))
"""
_TEN_TIMES = """
from django.db import connection
people = list(User.objects.all())
gap = max(person.pk for person in people) + 1_000
use = "gen_random_uuid()" if connection.vendor == "postgresql" else "lower(hex(randomblob(16)))"
copied = {
    "grammar_citation (user_id, use, own, stands, created_at, rule_id)": f"{use}, false, stands, created_at, rule_id",
    "usage_tally (user_id, community_id, slot, core, taught, guessed, not_understood, expressed)":
        "community_id, slot, core, taught, guessed, not_understood, expressed",
    "usage_miss (user_id, community_id, phrase, times)": "community_id, phrase, times",
}
for n in range(1, 10):
    User.objects.bulk_create([User(pk=each.pk + n * gap, username=f"{each.username}~{n}") for each in people])
    for into, values in copied.items():
        rows = f"SELECT user_id + {n * gap}, {values} FROM {into.split()[0]} WHERE user_id < {gap}"
        connection.cursor().execute(f"INSERT INTO {into} {rows}")
"""


def measure() -> list[Row]:
    measured = []
    for database in "SQLite", "PostgreSQL":
        with (
            TemporaryDirectory() as folder,
            deployed(Path(folder), processes=1, embedded=database == "SQLite", backup=study_backup()) as deployment,
        ):
            server = deployment.server
            reader = Person(server, "reader")
            reader.community = SLUG
            server.shell("User.objects.filter(username='reader').update(is_superuser=True)")
            measured += _reading(reader, database, "≤ 200")
            if database == "SQLite":
                measured += _importing(reader)
            server.shell(_TEN_TIMES)
            measured += _reading(reader, database, "≤ 500")
    return measured


def _reading(reader, database, goal):
    authors, citations = json.loads(reader.server.shell(_FACTS))
    assert figures_by_author(rows(reader, "leaderboard/")) == brute_force_authors(dict(authors), citations)
    rule = rows(reader, "leaderboard/rules/")[0]["id"]
    features = {
        "leaderboards": [
            at(reader, f"leaderboard/{board}{period}")
            for board in ("", "csv/", "rules/", "rules/csv/")
            for period in ("", "?since=2017-02-04&before=2017-02-06")
        ],
        "flagged authors": [at(reader, "flagged-authors/")],
        "dictionary": [
            at(reader, f"rules/?{query}")
            for query in ("", "sort=citations", "search=red+tower+3&sort=citations", f"builds_on={rule}&sort=citations")
        ],
        "the most cited rule": [f"/api/rules/{rule}/{part}" for part in ("", "use/", "preview/")],
        "dashboard": [at(reader, chart) for chart in ("usage/", "usage/people/", "usage/undefined/", "citations/")],
    }

    def timed(path):
        reader.http.get(path).raise_for_status()
        return median_ms(lambda: reader.http.get(path), 5)

    size = f"{len(citations):,} citations, {database}"
    return [
        *(
            Row(f"{name}, slowest route", "HTTP", size, max(map(timed, paths)), goal=goal)
            for name, paths in features.items()
        ),
        Row("export a grammar", "HTTP", size, timed(at(reader, "grammar/"))),
    ]


def _importing(reader):
    with gzip.open(STUDY_LOG) as log:
        lines = list(islice(log, 20_000))
    files = [
        ("log", "2,000 lines", b"".join(lines[:2_000])),
        ("log", "20,000 lines", b"".join(lines)),
        ("grammar", "the starter phrasebook", reader.http.get("/api/communities/voxels/grammar/").content),
        ("grammar", "the study's", reader.http.get(at(reader, "grammar/")).content),
    ]
    importer = Person(reader.server, "importer")
    measured = []
    for kind, size, data in files:
        importer.community = importer.founds()
        [taken] = milliseconds(lambda kind=kind, data=data: imports(importer, kind, gzip.compress(data, 1)))
        assert rows(importer, "imports/")[0]["status"] == "done"
        measured.append(Row(f"import a {kind}", "HTTP", size, taken / 1_000, "s"))
    return measured
