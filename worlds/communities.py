"""Founding a community. It is here, and not in `grammar`, because a starter phrasebook is a script for a world."""

from django.db import IntegrityError, transaction

from accounts.models import User
from accounts.services import system_author
from grammar.definitions import induce, record_definition
from grammar.domains import installed_domains
from grammar.engine.errors import Refusal
from grammar.log import catch_up, load_language
from grammar.models import Community, Role
from grammar.queries import speaker_of
from worlds.domains import domain_of
from worlds.language.script import lessons


@transaction.atomic
def found_community(
    *, slug: str, name: str, world: str, starter: bool, founder: User | None, public: bool = True
) -> Community:
    try:
        community = Community.objects.create(slug=slug, name=name, world=world, founder=founder, public=public)
    except IntegrityError:
        raise Refusal("slug_taken", f"There is already a community called “{slug}”.") from None
    if founder:
        community.memberships.create(user=founder, role=Role.OWNER)
    if starter:
        _teach_starter(community)
    return community


def found_default_communities() -> None:
    """One for each domain, named after it."""
    for world in installed_domains():
        if not Community.objects.filter(slug=world).exists():
            found_community(slug=world, name=world.capitalize(), world=world, starter=True, founder=None)


def _teach_starter(community: Community) -> None:
    author = system_author()
    language = load_language(community)
    for phrase, steps in lessons(language, speaker_of(author), domain_of(community).starter()):
        induce(record_definition(community, author.pk, phrase, steps), language)
        catch_up(language, community)
