"""Joining and leaving a community, its roles, and its settings."""

import secrets
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.http import Http404
from django.utils.crypto import constant_time_compare

from accounts.models import User
from accounts.news import access_changed, publish_on_commit
from grammar.audit import audit
from grammar.engine.errors import Refusal
from grammar.models import Community, Membership, Role
from grammar.roles import enrol, refuse_if_banned, require, require_above
from grammar.statuses import lock

community_closing = Signal()
"""Sent with `community` as it becomes one by invitation, before its row is locked."""


@transaction.atomic
def change_settings(community: Community, *, owner: User, **settings: Any) -> None:
    require(owner, community, Role.OWNER)
    changed = {name: value for name, value in settings.items() if getattr(community, name) != value}
    if changed.get("public") is False:
        community_closing.send(Community, community=community)
        publish_on_commit(community.access_group, {"type": "access.changed"})
    if changed:
        Community.objects.filter(pk=community.pk).update(**changed)
        community.refresh_from_db()
        summary = "; ".join(f"{name.replace('_', ' ')}: {value}" for name, value in changed.items())
        audit(community, owner, "change_settings", summary)


@transaction.atomic
def invite(user: User, community: Community, *, moderator: User) -> None:
    require(moderator, community, Role.MODERATOR)
    if membership := community.memberships.filter(user=user).first():
        standing = "banned" if membership.banned else "a member already"
        raise Refusal("not_invitable", f"{user.username} is {standing}.")
    if community.invitations.get_or_create(user=user, defaults={"sender": moderator})[1]:
        audit(community, moderator, "invite", user=user)


@transaction.atomic
def cancel_invitation(user: User, community: Community, *, moderator: User) -> None:
    require(moderator, community, Role.MODERATOR)
    if community.invitations.filter(user=user).delete()[0]:
        audit(community, moderator, "cancel_invitation", user=user)


def decline_invitation(slug: str, *, user: User) -> None:
    user.community_invitations.filter(community__slug=slug).delete()


@transaction.atomic
def set_invitation_code(community: Community, *, moderator: User, wanted: bool) -> None:
    """Either way, the code before it stops working."""
    require(moderator, community, Role.MODERATOR)
    community.invitation_code = secrets.token_urlsafe(16) if wanted else ""
    community.save(update_fields=["invitation_code"])
    audit(community, moderator, "make_invitation_link" if wanted else "revoke_invitation_link")


@transaction.atomic
def join(community: Community, *, user: User, code: str = "") -> None:
    refuse_if_banned(user, community.slug)
    invited = community.invitations.filter(user=user).delete()[0]
    has_code = code and constant_time_compare(code, community.invitation_code)
    if not (invited or has_code or Community.objects.open_to(user).contains(community)):
        raise Http404
    enrol(user, community)


@transaction.atomic
def set_role(user: User, community: Community, role: Role, *, owner: User) -> None:
    lock(community)
    require(owner, community, Role.OWNER)
    if community.public:
        enrol(user, community)
    membership = _membership(user, community)
    if membership.role != role:
        _keep_an_owner(membership)
        membership.role = role
        membership.save(update_fields=["role"])
        audit(community, owner, "set_role", role, user=user)


@transaction.atomic
def remove_member(user: User, community: Community, *, actor: User) -> None:
    """Anyone may remove themselves. Their builds are kept for their return."""
    lock(community)
    if actor != user:
        require_above(actor, user, community)
        audit(community, actor, "remove_member", user=user)
    membership = _membership(user, community)
    _keep_an_owner(membership)
    membership.delete()
    access_changed(user.pk)


def _membership(user: User, community: Community) -> Membership:
    membership = community.memberships.filter(user=user, banned=False).first()
    if membership is None:
        raise Refusal("not_a_member", f"{user.username} is not a member of this community.")
    return membership


def _keep_an_owner(leaving: Membership) -> None:
    if leaving.role == Role.OWNER and leaving.community.memberships.filter(role=Role.OWNER).count() == 1:
        raise Refusal("last_owner", "A community needs an owner. Make someone else one first.")
