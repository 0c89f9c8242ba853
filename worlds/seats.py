"""Building together: giving a friend a seat in a build, and giving it up."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from accounts.news import access_changed
from accounts.queries import find_user, friend_ids
from grammar.engine.errors import Refusal
from grammar.roles import role_of
from worlds.domains import domain_of
from worlds.models import Build

MOST_SEATS = 20


@transaction.atomic
def invite(build: Build, *, by: User, username: str) -> User:
    """The friend can build at once. To invite them again changes nothing."""
    if by.pk != build.owner_id:
        raise PermissionDenied("Only its owner can invite people to a build.")
    build.check_no_embargo()
    if domain_of(build.community).private:
        raise Refusal("private_world", f"A {build.community.world} is its owner's alone.")
    friend = find_user(username)
    if friend is None or friend.pk not in friend_ids(by.pk):
        raise Refusal("not_a_friend", f"You can invite only your friends, and “{username}” is not one of them.")
    if role_of(friend, build.community) is None:
        raise Refusal("not_a_member", f"{friend.username} cannot enter this build's community.")
    Build.objects.select_for_update().filter(pk=build.pk).first()  # So that two invitations cannot take one last seat.
    if build.seats.exclude(user=friend).count() >= MOST_SEATS:
        raise Refusal("build_full", f"A build has room for {MOST_SEATS} people.")
    build.seats.get_or_create(user=friend)
    return friend


@transaction.atomic
def unseat(build: Build, *, by: User, guest: User) -> None:
    """The owner removes a guest, or the guest leaves. What they built stays."""
    if by.pk not in (build.owner_id, guest.pk):
        raise PermissionDenied("Only its owner can remove someone else from a build.")
    if guest.pk == build.owner_id:
        raise Refusal("owner_stays", "You cannot leave your own build. Delete it instead.")
    build.seats.filter(user=guest).delete()
    access_changed(guest.pk)
