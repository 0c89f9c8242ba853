from django.db.models import F, Q, QuerySet

from accounts.models import User
from accounts.personal_data import before_deletion, exported
from grammar.domains import installed_domains
from grammar.engine.entries import Forgotten
from grammar.log import append_everywhere, erase
from grammar.models import AuditEntry, Community, Report, Role, RuleStatus


@exported
def communities(user: User) -> object:
    return list(user.memberships.values("role", "banned", "ban_reason", "created_at", slug=F("community__slug")))


@exported
def definitions(user: User) -> object:
    return list(user.definitions.values("id", "phrase", "steps", "created_at", slug=F("community__slug")))


@exported
def rules(user: User) -> object:
    return list(user.rules.values("id", "definition", "pattern", "meaning", "status", "created_at"))


@exported
def rules_used(user: User) -> object:
    return list(user.citations.values("rule", "stands", "created_at"))


@exported
def reports_of_rules(user: User) -> object:
    return list(Report.objects.filter(reporter=user).values("rule", "reason", "created_at"))


@before_deletion
def forget(user: User) -> None:
    """What they shared stays, without their name. What they did not, and what the models learned of them, goes."""
    append_everywhere(Forgotten(user.pk))
    # A blocked rule stays, so that teaching it again still does not bring it back.
    unshared = user.rules.filter(was_shared=False).exclude(status__in=[RuleStatus.SHARED, RuleStatus.BLOCKED])
    for community in _spoken_in(user):
        erase(community, list(unshared.filter(community=community).values_list("pk", flat=True)))
    AuditEntry.objects.filter(rule__in=unshared).update(subject="")
    unshared.delete()
    user.definitions.filter(new_rules=None).delete()
    private_worlds = [name for name, domain in installed_domains().items() if domain.private]
    user.definitions.filter(community__world__in=private_worlds).update(phrase="", steps=[])


def _spoken_in(user: User) -> QuerySet[Community]:
    """Those whose logs can hold the user's words: in a rule, or in what an accept taught."""
    return Community.objects.filter(
        Q(pk__in=user.memberships.values("community"))
        | Q(pk__in=user.definitions.values("community"))
        | Q(pk__in=user.citations.values("rule__community"))
    )


@before_deletion
def void_banned_citations(user: User) -> None:
    """Bans go with the account, which must not bring these back."""
    user.citations.by_the_banned().update(stands=False)


@before_deletion
def hand_over_communities(user: User) -> None:
    """To the longest-standing moderator, or else organiser. Failing that, superusers look after them."""
    for owned in user.memberships.filter(role=Role.OWNER).select_related("community"):
        staff = owned.community.memberships.exclude(user=user).exclude(role=Role.BUILDER)
        if heir := staff.by_role().first():
            heir.role = Role.OWNER
            heir.save(update_fields=["role"])
