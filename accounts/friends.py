"""Friends, whose meanings rank first, and muted authors, whose rules are not offered."""

from uuid import uuid4

from django.db import transaction
from rest_framework.exceptions import ValidationError

from accounts.models import Friendship, User
from accounts.news import access_changed
from accounts.queries import friendships_of


@transaction.atomic
def befriend(other: User, *, user: User) -> None:
    """Ask to be friends, or accept if they have asked."""
    _lock_and_restamp(user, other)
    if other.is_system:
        raise ValidationError("That account belongs to nobody.")
    friendship = (friendships_of(user.pk) & friendships_of(other.pk)).first()
    if friendship is None:
        Friendship.objects.create(sender=user, receiver=other)
    elif friendship.receiver_id == user.pk:
        friendship.accepted = True
        friendship.save(update_fields=["accepted"])


@transaction.atomic
def unfriend(other: User, *, user: User) -> None:
    """End a friendship, decline their request, or take back one's own."""
    _lock_and_restamp(user, other)
    (friendships_of(user.pk) & friendships_of(other.pk)).delete()


@transaction.atomic
def mute(author: User, *, user: User) -> None:
    _lock_and_restamp(user, author)
    user.mutes.get_or_create(author=author)
    access_changed(user.pk)


@transaction.atomic
def unmute(author: User, *, user: User) -> None:
    _lock_and_restamp(user, author)
    user.mutes.filter(author=author).delete()
    access_changed(user.pk)


def _lock_and_restamp(user: User, other: User) -> None:
    """The new stamp tells every process to forget their circles. The lock settles two people asking at once."""
    if user == other:
        raise ValidationError("You cannot do that to yourself.")
    for user_id in sorted([user.pk, other.pk]):
        User.objects.filter(pk=user_id).update(circle_stamp=uuid4())
