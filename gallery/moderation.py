"""Reporting gallery items, and what moderators do about them."""

from django.db import transaction
from django.db.models import Count, Prefetch, Q, QuerySet

from accounts.models import User
from gallery.models import Item, ItemReport
from gallery.services import set_hidden
from grammar.audit import audit
from grammar.models import Community, Role
from grammar.roles import require


def report_item(item: Item, *, reporter: User, reason: str) -> None:
    item.reports.update_or_create(reporter=reporter, defaults={"reason": reason})


@transaction.atomic
def hide_item(item: Item, *, moderator: User, reason: str) -> None:
    set_hidden(item, hidden=True, moderator=moderator, reason=reason)
    item.reports.all().delete()


@transaction.atomic
def keep_item(item: Item, *, moderator: User, reason: str = "") -> None:
    """Close its reports, and show it again if it was hidden."""
    require(moderator, item.build.community, Role.MODERATOR)
    if item.reports.all().delete()[0]:
        audit(item.build.community, moderator, "keep_item", item.title, user=item.author, reason=reason)
    set_hidden(item, hidden=False, moderator=moderator, reason=reason)


def queued_items(community: Community) -> QuerySet[Item]:
    """The most reported first, and then those that are hidden."""
    reports = Prefetch("reports", ItemReport.objects.select_related("reporter").order_by("-pk"))
    items = Item.objects.filter(build__community=community).alias(reporters=Count("reports"))
    queued = items.filter(Q(reporters__gt=0) | Q(hidden=True)).order_by("hidden", "-reporters", "pk")
    return queued.select_related("author").prefetch_related(reports)
