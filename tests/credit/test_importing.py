"""Imports run in this process, where they can be interrupted and their queries counted."""

import gzip
import json
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from accounts.services import sign_up
from credit.models import Import, Upload
from credit.transfer import imports, runs
from credit.transfer.logs import MOST_LINES
from grammar.engine.errors import Refusal
from grammar.log import load_language
from grammar.models import Citation
from tests.support.credit import log_line
from worlds.communities import found_community

pytestmark = pytest.mark.django_db(transaction=True)

ADD_RED = "(: add red here)"


def lesson(author, user, phrase):
    return (
        log_line(author, "q", phrase)
        + log_line(author, "def", phrase, json.dumps([["add red", ADD_RED]]))
        + log_line(user, "q", phrase)
        + log_line(user, "accept", phrase, ADD_RED)
    )


LOG = lesson("ada", "ben", "blob") + lesson("ben", "ada", "dollop") + lesson("ada", "ben", "speck")


@pytest.fixture
def owner():
    return sign_up("ada", "a password")


@pytest.fixture
def community(owner):
    return found_community(slug="ours", name="Ours", world="voxels", starter=False, founder=owner)


def waiting(community, log):
    return imports.record_import(
        community, None, kind="log", name="log", packed=imports.checked_file(community, "log", log)
    )


def imported(community, log):
    job = waiting(community, log)
    imports.run_waiting_imports()
    job.refresh_from_db()
    return job


def test_an_import_that_dies_is_resumed_and_counts_nothing_twice(community):
    def die(job):
        if job.rules == 2:
            raise SystemExit

    job = waiting(community, LOG)
    imports.claim(job)
    with pytest.raises(SystemExit):
        imports.run_import(job, die)
    imports.run_waiting_imports()
    assert community.rules.count() == 2, "It may still be running elsewhere."

    Import.objects.update(active_at=timezone.now() - imports.ABANDONED_AFTER)
    imports.run_waiting_imports()
    imports.run_import(job)  # The first run was only asleep.

    assert list(Import.objects.values_list("status", "done", "rules")) == [("done", 12, 3)]
    assert (community.definitions.count(), Citation.objects.count(), User.objects.count()) == (3, 3, 3)
    assert sum(tally.taught for tally in community.tallies.all()) == 3
    assert len(load_language(community).grammar.taught) == 3
    assert community.snapshots.exists()
    assert not Upload.objects.exists()


def test_an_outage_delays_an_import_and_a_lasting_fault_ends_it(community):
    def lose_the_database(job):
        if job.rules:
            raise OperationalError

    def status_after_a_run():
        Import.objects.update(active_at=timezone.now() - imports.ABANDONED_AFTER)
        assert imports.claim(job)
        imports.run_import(job, lose_the_database)
        return Import.objects.get().status

    job = waiting(community, LOG)
    assert [status_after_a_run() for _ in range(5)] == ["running"] * 4 + ["failed"]
    assert (community.rules.count(), Citation.objects.count()) == (3, 3)


def test_stopping_keeps_what_was_stored_and_frees_the_community(community, owner):
    job = waiting(community, LOG)
    with pytest.raises(Refusal, match="yet to finish"):
        waiting(community, LOG)
    imports.claim(job)

    imports.run_import(job, lambda job: job.rules and imports.stop_import(Import.objects.get(), owner))

    assert (Import.objects.get().status, community.rules.count()) == ("stopped", 1)
    assert imported(community, LOG).rules == 2


def test_an_import_that_takes_too_long_gives_way(community, monkeypatch):
    monkeypatch.setattr(runs, "LONGEST_RUN", timedelta(seconds=-1))
    assert "more than an hour" in imported(community, LOG).failure


def test_imported_people_are_nobodys_account(community):
    names = ["ada", "ADA", "<b>ada</b>/" * 40, "naturalize"]

    job = imported(community, b"".join(lesson(name, "ben", "blob" + "s" * n) for n, name in enumerate(names)))

    authors = [rule.author for rule in community.rules.order_by("pk")]
    assert [author.username for author in authors[:2]] == [f"ada~{job.pk}", f"ADA~{job.pk}.2"]
    assert len(set(authors)) == len(names)
    assert not any(author.is_active or author.is_system or author.has_usable_password() for author in authors)


def test_a_log_as_an_editor_saves_it_gives_the_same(community):
    job = imported(community, b"\xef\xbb\xbf" + LOG.replace(b"\n", b"\r\n\r\n").replace(b"sessionId", b"id"))
    assert (job.status, job.rules, job.skipped, Citation.objects.count()) == ("done", 3, {}, 3)


@pytest.mark.parametrize("line", [b"not json\n", log_line("a\0da", "q", "x"), log_line("ada", "q", "x", time="noon")])
def test_a_fault_late_in_a_log_is_named_and_nothing_is_stored(community, line):
    job = imported(community, LOG * 20 + line)

    assert (job.status, job.failure[:9]) == ("failed", "Line 241 ")
    assert (community.rules.count(), community.tallies.count(), User.objects.count()) == (0, 0, 1)


@pytest.mark.parametrize("data", [b"", b"{}", b"a,b\n1,2", b'{"id": 1}\n'])
def test_what_is_not_a_log_is_refused_at_once(community, data):
    with pytest.raises(Refusal, match="log"):
        waiting(community, data)


def test_gzipping_twice_gets_no_log_past_the_limits(community):
    with pytest.raises(Refusal, match="can have"):
        waiting(community, once := gzip.compress(b"\n" * MOST_LINES + LOG))
    with pytest.raises(Refusal, match="twice"):
        waiting(community, gzip.compress(once))


def test_every_list_and_chart_takes_as_many_queries_however_much_there_is(community, owner, client):
    def queries():
        rule = community.rules.earliest("pk").pk
        lists = "rules leaderboard leaderboard/csv leaderboard/rules leaderboard/rules/csv flagged-authors citations"
        lists += " usage usage/people usage/undefined grammar imports"
        paths = [f"/api/communities/ours/{route}/" for route in lists.split()]
        counts = {}
        for path in [*paths, *(f"/api/rules/{rule}/{route}" for route in ("", "use/", "preview/"))]:
            client.get(path)  # Loads the language.
            with CaptureQueriesContext(connection) as captured:
                assert client.get(path).status_code == 200
            counts[path] = len(captured)
        return counts

    client.force_login(owner)
    imported(community, lesson("ada", "ben", "blob") + log_line("ada", "q", "unheard of"))
    few = queries()
    words = [chr(letter) * 7 for letter in range(ord("a"), ord("u"))]
    imported(community, b"".join(lesson(w, w[1:], w) + log_line(w, "q", f"never {w} ever") for w in words))

    assert queries() == few


def test_a_log_that_is_imported_again_adds_only_what_it_has_gained(community):
    def counts():
        taught = sum(tally.taught for tally in community.tallies.all())
        return community.definitions.count(), Citation.objects.count(), taught, User.objects.count()

    imported(community, LOG)
    again = imported(community, gzip.compress(b"\xef\xbb\xbf" + LOG.replace(b"\n", b"\r\n\r\n")))
    assert (again.status, again.skipped, counts()) == ("done", {"imported_before": 12}, (3, 3, 3, 3))

    imported(community, LOG + lesson("ada", "cy", "fleck"))
    assert counts() == (4, 4, 4, 4)
