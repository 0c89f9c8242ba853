"""Deleting a community. It is here because its builds move to another, and its imports' stand-ins go with it."""

from django.db import transaction

from accounts.models import User
from accounts.news import publish_on_commit
from grammar.audit import audit
from grammar.engine.errors import Refusal
from grammar.models import Community, Role
from grammar.roles import enrol, require
from worlds.models import Build, Checkpoint


@transaction.atomic
def delete_community(community: Community, *, owner: User, confirm: str) -> None:
    """Builds are their owners' and need no language, so they move to the site's own community for their world."""
    require(owner, community, Role.OWNER)
    home = Community.objects.filter(slug=community.world, world=community.world).first()
    if home in (None, community):
        raise Refusal("permanent", "The site's own communities cannot be deleted.")
    if confirm.casefold() != community.slug.casefold():
        raise Refusal("not_confirmed", f"Type “{community.slug}” to confirm.")
    # Builds before their community, as an accept locks them. Then again, for any that were made meanwhile.
    builds = community.builds.select_for_update().order_by("pk")
    list(builds.values_list("pk"))
    if not Community.objects.select_for_update().filter(pk=community.pk).first():
        return
    for build in builds:
        _move(build, home)
    stand_ins = {id for ids in community.imports.values_list("stand_ins", flat=True) for id in ids.values()}
    audit(None, owner, "delete_community", community.slug)
    publish_on_commit(community.access_group, {"type": "access.changed"})
    community.delete()
    User.objects.filter(pk__in=stand_ins).delete()


def _move(build: Build, home: Community) -> None:
    """Under a new id, so that no open socket carries on, and teaches, among other people. It leaves the gallery."""
    kept = ["owner_id", "name", "version", "bytes_until_checkpoint", "updated_at"]
    moved = home.builds.create(**{field: getattr(build, field) for field in kept})
    build.steps.update(build=moved, definition=None)
    build.seats.update(build=moved, drafts=[], undone=[])
    Checkpoint.objects.filter(build=build).update(build=moved)
    if home.public:
        enrol(build.owner, home)
