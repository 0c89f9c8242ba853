"""Who may do what in a community."""

from django.core.exceptions import PermissionDenied

from accounts.models import User
from grammar.models import Community, Membership, Role


def role_of(user: User, community: Community) -> Role | None:
    """None for someone who may not be there. A superuser owns every community."""
    if user.is_superuser:
        return Role.OWNER
    membership = community.memberships.filter(user=user).first()
    if membership is None:
        return Role.BUILDER if community.public else None
    return None if membership.banned else Role(membership.role)


def holds(user: User, community: Community, role: Role) -> bool:
    held = role_of(user, community)
    return held is not None and held.includes(role)


def require(user: User, community: Community, role: Role) -> None:
    if not holds(user, community, role):
        raise PermissionDenied(f"Only this community's {role}s can do that.")


def enrol(user: User, community: Community) -> None:
    """List someone among the members, who stay if the community stops being public. It lifts no ban."""
    Membership.objects.bulk_create([Membership(community=community, user=user)], ignore_conflicts=True)


def require_above(moderator: User, user: User, community: Community) -> None:
    require(moderator, community, Role.MODERATOR)
    theirs = role_of(user, community)
    outranks = moderator.is_superuser and not user.is_superuser
    if theirs and not outranks and theirs.includes(role_of(moderator, community) or Role.BUILDER):
        raise PermissionDenied("You can do that only to someone whose role is below yours.")


def refuse_if_banned(user: User, slug: str) -> None:
    if ban := user.memberships.filter(community__slug=slug, banned=True).first():
        raise PermissionDenied(f"You are banned from this community. The reason given: {ban.ban_reason}")
