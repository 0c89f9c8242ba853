import secrets
from typing import Self

from django.db import models
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import User
from grammar.models import Community, Complaint, Membership, Role
from worlds.models import Build


def new_key() -> str:
    return secrets.token_hex(8)


class ItemQuerySet(models.QuerySet["Item"]):
    def visible_to(self, user: User | None) -> Self:
        """Those that the user, or a visitor, may open by their key."""
        if user is None:
            return self.filter(build__community__public=True, hidden=False, author__is_active=True)
        if user.is_superuser:
            return self.all()
        moderated = Membership.objects.filter(user=user, role__in=[Role.OWNER, Role.MODERATOR]).values("community")
        return self.filter(
            Q(hidden=False, author__is_active=True) | Q(author=user) | Q(build__community__in=moderated),
            build__community__in=Community.objects.open_to(user),
        )

    def as_shown_to(self, user: User | None) -> Self:
        """With all that a serializer reads, in one query."""
        likes = Like.objects.filter(item=OuterRef("pk"))
        count = Subquery(likes.values("item").annotate(count=Count("*")).values("count"))
        related = self.select_related("author", "build__community", "build__remix__author", "build__remix__source")
        return related.annotate(like_count=Coalesce(count, 0), liked=Exists(likes.filter(user=user)))


class Item(models.Model):
    """A build as it was when its owner published it. Later steps stay private until it is published again."""

    key = models.SlugField(unique=True, default=new_key, help_text="Names it in links, and cannot be guessed.")
    build = models.OneToOneField(Build, models.CASCADE, related_name="item")
    author = models.ForeignKey(User, models.CASCADE, related_name="gallery_items")
    title = models.CharField(max_length=100)
    version = models.PositiveBigIntegerField(help_text="The version of the build that it shows.")
    size = models.PositiveIntegerField(help_text="How many objects it has.")
    listed = models.BooleanField(default=True, help_text="It is in the gallery. Otherwise only its link finds it.")
    timelapse = models.BooleanField(
        default=False, help_text="Viewers can play its steps, with the words that were typed."
    )
    hidden = models.BooleanField(default=False, help_text="Only its author and moderators can see it.")
    published_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = ItemQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title


class Contents(models.Model):
    """The bulk of an item, kept apart so that lists never read it."""

    item = models.OneToOneField(Item, models.CASCADE, primary_key=True)
    thumbnail = models.BinaryField(help_text="PNG")
    world = models.BinaryField(help_text="JSON")

    def __str__(self) -> str:
        return f"contents of item {self.pk}"


class Like(models.Model):
    item = models.ForeignKey(Item, models.CASCADE, related_name="likes", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="likes")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "user"], name="one_like_a_user")]

    def __str__(self) -> str:
        return f"like {self.pk}"


class Remix(models.Model):
    """Where a build began. The credit outlasts the item that it began from."""

    build = models.OneToOneField(Build, models.CASCADE, primary_key=True)
    source = models.ForeignKey(Item, models.SET_NULL, null=True, related_name="remixes")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", help_text="Of the source.")

    def __str__(self) -> str:
        return f"remix in build {self.pk}"

    @property
    def public_source(self) -> Item | None:
        """A remix must not give away a link that was meant for a few, or a title that was hidden."""
        return self.source if self.source and self.source.listed and not self.source.hidden else None


class ItemReport(Complaint):
    item = models.ForeignKey(Item, models.CASCADE, related_name="reports", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "reporter"], name="one_report_an_item")]
