"""The domains that the settings list."""

from functools import cache
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from grammar.models import Community


@cache
def installed_domains() -> dict[str, Any]:
    """By name. What a domain offers beyond the engine's needs is known only to the `worlds` app."""
    return {domain.name: domain for domain in map(import_string, settings.DOMAINS)}


def is_private(community: Community) -> bool:
    """Whether its world is one, such as a calendar, in which what people say and make is theirs alone."""
    return bool(installed_domains()[community.world].private)
