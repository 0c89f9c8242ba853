"""Shutting someone out: of one community, or of the whole site."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.dispatch import Signal

from accounts.models import User
from accounts.news import access_changed
from grammar.audit import audit
from grammar.models import Community, Role
from grammar.moderation.rules import block_rules_of
from grammar.roles import require, require_above
from grammar.statuses import lock

ban_changed = Signal()
"""Sent with `community` and `user`, in the transaction that bans them or lifts their ban."""


@transaction.atomic
def ban(user: User, community: Community, *, moderator: User, reason: str, block_rules: bool = False) -> None:
    """They lose their role, and their builds are kept for their return."""
    lock(community)
    require_above(moderator, user, community)
    standing = {"banned": True, "ban_reason": reason, "role": Role.BUILDER}
    community.memberships.update_or_create(user=user, defaults=standing, create_defaults={**standing, "joined": False})
    community.invitations.filter(user=user).delete()
    audit(community, moderator, "ban", user=user, reason=reason)
    if block_rules:
        block_rules_of(user, community, moderator=moderator, reason=reason)
    access_changed(user.pk)
    ban_changed.send(Community, community=community, user=user)


@transaction.atomic
def lift_ban(user: User, community: Community, *, moderator: User, reason: str = "") -> None:
    """They are a member afterwards only if they were one before."""
    lock(community)
    require(moderator, community, Role.MODERATOR)
    if community.memberships.filter(user=user, banned=True).update(banned=False, ban_reason=""):
        community.memberships.filter(user=user, joined=False).delete()
        audit(community, moderator, "lift_ban", user=user, reason=reason)
        ban_changed.send(Community, community=community, user=user)


@transaction.atomic
def set_suspended(user: User, suspended: bool, *, superuser: User, reason: str = "") -> None:
    """A suspended account cannot sign in anywhere, by password, cookie or token."""
    if not superuser.is_superuser:
        raise PermissionDenied("Only the site's administrators can suspend an account.")
    if user == superuser or user.is_system:
        raise PermissionDenied("That account cannot be suspended or reinstated by you.")
    if User.objects.filter(pk=user.pk, is_active=suspended).update(is_active=not suspended):
        audit(None, superuser, "suspend" if suspended else "reinstate", user=user, reason=reason)
        access_changed(user.pk)
