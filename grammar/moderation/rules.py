"""What moderators can do to rules."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from grammar.audit import audit
from grammar.authoring import equal_rules, publish
from grammar.engine.errors import Refusal
from grammar.models import AuditEntry, Community, Definition, Report, Role, Rule, RuleQuerySet, RuleStatus
from grammar.roles import require
from grammar.statuses import lock, locked, set_status

IN_FORCE = (RuleStatus.SHARED, RuleStatus.PENDING)


def siblings_of(rule: Rule) -> RuleQuerySet:
    """The other rules that came from the same definition, which often read the same phrase."""
    return Rule.objects.filter(definition=rule.definition_id, status__in=IN_FORCE).exclude(pk=rule.pk)


def dependants_of(rule: Rule) -> RuleQuerySet:
    """The rules whose definitions use it, directly or through others."""
    uses = Definition.builds_on.through.objects.filter(rule__community=rule.community_id)
    built_on: defaultdict[int, list[int]] = defaultdict(list)
    for base, dependant in uses.filter(definition__new_rules__isnull=False).values_list(
        "rule", "definition__new_rules"
    ):
        built_on[base].append(dependant)
    found, frontier = set(), {rule.pk}
    while frontier := {dependant for base in frontier for dependant in built_on.pop(base, ())}:
        found |= frontier
    return Rule.objects.filter(pk__in=found - {rule.pk}, status__in=IN_FORCE)


@transaction.atomic
def block_rule(rule: Rule, *, moderator: User, reason: str, siblings: bool = False, dependants: bool = False) -> Rule:
    """Take a rule out of the language. Builds and citations keep their history, so restoring it loses nothing."""
    require(moderator, rule.community, Role.MODERATOR)
    rule = locked(rule)
    if rule.status == RuleStatus.PRIVATE:
        raise Refusal("rule_private", "That rule has not been shared.")
    wanted = [rule, *(siblings_of(rule) if siblings else ()), *(dependants_of(rule) if dependants else ())]
    if rules := [each for each in dict.fromkeys(wanted) if each.status != RuleStatus.BLOCKED]:
        _block(rules, audit(rule.community, moderator, "block_rule", _named(rules), rule=rule, reason=reason))
    return rule


@transaction.atomic
def restore_rule(rule: Rule, *, moderator: User, reason: str = "", alone: bool = False) -> Rule:
    """Unless `alone`, the rules that its block took along come back too."""
    require(moderator, rule.community, Role.MODERATOR)
    rule = locked(rule)
    if rule.status == RuleStatus.BLOCKED:
        others = rule.community.rules.filter(block__rule=rule).exclude(pk=rule.pk)
        rules = [rule, *(() if alone else others)]
        audit(rule.community, moderator, "restore_rule", _named(rules), rule=rule, reason=reason)
        _restore(rule.community, rules)
    return rule


@transaction.atomic
def block_rules_of(author: User, community: Community, *, moderator: User, reason: str) -> int:
    """Withdrawn rules are blocked too, or their author could share them again. Returns how many there were."""
    require(moderator, community, Role.MODERATOR)
    lock(community)
    if rules := list(community.rules.moderated().filter(~Q(status=RuleStatus.BLOCKED), author=author)):
        _block(rules, audit(community, moderator, "block_all_rules", _named(rules), user=author, reason=reason))
    return len(rules)


@transaction.atomic
def restore_rules_of(author: User, community: Community, *, moderator: User, reason: str = "") -> int:
    """Undo `block_rules_of`. Rules that were blocked one by one stay blocked."""
    require(moderator, community, Role.MODERATOR)
    lock(community)
    if rules := list(community.rules.filter(author=author, block__action="block_all_rules")):
        audit(community, moderator, "restore_all_rules", _named(rules), user=author, reason=reason)
        _restore(community, rules)
    return len(rules)


def approve_rule(rule: Rule, *, moderator: User) -> Rule:
    """Returns the rule that now stands for it, which is another if an equal one was shared first."""
    require(moderator, rule.community, Role.MODERATOR)
    equals = equal_rules(rule)
    with transaction.atomic():
        rule = _still_pending(rule)
        audit(rule.community, moderator, "approve_rule", rule.pattern, rule=rule)
        return publish(rule, equals, RuleStatus.SHARED)


@transaction.atomic
def decline_rule(rule: Rule, *, moderator: User, reason: str = "") -> Rule:
    """Its author keeps it as a private rule."""
    require(moderator, rule.community, Role.MODERATOR)
    rule = _still_pending(rule)
    audit(rule.community, moderator, "decline_rule", rule.pattern, rule=rule, reason=reason)
    set_status(rule.community, [rule], RuleStatus.PRIVATE)
    return rule


@transaction.atomic
def keep_rule(rule: Rule, *, moderator: User, reason: str = "") -> Rule:
    """Take it off the queue: its reports are closed, and its offers are counted afresh."""
    require(moderator, rule.community, Role.MODERATOR)
    rule.reports.all().delete()
    Rule.objects.filter(pk=rule.pk).update(offers=0)
    audit(rule.community, moderator, "keep_rule", rule.pattern, rule=rule, reason=reason)
    return rule


def report_rule(rule: Rule, *, reporter: User, reason: str) -> Rule:
    """Reporting it again changes the reason, so that one person counts once."""
    if rule.status != RuleStatus.SHARED:
        raise Refusal("rule_not_shared", "Only a rule that is shared can be reported.")
    rule.reports.update_or_create(reporter=reporter, defaults={"reason": reason})
    return rule


def _still_pending(rule: Rule) -> Rule:
    rule = locked(rule)
    if rule.status != RuleStatus.PENDING:
        raise Refusal("rule_not_pending", "That rule is not waiting for approval.")
    return rule


def _block(rules: Sequence[Rule], entry: AuditEntry) -> None:
    Report.objects.filter(rule__in=rules).delete()
    set_status(rules[0].community, rules, RuleStatus.BLOCKED, block=entry)


def _restore(community: Community, rules: Sequence[Rule]) -> None:
    by_status = defaultdict(list)
    for rule in rules:
        by_status[RuleStatus(rule.previous_status or RuleStatus.SHARED)].append(rule)
    for status, alike in by_status.items():
        set_status(community, alike, status)


def _named(rules: Sequence[Rule]) -> str:
    return rules[0].pattern + (f", and {len(rules) - 1:,} more" if len(rules) > 1 else "")
