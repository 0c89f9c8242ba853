"""A person's builds, when they ask for their data or delete their account."""

from accounts.models import User
from accounts.personal_data import before_deletion, exported
from worlds.live import world_seen_by
from worlds.models import Build
from worlds.services import delete_build


@exported
def builds(user: User) -> object:
    """Those that they own, each with its world."""
    return [
        {
            "id": build.pk,
            "name": build.name,
            "community": build.community.slug,
            "created_at": build.created_at,
            "world": _whole_world(build, user),
        }
        for build in user.builds.select_related("community").order_by("pk")
    ]


def _whole_world(build: Build, user: User) -> object:
    with world_seen_by(build, user.pk) as world:
        return world.saved()


@exported
def steps(user: User) -> object:
    """What they typed, in any build."""
    return list(user.steps.order_by("build", "version").values("build", "version", "kind", "words", "created_at"))


@before_deletion
def hand_over_builds(user: User) -> None:
    """A build that a guest has worked on passes to the first such guest. Steps in others' builds stay, unnamed."""
    for build in user.builds.all():
        workers = build.seats.exclude(user=user).filter(user__in=build.steps.values("builder")).order_by("pk")
        if heir := workers.usable().first() or workers.first():  # A banned guest only if there is no other.
            user.builds.filter(pk=build.pk).update(owner=heir.user_id)
        else:
            delete_build(build)
