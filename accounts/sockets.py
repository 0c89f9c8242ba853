"""Who is at the other end of a websocket."""

from typing import Any
from urllib.parse import urlsplit

from channels.auth import get_user
from channels.db import database_sync_to_async
from channels.middleware import BaseMiddleware
from channels.sessions import SessionMiddlewareStack
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.http.request import split_domain_port, validate_host

from accounts.queries import user_with_token


def authenticated(application: Any) -> Any:
    """Puts `user` in the scope, by token, or by cookie if the page that asks is one of ours."""
    return SessionMiddlewareStack(_Authentication(application))


class _Authentication(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        signed_in: Any = {**scope, "user": await _user(scope) or AnonymousUser()}
        return await super().__call__(signed_in, receive, send)


async def is_still_signed_in(scope: Any) -> bool:
    session = SessionStore(scope["session"].session_key)  # The scope's own copy is cached.
    user = await _user({**scope, "session": session})
    return bool(user and user.is_authenticated)


async def _user(scope: Any) -> Any:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    scheme, _, key = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "token":
        return await database_sync_to_async(user_with_token)(key.strip())
    return await get_user(scope) if _is_same_origin(headers.get("origin", ""), headers.get("host", "")) else None


def _is_same_origin(origin: str, host: str) -> bool:
    try:
        return urlsplit(origin).netloc == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    except ValueError:
        return False
