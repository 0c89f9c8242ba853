import pytest

from accounts.models import User
from accounts.personal_data import delete_account
from grammar.engine.entries import Learned
from grammar.log import append, load_language
from worlds.communities import found_community


@pytest.mark.django_db
def test_every_communitys_model_forgets_a_deleted_user():
    ada, ben = (User.objects.create(username=name) for name in ("ada", "ben"))
    communities = [found_community(slug=slug, name=slug, world="voxels", starter=False, founder=ben) for slug in "ab"]
    for community in communities:
        append(community, [Learned(user.pk, day=1, personal={"habit": 1.0}) for user in (ada, ben)])

    delete_account(ada)

    assert [list(load_language(community).model.people) for community in communities] == [[ben.pk], [ben.pk]]
