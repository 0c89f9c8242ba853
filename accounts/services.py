import secrets

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from rest_framework.exceptions import ValidationError

from accounts.models import SYSTEM_USERNAME, Token, User
from accounts.news import credentials_changed
from accounts.queries import token_digest
from accounts.quotas import check_room

MOST_TOKENS = 1_000


def sign_up(username: str, password: str) -> User:
    taken = ValidationError({"username": ["That name is taken."]})
    username = User.normalize_username(username)
    if username.casefold() == SYSTEM_USERNAME:
        raise taken
    user = User(username=username, password=make_password(password))
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise taken from None
    return user


def issue_token(user: User, name: str = "") -> str:
    check_room(user.tokens.all(), MOST_TOKENS, "tokens", advice="Revoke one on your Account page.")
    key = secrets.token_urlsafe(32)
    Token.objects.create(user=user, name=name, digest=token_digest(key))
    return key


@transaction.atomic
def revoke_token(token: Token) -> None:
    credentials_changed(token.user_id)
    token.delete()


@transaction.atomic
def set_password(user: User, password: str, *, keeping: str = "") -> None:
    """Ends every login, and every token but the one whose key is given."""
    user.set_password(password)
    user.save(update_fields=["password"])
    user.tokens.exclude(digest=token_digest(keeping)).delete()
    credentials_changed(user.pk)


def change_profile(user: User, **fields: str) -> None:
    for name, value in fields.items():
        setattr(user, name, value)
    user.save(update_fields=fields)


def system_author() -> User:
    defaults = {"username": SYSTEM_USERNAME, "password": make_password(None), "is_active": False}
    return User.objects.get_or_create(is_system=True, defaults=defaults)[0]
