import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.personal_data import delete_account
from grammar.authoring import withdraw_rule
from grammar.definitions import induce_pending, record_definition
from grammar.engine.entries import Learned
from grammar.engine.snapshots import decode_snapshot
from grammar.log import append, communities_due_a_snapshot, load_language
from grammar.models import RuleStatus, Snapshot
from grammar.moderation.rules import decline_rule
from grammar.people.services import change_settings
from grammar.queries import speaker_of
from grammar.replicas import language_of, write_snapshot
from grammar.tasks import write_snapshots
from worlds.communities import found_community
from worlds.language.script import Script
from worlds.services import create_build

BODIES = {"voxels": "add red", "calendar": "remove my next meeting"}


@pytest.mark.django_db
def test_every_communitys_model_forgets_a_deleted_user():
    ada, ben = (User.objects.create(username=name) for name in ("ada", "ben"))
    communities = [found_community(slug=slug, name=slug, world="voxels", starter=False, founder=ben) for slug in "ab"]
    for community in communities:
        append(community, [Learned(user.pk, day=1, personal={"habit": 1.0}) for user in (ada, ben)])

    delete_account(ada)

    assert [list(load_language(community).model.people) for community in communities] == [[ben.pk], [ben.pk]]


@pytest.mark.django_db
def test_a_deletion_holds_up_the_communities_only_once_the_builds_are_gone():
    ada = User.objects.create(username="ada")
    create_build(found_community(slug="a", name="a", world="voxels", starter=False, founder=None), owner=ada, name="A")

    with CaptureQueriesContext(connection) as captured:
        delete_account(ada)

    statements = "\n".join(query["sql"] for query in captured)
    assert statements.index('DELETE FROM "worlds_build"') < statements.index('UPDATE "grammar_community"')


def tables_holding(word):
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        stored = {table: cursor.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
    stored["grammar_snapshot"] = [decode_snapshot(snapshot.data) for snapshot in Snapshot.objects.all()]
    return {table for table, rows in stored.items() if word in repr(rows)}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("world", BODIES)
def test_no_private_wording_outlives_its_author(world):
    ada, ben = (User.objects.create(username=name) for name in ("ada", "ben"))
    community = found_community(slug=world, name="Ours", world=world, starter=False, founder=ben)
    change_settings(community, owner=ben, needs_approval=True)

    def teaches(author, phrase):
        [(_, steps)] = Script(load_language(community), speaker_of(author)).lessons(f"{phrase} := {BODIES[world]}")
        definition = record_definition(community, author.pk, phrase, steps)
        induce_pending(community.pk)
        return definition.new_rules.first()

    teaches(ben, "stays")
    rule = teaches(ada, "oncologist red")
    if rule.status == RuleStatus.PENDING:
        decline_rule(rule, moderator=ben)
    append(community, [Learned(ada.pk, day=1, personal={"span.oncologist _": 1.0}, rules=(rule.pk,))])
    write_snapshot(community)
    withdraw_rule(teaches(ada, "oncologist again"), author=ada)
    assert tables_holding("oncologist") >= {"grammar_logentry", "grammar_snapshot", "grammar_rule"}

    delete_account(ada)
    write_snapshots()

    assert tables_holding("oncologist") == set()
    assert communities_due_a_snapshot() == []
    community.refresh_from_db()
    lagging, fresh = language_of(community), load_language(community)
    assert lagging.snapshot() == fresh.snapshot()
    assert [rule.text for rule in fresh.grammar.taught.values()] == ["stays"]
