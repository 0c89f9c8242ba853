"""Keeping builds, and what is taught in them, to their owners for a time."""

from contextlib import suppress

from django.db import transaction

from grammar.authoring import share_rule
from grammar.domains import is_private
from grammar.engine.errors import Refusal
from grammar.models import Community, Definition, Embargo, Rule, RuleStatus
from grammar.roles import role_of
from grammar.statuses import lock


@transaction.atomic(savepoint=False)
def impose(community: Community, *, reason: str, pin_language: bool) -> Embargo:
    """Holds up the community's other writers until the commit, so that its rules can be read as of the horizon."""
    lock(community)
    community.refresh_from_db(fields=["log_position"])
    return community.embargoes.create(reason=reason, horizon=community.log_position if pin_language else None)


@transaction.atomic(savepoint=False)
def lift(embargo: Embargo) -> None:
    """The rules that it held back may be many, so they wait for the next `share_held_back`."""
    lock(embargo.community)
    Embargo.objects.filter(pk=embargo.pk).update(lifted=True)


def share_held_back() -> None:
    """Oldest first, so that of several who taught the same rule the first keeps it. The banned share nothing."""
    released = Definition.objects.filter(embargo__lifted=True)
    for id in list(released.order_by("pk").values_list("pk", flat=True)):
        for rule in Rule.objects.filter(definition=id, status=RuleStatus.PRIVATE).select_related("author", "community"):
            if rule.author and role_of(rule.author, rule.community) and not is_private(rule.community):
                with suppress(Refusal):  # It means the same as one that has since been blocked.
                    share_rule(rule, author=rule.author)
        released.filter(pk=id).update(embargo=None)
