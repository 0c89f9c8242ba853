"""Keeping builds, and what is taught in them, to their owners for a time."""

from collections import defaultdict

from django.db import transaction

from accounts.models import User
from grammar.engine.errors import Refusal
from grammar.models import Community, Embargo, Rule, RuleStatus
from grammar.statuses import lock, set_status, status_on_sharing


@transaction.atomic(savepoint=False)
def impose(community: Community, *, reason: str, pin_language: bool) -> Embargo:
    """Holds up the community's other writers until the commit, so that its rules can be read as of the horizon."""
    lock(community)
    community.refresh_from_db(fields=["log_position"])
    return community.embargoes.create(reason=reason, horizon=community.log_position if pin_language else None)


@transaction.atomic(savepoint=False)
def lift(embargo: Embargo) -> None:
    community = embargo.community
    lock(community)
    Embargo.objects.filter(pk=embargo.pk).update(lifted=True)
    held_back = Rule.objects.filter(definition__embargo=embargo, status=RuleStatus.PRIVATE).select_related("author")
    by_author: dict[User, list[Rule]] = defaultdict(list)
    for rule in held_back.defer("meaning"):
        if rule.author:
            by_author[rule.author].append(rule)
    for author, rules in by_author.items():
        set_status(community, rules, status_on_sharing(community, author))


def check_unpinned(rule: Rule) -> None:
    """For an author who would withdraw or restore a rule that others were promised, or promised not to meet."""
    pinning = rule.community.embargoes.filter(lifted=False, horizon__isnull=False, created_at__gte=rule.created_at)
    if embargo := pinning.first():
        raise Refusal("embargoed", f"The language is pinned for {embargo.reason}. Try again when that is over.")
