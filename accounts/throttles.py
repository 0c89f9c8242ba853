"""Rate limits on HTTP. The rates are in the settings."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import ScopedRateThrottle, SimpleRateThrottle, UserRateThrottle

from accounts.models import User

if TYPE_CHECKING:  # The views import this module.
    from rest_framework.views import APIView


class Requests(UserRateThrottle):
    scope = "requests"


class Renderings(UserRateThrottle):
    """For reads that make a file, a picture or a time-lapse of a whole build."""

    scope = "renderings"


class Writes(ScopedRateThrottle):
    """Limits what a view with a `throttle_scope` changes, and leaves reading it alone."""

    def allow_request(self, request: Request, view: APIView) -> bool:
        return request.method in SAFE_METHODS or super().allow_request(request, view)


class PasswordTries(SimpleRateThrottle):
    """Counts by address and username together, so that nobody can lock another person out from elsewhere."""

    scope = "password"

    def get_cache_key(self, request: Request, view: APIView) -> str | None:
        if request.method != "POST" or not isinstance(request.data, dict):
            return None
        username = User.normalize_username(str(request.data.get("username"))).strip().casefold()
        return f"password:{self.get_ident(request)}:{sha256(ascii(username).encode()).hexdigest()}"
