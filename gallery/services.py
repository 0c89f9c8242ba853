"""What people can do in the gallery."""

import msgspec
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from accounts.quotas import check_room
from gallery.models import Contents, Item, Like, Remix
from grammar.audit import audit
from grammar.engine.errors import Refusal
from grammar.models import Role
from grammar.roles import require
from worlds.domains import domain_of
from worlds.files import lay_over, thumbnail_of
from worlds.live import live_build
from worlds.models import Build
from worlds.services import create_build

MOST_ITEMS = 500


def publish(build: Build, *, by: User, title: str, **choices: bool) -> Item:
    """Show the build as it now stands. The choices are `listed` and `timelapse`.

    Publishing again keeps the link, the likes, a moderator's hiding, and any choice that is not made anew.
    """
    _require_owner(build, by)
    build.check_no_embargo()
    check_room(
        by.gallery_items.exclude(build=build), MOST_ITEMS, "builds in the gallery", advice="Take one down first."
    )
    live = live_build(build)
    if live.domain.private:
        raise Refusal("private_world", f"A {live.domain.name} is private, so it cannot be published.")
    with live.current(build):
        world, version = live.world_of(None), live.version
        size = live.domain.empty_world(settings.LIMITS).receiving(world).edits
        if not size:
            raise Refusal("nothing_built", "There is nothing in this build to show yet.")
        contents = {"thumbnail": thumbnail_of(world, live.domain), "world": msgspec.json.encode(world.saved())}
    fields = {"author": by, "title": title, "version": version, "size": size, **choices}
    with transaction.atomic():
        item, _ = Item.objects.update_or_create(build=build, defaults=fields)
        Contents.objects.update_or_create(item=item, defaults=contents)
    return item


def unpublish(build: Build, *, by: User) -> None:
    """Its link and likes go for good. Remixes stay."""
    _require_owner(build, by)
    # Otherwise, to take it down and publish it afresh would undo the hiding.
    if Item.objects.filter(build=build, hidden=True).exists():
        raise Refusal("hidden", "A moderator has hidden this, so it is already out of sight.")
    Item.objects.filter(build=build, hidden=False).delete()


def like(item: Item, *, by: User) -> None:
    if by.pk == item.author_id:
        raise Refusal("own_item", "You cannot like your own build.")
    Like.objects.get_or_create(item=item, user=by)


def unlike(item: Item, *, by: User) -> None:
    item.likes.filter(user=by).delete()


def remix(item: Item, *, by: User) -> Build:
    """A copy to build on. It is in the same community, so that nothing leaves one that is by invitation."""
    if item.hidden:
        raise Refusal("hidden", "A moderator has hidden this, so it cannot be remixed.")
    community = item.build.community
    world = domain_of(community).world_from_json(msgspec.json.decode(item.contents.world), settings.LIMITS)
    with transaction.atomic():
        build = create_build(community, owner=by, name=f"{item.title[:90]} (remix)")
        Remix.objects.create(build=build, source=item, author=item.author)
    lay_over(build, world, user_id=by.pk, words="remix")
    build.refresh_from_db()
    return build


@transaction.atomic
def set_hidden(item: Item, *, hidden: bool, moderator: User, reason: str = "") -> None:
    community = item.build.community
    require(moderator, community, Role.MODERATOR)
    # Conditional, so that two moderators acting at once leave one audit entry.
    if Item.objects.filter(pk=item.pk, hidden=not hidden).update(hidden=hidden):
        audit(community, moderator, "hide_item" if hidden else "show_item", item.title, user=item.author, reason=reason)
    item.hidden = hidden


def _require_owner(build: Build, user: User) -> None:
    if build.owner_id != user.pk:
        raise PermissionDenied("Only its owner can publish a build, or take it down.")
