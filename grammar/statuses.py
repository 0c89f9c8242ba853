"""The one way in which a rule's status changes: in its row and in the log together."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F

from accounts.models import User
from grammar.domains import is_private
from grammar.engine.entries import RuleChanged
from grammar.engine.errors import Refusal
from grammar.engine.rules import Status
from grammar.log import append
from grammar.models import AuditEntry, Community, Role, Rule, RuleStatus
from grammar.roles import holds

ENGINE_STATUS: dict[str, Status] = {
    RuleStatus.SHARED: "shared",
    RuleStatus.PRIVATE: "private",
    RuleStatus.PENDING: "private",
    RuleStatus.BLOCKED: "blocked",
    RuleStatus.WITHDRAWN: "withdrawn",
}


def lock(community: Community) -> None:
    """Wait for the community's other writers, so that what is read next holds until the commit."""
    Community.objects.select_for_update(no_key=True).get(pk=community.pk)


def locked(rule: Rule) -> Rule:
    """The rule as it stands once its community is locked."""
    lock(rule.community)
    return rule.community.rules.get(pk=rule.pk)


@transaction.atomic(savepoint=False)
def set_status(
    community: Community, rules: Sequence[Rule], status: RuleStatus, *, block: AuditEntry | None = None
) -> None:
    """It checks nobody's right to. Read the rules after `lock`."""
    rules = [rule for rule in rules if rule.status != status]
    if not rules:
        return
    rows = Rule.objects.filter(pk__in=[rule.pk for rule in rules])
    if status in (RuleStatus.SHARED, RuleStatus.PENDING) and (
        reason := rows.filter(definition__embargo__lifted=False).values_list("definition__embargo__reason").first()
    ):
        raise Refusal("embargoed", f"That phrase was taught in {reason[0]}, and is shared when that is over.")
    rows.filter(status=RuleStatus.SHARED).update(was_shared=True)
    rows.update(previous_status=F("status"), status=status, block=block)
    for rule in rules:
        rule.status = status
    append(community, [RuleChanged(rule.pk, ENGINE_STATUS[status]) for rule in rules])


def status_on_sharing(community: Community, author: User) -> RuleStatus:
    trusted = not community.needs_approval or author.is_system or holds(author, community, Role.MODERATOR)
    return RuleStatus.SHARED if trusted else RuleStatus.PENDING


def first_status(community: Community, author: User) -> RuleStatus:
    """In a private domain even a phrase's words can tell a secret, so a rule waits for its author to share it."""
    if is_private(community) and not author.is_system:
        return RuleStatus.PRIVATE
    return status_on_sharing(community, author)
