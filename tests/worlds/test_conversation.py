"""What cannot be seen from outside the process: round trips, and a transaction that fails."""

import pytest

from accounts.services import sign_up
from grammar.definitions import induce_pending
from grammar.engine.errors import Refusal
from grammar.models import Rule
from worlds.communities import found_community
from worlds.conversation import Conversation
from worlds.live import world_json
from worlds.messages import BUILD_REQUESTS, read_request
from worlds.services import create_build

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def conversation():
    user = sign_up("ada", "a password")
    community = found_community(slug="ours", name="Ours", world="voxels", starter=False, founder=user)
    conversation = Conversation(create_build(community, owner=user, name="Mine").pk, user.pk)
    conversation.catch_up()
    return conversation


def ask(conversation, kind, **fields):
    return conversation.reply_to(read_request({"type": kind, **fields}, BUILD_REQUESTS))


def preview(conversation, utterance):
    return ask(conversation, "query", utterance=utterance)["candidates"][0]["preview"]


def test_a_query_costs_one_round_trip_and_an_accept_a_few(conversation, django_assert_max_num_queries):
    with django_assert_max_num_queries(1):
        token = preview(conversation, "add red top")
    with django_assert_max_num_queries(9):
        ask(conversation, "accept", preview=token)


def test_an_accept_that_cannot_be_stored_leaves_the_world_in_memory_as_it_was(conversation):
    ask(conversation, "define", utterance="dab")
    ask(conversation, "accept", preview=preview(conversation, "add red top"))
    ask(conversation, "finish")
    induce_pending(conversation.build.community_id)
    token, before = preview(conversation, "dab"), world_json(conversation.build, conversation.user_id)
    Rule.objects.update(status="blocked")

    with pytest.raises(Refusal, match="blocked"):
        ask(conversation, "accept", preview=token)

    assert world_json(conversation.build, conversation.user_id) == before
    assert conversation.build.steps.count() == 1
