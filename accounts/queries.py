from functools import lru_cache
from hashlib import sha256

from django.db.models import Q, QuerySet

from accounts.models import Friendship, Mute, User


def token_digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def user_with_token(key: str) -> User | None:
    return User.objects.filter(tokens__digest=token_digest(key), is_active=True).first()


@lru_cache(maxsize=50_000)
def username_of(user_id: int | None) -> str | None:
    """Remembered, as every candidate names its authors and a username never changes."""
    if user_id is None:
        return None
    return User.objects.filter(pk=user_id).values_list("username", flat=True).first()


def friendships_of(user_id: int) -> QuerySet[Friendship]:
    """With the requests that are still open, both ways."""
    return Friendship.objects.filter(Q(sender=user_id) | Q(receiver=user_id))


def friend_ids(user_id: int) -> frozenset[int]:
    pairs = friendships_of(user_id).filter(accepted=True).values_list("sender", "receiver")
    return frozenset(sender if receiver == user_id else receiver for sender, receiver in pairs)


def muted_ids(user_id: int) -> frozenset[int]:
    return frozenset(Mute.objects.filter(user=user_id).values_list("author", flat=True))
