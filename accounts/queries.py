from contextlib import suppress
from functools import lru_cache
from hashlib import sha256

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce
from django.http import Http404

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


def find_user(username: str) -> User | None:
    """In any case, and with or without an @ before it."""
    if "\0" not in username:
        for spelling in dict.fromkeys([username, username.removeprefix("@")]):
            with suppress(User.DoesNotExist):
                return User.objects.get_by_natural_key(User.normalize_username(spelling))
    return None


def user_named(username: str) -> User:
    user = find_user(username)
    if user is None:
        raise Http404
    return user


def seen_by(viewer: User) -> QuerySet[User]:
    """Everyone, with their `friendship` with the viewer and whether they are `muted`."""
    between = Friendship.objects.filter(
        Q(sender=OuterRef("pk"), receiver=viewer) | Q(sender=viewer, receiver=OuterRef("pk"))
    )
    state = Case(
        When(accepted=True, then=Value("friends")), When(sender=viewer, then=Value("sent")), default=Value("received")
    )
    return User.objects.annotate(
        friendship=Coalesce(Subquery(between.annotate(state=state).values("state")), Value("none")),
        muted=Exists(viewer.mutes.filter(author=OuterRef("pk"))),
    )


def circle_of(user: User) -> QuerySet[User]:
    """Those who wait for the user's answer, then their friends and those whom they have asked."""
    pairs = friendships_of(user.pk)
    people = seen_by(user).filter(Q(pk__in=pairs.values("sender")) | Q(pk__in=pairs.values("receiver")))
    return people.exclude(pk=user.pk).order_by(Case(When(friendship="received", then=0), default=1), "username")
