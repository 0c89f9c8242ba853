"""The domains that the settings list."""

from functools import cache
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string


@cache
def installed_domains() -> dict[str, Any]:
    """By name. What a domain offers beyond the engine's needs is known only to the `worlds` app."""
    return {domain.name: domain for domain in map(import_string, settings.DOMAINS)}
