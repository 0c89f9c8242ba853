import pytest
from django.db import transaction

from accounts.services import sign_up
from grammar.definitions import induce, induce_pending, record_definition
from grammar.engine.entries import RuleAdded
from grammar.engine.induction import Step
from grammar.log import append, load_language, store_snapshot
from grammar.replicas import language_of
from grammar.tasks import write_snapshots
from worlds.communities import found_community

pytestmark = pytest.mark.django_db(transaction=True)

ADD_RED = Step("add red", "(: add red here)")


@pytest.fixture
def community():
    return found_community(slug="ours", name="Ours", world="voxels", starter=False, founder=None)


@pytest.fixture
def author():
    return sign_up("ada", "a password").pk


def add_rules(community, *ids):
    append(community, [RuleAdded(n, ("word" + "s" * n,), ADD_RED.formula, None, "word") for n in ids])
    community.refresh_from_db()


def test_a_rolled_back_entry_leaves_no_gap_and_reaches_no_replica(community):
    add_rules(community, 1, 2)
    with transaction.atomic():
        add_rules(community, 3)
        with pytest.raises(RuntimeError, match="roll back"):
            language_of(community)
        transaction.set_rollback(True)
    add_rules(community, 4)

    assert sorted(community.log.values_list("position", flat=True)) == [1, 2, 3]
    assert language_of(community).position == 3


def test_a_replica_that_falls_behind_the_trim_recovers(community):
    assert language_of(community).position == 0
    for rule_id in 1, 2, 3:
        add_rules(community, rule_id)
        store_snapshot(community, rule_id, load_language(community).snapshot())
    add_rules(community, 4)

    assert sorted(community.log.values_list("position", flat=True)) == [3, 4]
    assert community.snapshots.count() == 2
    assert language_of(community).position == 4
    assert language_of(community).snapshot() == load_language(community).snapshot()


def test_two_workers_inducing_one_definition_add_its_rules_once(community, author):
    definition = record_definition(community, author, "blob", [ADD_RED])

    for language in load_language(community), load_language(community):
        induce(definition, language)

    assert [rule.pattern for rule in community.rules.all()] == ["blob"]


def test_a_definition_that_cannot_be_induced_holds_up_no_other(community, author):
    record_definition(community, author, "broken", [])
    record_definition(community, author, "blob", [ADD_RED])

    induce_pending(community.pk)

    assert [each.status for each in community.definitions.order_by("pk")] == ["failed", "induced"]


def test_a_damaged_community_does_not_keep_the_next_from_its_snapshot(community, settings):
    settings.SNAPSHOT_ENTRIES = 1
    later = found_community(slug="later", name="Later", world="voxels", starter=False, founder=None)
    add_rules(community, 1)
    add_rules(later, 2)
    community.log.update(data=b"damaged")

    write_snapshots()

    assert (community.snapshots.count(), later.snapshots.count()) == (0, 1)
