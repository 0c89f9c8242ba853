"""What an owner can do to a build as a whole."""

from django.conf import settings
from django.db import transaction

from accounts.models import User
from accounts.news import publish_on_commit
from accounts.quotas import check_room
from grammar.models import Community, Embargo
from grammar.roles import enrol
from worlds.models import Build

MOST_BUILDS = 2_000


@transaction.atomic
def create_build(community: Community, *, owner: User, name: str, embargo: Embargo | None = None) -> Build:
    check_room(Build.objects.filter(owner=owner), MOST_BUILDS, "builds", advice="Delete one first.")
    build = community.builds.create(
        owner=owner, name=name, embargo=embargo, bytes_until_checkpoint=settings.CHECKPOINT_BYTES
    )
    build.seats.create(user=owner)
    enrol(owner, community)
    return build


def rename_build(build: Build, *, name: str) -> None:
    build.name = name
    Build.objects.filter(pk=build.pk).update(name=name)


@transaction.atomic
def delete_build(build: Build) -> None:
    """The citations that its steps made stay."""
    publish_on_commit(build.group, {"type": "access.changed"})
    # Locked so that no step is added between deleting the steps and deleting the build.
    Build.objects.select_for_update().filter(pk=build.pk).first()
    build.delete()
