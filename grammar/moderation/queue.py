"""The rules that want a moderator's attention."""

from django.db import models
from django.db.models import Count, Exists, OuterRef, Prefetch, QuerySet

from grammar.models import Citation, Community, Report, Rule, RuleStatus

OFFERS_UNTIL_IGNORED = 10


class Concern(models.TextChoices):
    REPORTED = "reported"
    PENDING = "pending"
    IGNORED = "ignored"
    BLOCKED = "blocked"


def queued_rules(community: Community, concern: Concern) -> QuerySet[Rule]:
    """The most pressing first."""
    reports = Prefetch("reports", Report.objects.select_related("reporter").order_by("-pk"))
    rules = community.rules.moderated().select_related("author", "definition", "block").prefetch_related(reports)
    shared = rules.filter(status=RuleStatus.SHARED)
    match concern:
        case Concern.REPORTED:
            reported = shared.filter(reports__isnull=False)
            return reported.alias(reporters=Count("reports")).order_by("-reporters", "pk")
        case Concern.PENDING:
            return rules.filter(status=RuleStatus.PENDING).order_by("pk")
        case Concern.IGNORED:
            accepted = Exists(Citation.objects.filter(rule=OuterRef("pk"), stands=True, own=False))
            return shared.filter(~accepted, offers__gte=OFFERS_UNTIL_IGNORED).order_by("-offers", "pk")
        case Concern.BLOCKED:
            return rules.filter(status=RuleStatus.BLOCKED).order_by("-block", "pk")
