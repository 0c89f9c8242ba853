"""The record of what owners, moderators and organisers have done."""

from accounts.models import User
from grammar.models import AuditEntry, Community


def audit(
    community: Community | None,
    actor: User,
    action: str,
    subject: str = "",
    *,
    user: User | None = None,
    reason: str = "",
) -> None:
    """Call it in the transaction that makes the change. Name people by `user`, which deleting an account clears."""
    AuditEntry.objects.create(
        community=community, actor=actor, action=action, subject=subject, user=user, reason=reason
    )
