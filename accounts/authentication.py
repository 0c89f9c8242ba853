from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from accounts.models import User
from accounts.queries import user_with_token


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, str]:
        user = user_with_token(key)
        if user is None:
            raise AuthenticationFailed("That token is not valid.")
        return user, key


def viewer_of(request: Request) -> User | None:
    """None for a visitor."""
    return request.user if isinstance(request.user, User) else None


def signed_in(request: Request) -> User:
    user = viewer_of(request)
    if user is None:
        raise NotAuthenticated
    return user
