from typing import Self

from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import User


class CommunityQuerySet(models.QuerySet["Community"]):
    def open_to(self, user: User) -> Self:
        """Every community is public."""
        return self.all()


class Community(models.Model):
    """People who share one language for one kind of world."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    world = models.CharField(max_length=30, help_text="The name of its domain.")
    founder = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    log_position = models.PositiveBigIntegerField(default=0, help_text="How many entries its log has ever had.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = CommunityQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "communities"

    def __str__(self) -> str:
        return self.slug

    @property
    def group(self) -> str:
        return f"community.{self.pk}"


class LogEntry(models.Model):
    """One change to a community's language. Positions count from 1 and have no gaps."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="log", db_index=False)
    position = models.PositiveBigIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["community", "position"], name="one_entry_a_position")]

    def __str__(self) -> str:
        return f"entry {self.position}"


class Snapshot(models.Model):
    """A community's language after the first `position` entries of its log."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="snapshots", db_index=False)
    position = models.PositiveBigIntegerField()
    data = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["community", "position"], name="one_snapshot_a_position")]

    def __str__(self) -> str:
        return f"snapshot at {self.position}"


class DefinitionStatus(models.TextChoices):
    PENDING = "pending"
    INDUCED = "induced"
    FAILED = "failed"


class Definition(models.Model):
    """A phrase, and the steps that its author says it means."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="definitions")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="definitions")
    phrase = models.TextField()
    steps = models.JSONField(help_text="[{words, formula}]")
    dropped = models.JSONField(default=list, help_text="The keys of the proposed rules that the author did not want.")
    status = models.CharField(max_length=10, choices=DefinitionStatus, default=DefinitionStatus.PENDING)
    failure = models.TextField(blank=True)
    rules = models.ManyToManyField("Rule", related_name="+", help_text="Those it gives, whether new or not.")
    builds_on = models.ManyToManyField("Rule", related_name="dependent_definitions")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["community", "id"], condition=Q(status="pending"), name="pending_definitions")]

    def __str__(self) -> str:
        return f"definition {self.pk}"


class RuleStatus(models.TextChoices):
    SHARED = "shared"
    PRIVATE = "private"
    BLOCKED = "blocked"
    WITHDRAWN = "withdrawn"


class RuleQuerySet(models.QuerySet["Rule"]):
    def usable_by(self, user_id: int | None) -> Self:
        return self.filter(Q(status=RuleStatus.SHARED) | Q(status=RuleStatus.PRIVATE, author=user_id))

    def visible_to(self, user: User) -> Self:
        return self.filter(~Q(status=RuleStatus.PRIVATE) | Q(author=user))

    def with_counts(self) -> Self:
        def count(*, own: bool) -> Coalesce:
            uses = Citation.objects.filter(rule=models.OuterRef("pk"), stands=True, own=own).values("rule")
            return Coalesce(models.Subquery(uses.annotate(count=models.Count("*")).values("count")), 0)

        return self.annotate(citation_count=count(own=False), own_use_count=count(own=True))


class Rule(models.Model):
    """A taught rule. Parsers learn of it, and of each change of status, through the log."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="rules")
    definition = models.ForeignKey(Definition, models.CASCADE, related_name="new_rules")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="rules")
    pattern = models.TextField(help_text="As people read it; capitals are slots.")
    symbols = models.JSONField(help_text="The pattern as the parser reads it.")
    meaning = models.TextField()
    example = models.TextField()
    status = models.CharField(max_length=10, choices=RuleStatus)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = RuleQuerySet.as_manager()

    def __str__(self) -> str:
        return f"rule {self.pk}"


class Citation(models.Model):
    """One accepted utterance's use of one taught rule."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="citations", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="citations")
    use = models.UUIDField(help_text="Names the accept.")
    own = models.BooleanField(help_text="The user wrote the rule, so this earns nothing.")
    stands = models.BooleanField(default=True, help_text="False while the accept is taken back.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["use", "rule"], name="one_citation_a_use")]
        indexes = [models.Index(fields=["rule", "stands", "own"], name="citations_of_a_rule")]

    def __str__(self) -> str:
        return f"citation {self.pk}"
