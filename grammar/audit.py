"""The record of what owners, moderators and organisers have done."""

from accounts.models import User
from grammar.models import AuditEntry, Community, Rule


def audit(
    community: Community | None,
    actor: User,
    action: str,
    subject: str = "",
    *,
    user: User | None = None,
    rule: Rule | None = None,
    reason: str = "",
) -> AuditEntry:
    """Call it in the transaction that makes the change. Name people by `user`, which deleting an account clears."""
    return AuditEntry.objects.create(
        community=community, actor=actor, action=action, subject=subject, user=user, rule=rule, reason=reason
    )
