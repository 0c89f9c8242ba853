"""Each limit is lowered to one, so that the second of a kind meets it."""

import pytest

from accounts.quotas import QuotaError
from accounts.services import issue_token, revoke_token, sign_up
from contests.entering import begin_entry, join, submit
from contests.schedule import keep_time
from credit.transfer.imports import run_waiting_imports, start_import
from gallery.services import publish, unpublish
from naturalize.demo.players import Player
from tests.support.contests import TOWER
from tests.support.credit import log_line
from worlds.communities import found_community
from worlds.services import create_build

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def ada():
    return sign_up("ada", "a password")


@pytest.fixture
def community(ada):
    return found_community(slug="ours", name="Ours", world="voxels", starter=False, founder=ada)


def built_on(build):
    Player(build.owner, build, lambda: None).says("add red; select top")
    build.refresh_from_db()
    return build


def test_tokens(ada, monkeypatch):
    monkeypatch.setattr("accounts.services.MOST_TOKENS", 1)
    issue_token(ada)
    with pytest.raises(QuotaError, match="Revoke one"):
        issue_token(ada)
    revoke_token(ada.tokens.get())
    issue_token(ada)


def test_gallery_items(ada, community, monkeypatch):
    monkeypatch.setattr("gallery.services.MOST_ITEMS", 1)
    first, second = (built_on(create_build(community, owner=ada, name=name)) for name in "ab")
    publish(first, by=ada, title="Once")
    publish(first, by=ada, title="Again")
    with pytest.raises(QuotaError, match="in the gallery"):
        publish(second, by=ada, title="One too many")
    unpublish(first, by=ada)
    publish(second, by=ada, title="Now there is room")


def test_imports(ada, community, monkeypatch):
    monkeypatch.setattr("credit.transfer.imports.MOST_IMPORTS", 1)
    file = {"kind": "log", "name": "log", "data": log_line("ada", "q", "add red")}
    start_import(community, ada, **file)
    run_waiting_imports()
    with pytest.raises(QuotaError, match="imports"):
        start_import(community, ada, **file)


def test_contests_and_submissions(ada, community, client, monkeypatch):
    monkeypatch.setattr("contests.organising.MOST_CONTESTS", 1)
    monkeypatch.setattr("contests.entering.MOST_SUBMISSIONS", 1)
    times = {"opens_at": "2000-01-01T00:00Z", "ends_at": "2999-01-01T00:00Z"}
    plan = {"name": "Golf", "rounds": [{"name": "Heat", "format": "target", "target": TOWER, **times}]}
    client.force_login(ada)
    _, refused = (client.post("/api/communities/ours/contests/", plan, "application/json") for _ in range(2))
    assert (refused.status_code, refused.json()["code"]) == (400, "quota")

    contest, ben = community.contests.get(), sign_up("ben", "a password")
    keep_time(contest)
    join(contest, ben)
    entry = begin_entry(contest.rounds.get(), ben)
    assert submit(entry, ben) == submit(entry, ben)
    built_on(entry.build)
    with pytest.raises(QuotaError, match="submissions"):
        submit(entry, ben)


def test_builds_and_communities(ada, community, monkeypatch):
    monkeypatch.setattr("worlds.services.MOST_BUILDS", 1)
    monkeypatch.setattr("worlds.communities.MOST_COMMUNITIES", 1)
    create_build(community, owner=ada, name="One")
    with pytest.raises(QuotaError, match="builds"):
        create_build(community, owner=ada, name="Two")
    with pytest.raises(QuotaError, match="communities"):
        found_community(slug="more", name="More", world="voxels", starter=False, founder=ada)
