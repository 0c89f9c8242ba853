import io
import json
from zipfile import ZipFile

import pytest

from accounts.models import User
from accounts.services import sign_up
from grammar.engine.errors import Refusal
from naturalize.backups import restore_backup, write_backup
from tests.support.builders import Builder, Person
from tests.support.contests import BUILD_TOWER, Venue, planned
from tests.support.lessons import teach_palm_tree
from tests.support.servers import POSTGRES_URL, REDIS_URL, Process, Server, eventually, own_database


def tables_in(path):
    with ZipFile(path) as archive:
        return {name: [json.loads(line) for line in archive.open(name)] for name in archive.namelist()}


def test_a_running_service_moves_to_postgresql_and_back_unchanged(server, tmp_path):
    """The shared server also holds whatever the other tests have left in it."""
    venue = Venue(server)
    contest = venue.holds(planned("target"))
    ada, ben = contest.admits("ada", "ben")
    teach_palm_tree(ada)
    ada.teaches("dab", "add red top")
    ada.teaches("dab", "add blue top")
    ben.says("dab").accept(1)
    ben.does("add palm tree")
    venue.organiser.post(f"{contest.path}rounds/1/end-phase/", phase="upcoming")
    contest.entered(ada, BUILD_TOWER)
    eventually(lambda: contest.standings())
    community = f"/api/communities/{venue.community}"

    def seen_on(where):
        builder = Builder(where, ben.name, venue.community, ben.token, ben.build)
        paths = f"{community}/rules/", f"{community}/leaderboard/", f"{contest.path}rounds/1/standings/"
        seen = builder.world, builder.says("dab").formulas, [builder.get(path)["results"] for path in paths]
        builder.leaves()
        return seen

    first, second, third = (str(tmp_path / f"{n}.zip") for n in range(3))
    before = seen_on(server)
    server.manage("backup", first)
    venue.close()
    assert all(before[2])

    with own_database() as database:
        moved = Server(tmp_path / "moved", DATABASE_URL=f"{POSTGRES_URL}/{database}", REDIS_URL=REDIS_URL)
        moved.manage("restore", first)
        moved.manage("backup", second)
        with moved:
            assert seen_on(moved) == before
            Person(moved, "newcomer").founds()
            with pytest.raises(AssertionError, match="Stop every"):
                moved.manage("restore", "--replace", first)
    back = Process(tmp_path / "back")
    back.manage("restore", second)
    back.manage("backup", third)

    assert tables_in(first) == tables_in(second) == tables_in(third)
    assert (tmp_path / "0.zip").stat().st_mode & 0o077 == 0


def altered(backup, name, change):
    result = io.BytesIO()
    with ZipFile(backup) as source, ZipFile(result, "w") as target:
        for member in source.namelist():
            target.writestr(member, change(source.read(member)) if member == name else source.read(member))
    return result


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("spoil", "replace", "code"),
    [
        (lambda backup: backup, False, "not_empty"),
        (lambda backup: io.BytesIO(backup.getvalue()[:-100]), True, "bad_backup"),
        (lambda backup: altered(backup, "accounts_user.jsonl", lambda rows: rows[:-9]), True, "bad_backup"),
        (lambda backup: altered(backup, "accounts_user.jsonl", lambda rows: b""), True, "bad_backup"),
        (lambda backup: altered(backup, "manifest.json", lambda m: m.replace(b"0001", b"0009")), True, "other_version"),
    ],
)
def test_a_restore_that_is_refused_changes_nothing(spoil, replace, code):
    sign_up("ada", "a password")
    write_backup(backup := io.BytesIO())
    sign_up("ben", "a password")

    with pytest.raises(Refusal) as refused:
        restore_backup(spoil(backup), replace=replace)

    assert refused.value.code == code
    assert User.objects.count() == 2
