from functools import lru_cache
from hashlib import sha256

from accounts.models import User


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
