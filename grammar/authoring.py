"""What authors can do with their own rules."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from grammar.announcements import announce
from grammar.engine.errors import Refusal
from grammar.models import Community, Rule, RuleStatus
from grammar.queries import rule_summary
from grammar.replicas import language_of
from grammar.statuses import locked, set_status, status_on_sharing


def share_rule(rule: Rule, *, author: User) -> Rule:
    """Offer a private or withdrawn rule to the community. Returns the rule that now stands for it."""
    _require_author(rule, author)
    equals = equal_rules(rule)
    with transaction.atomic():
        rule = locked(rule)
        if rule.status in (RuleStatus.SHARED, RuleStatus.PENDING):
            return rule
        _refuse_if_blocked(rule)
        if rule.status == RuleStatus.WITHDRAWN:
            _refuse_if_pinned(rule)
        return publish(rule, equals, status_on_sharing(rule.community, author))


@transaction.atomic
def withdraw_rule(rule: Rule, *, author: User) -> Rule:
    _require_author(rule, author)
    rule = locked(rule)
    _refuse_if_blocked(rule)
    if rule.status == RuleStatus.SHARED:
        _refuse_if_pinned(rule)
    set_status(rule.community, [rule], RuleStatus.WITHDRAWN)
    return rule


def equal_rules(rule: Rule) -> list[int]:
    """The others that mean the same, of any status. Call it outside a transaction."""
    return language_of(Community.objects.get(pk=rule.community_id)).equal_rules(rule.pk)


def publish(rule: Rule, equals: list[int], status: RuleStatus) -> Rule:
    """Give a locked rule a public status, or merge it into an equal one that is shared already."""
    others = Rule.objects.filter(pk__in=equals).order_by("pk")
    if others.filter(status=RuleStatus.BLOCKED).exists():
        raise Refusal("rule_blocked", "A moderator has blocked a rule that means the same.")
    if twin := others.filter(status=RuleStatus.SHARED).first():
        rule.definition.rules.add(twin)
        set_status(rule.community, [rule], RuleStatus.WITHDRAWN)
        return twin
    set_status(rule.community, [rule], status)
    if status == RuleStatus.SHARED:
        summary = rule_summary(rule.pk, rule.pattern, rule.author_id)
        announce(rule.community.group, rule.community_id, rule.author_id, rule.example, [summary])
    return rule


def _require_author(rule: Rule, user: User) -> None:
    if rule.author_id != user.pk:
        raise PermissionDenied("Only its author can share or withdraw a rule.")


def _refuse_if_pinned(rule: Rule) -> None:
    """Those who build under an embargo were promised the language as it stood."""
    pinning = rule.community.embargoes.filter(lifted=False, horizon__isnull=False, created_at__gte=rule.created_at)
    if embargo := pinning.first():
        raise Refusal("embargoed", f"The language is pinned for {embargo.reason}. Try again when that is over.")


def _refuse_if_blocked(rule: Rule) -> None:
    if rule.status == RuleStatus.BLOCKED:
        raise Refusal("rule_blocked", "A moderator has blocked that rule.")
