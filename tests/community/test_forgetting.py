import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.personal_data import delete_account
from grammar.engine.entries import Learned
from grammar.log import append, load_language
from worlds.communities import found_community
from worlds.services import create_build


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
