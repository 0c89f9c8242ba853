from typing import Self

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact
from django.utils import timezone

from accounts.models import User


def admitted(user: str = "user", community: str = "community") -> Q:
    """For filtering rows that lead, by these paths, to a user and a community: whether the one may be in the other."""
    membership = Membership.objects.filter(user=OuterRef(user), community=OuterRef(community))
    barred = Coalesce(Subquery(membership.values("banned")), ~F(f"{community}__public"))
    return Q(Exact(barred, False)) | Q(**{f"{user}__is_superuser": True})


class CommunityQuerySet(models.QuerySet["Community"]):
    def open_to(self, user: User) -> Self:
        """The public ones and those that the user belongs to, less those that have banned them."""
        if user.is_superuser:
            return self.all()
        memberships = Membership.objects.filter(user=user)
        joined, banned = (memberships.filter(banned=banned).values("community") for banned in (False, True))
        return self.filter(Q(public=True) | Q(pk__in=joined)).exclude(pk__in=banned)


class Community(models.Model):
    """People who share one language for one kind of world."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    world = models.CharField(max_length=30, help_text="The name of its domain.")
    description = models.CharField(max_length=500, blank=True)
    public = models.BooleanField(default=True, help_text="Anyone signed in may build. Otherwise it is by invitation.")
    needs_approval = models.BooleanField(default=False, help_text="A moderator approves each rule before it is shared.")
    invitation_code = models.CharField(max_length=32, blank=True, help_text="Whoever has it may join.")
    founder = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    log_position = models.PositiveBigIntegerField(default=0, help_text="How many entries its log has ever had.")
    erased_at = models.PositiveBigIntegerField(default=0, help_text="Nothing from before this position may be kept.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = CommunityQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "communities"

    def __str__(self) -> str:
        return self.slug

    @property
    def group(self) -> str:
        return f"community.{self.pk}"

    @property
    def access_group(self) -> str:
        """For every socket that is open by the community's leave, whether or not it wants the news."""
        return f"community.{self.pk}.access"


class Role(models.TextChoices):
    """Each may do all that those below it may."""

    OWNER = "owner"
    MODERATOR = "moderator"
    ORGANISER = "organiser"
    BUILDER = "builder"

    def includes(self, other: "Role") -> bool:
        return Role.values.index(self) <= Role.values.index(other)


class MembershipQuerySet(models.QuerySet["Membership"]):
    def by_role(self) -> Self:
        """Owners first, and within a role the longest-standing."""
        return self.order_by(models.Case(*(models.When(role=role, then=rank) for rank, role in enumerate(Role))), "pk")


class Membership(models.Model):
    """Someone's standing in a community. In a public one, whoever has none is a builder."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.BUILDER)
    banned = models.BooleanField(default=False)
    ban_reason = models.TextField(blank=True)
    joined = models.BooleanField(default=True, help_text="False if it holds only a ban on someone who was no member.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["community", "user"], name="one_membership_a_user")]

    def __str__(self) -> str:
        return f"membership {self.pk}"


class CommunityInvitation(models.Model):
    community = models.ForeignKey(Community, models.CASCADE, related_name="invitations", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="community_invitations")
    sender = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["community", "user"], name="one_community_invitation_a_user")]

    def __str__(self) -> str:
        return f"invitation {self.pk}"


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


class Embargo(models.Model):
    """Until it is lifted, a build under it is made by its owner's words alone, and shown to nobody."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="embargoes")
    reason = models.TextField(help_text="What it is for, as a name that fits in a sentence.")
    horizon = models.PositiveBigIntegerField(
        null=True, help_text="Pins the language at this log position, and keeps what is taught to its author."
    )
    lifted = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "embargoes"

    def __str__(self) -> str:
        return f"embargo {self.pk}"

    @property
    def pins_language(self) -> bool:
        return self.horizon is not None and not self.lifted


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
    embargo = models.ForeignKey(Embargo, models.SET_NULL, null=True, help_text="Only one that pins the language.")
    rules = models.ManyToManyField("Rule", related_name="+", help_text="Those it gives, whether new or not.")
    builds_on = models.ManyToManyField("Rule", related_name="dependent_definitions")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["community", "id"], condition=Q(status="pending"), name="pending_definitions")]

    def __str__(self) -> str:
        return f"definition {self.pk}"


class RuleStatus(models.TextChoices):
    SHARED = "shared"
    PRIVATE = "private"
    PENDING = "pending"
    BLOCKED = "blocked"
    WITHDRAWN = "withdrawn"


UNSHARED = (RuleStatus.PRIVATE, RuleStatus.PENDING)
"""For its author alone: by choice, or until a moderator approves."""


class RuleQuerySet(models.QuerySet["Rule"]):
    def usable_by(self, user_id: int | None) -> Self:
        return self.filter(Q(status=RuleStatus.SHARED) | Q(status__in=UNSHARED, author=user_id))

    def visible_to(self, user: User) -> Self:
        """Their own, and those that are or were shared."""
        return self.filter(Q(was_shared=True) | Q(status=RuleStatus.SHARED) | Q(author=user))

    def moderated(self) -> Self:
        """Moderators also see those that are sent for approval, but none that its author has kept private."""
        public = [RuleStatus.SHARED, RuleStatus.PENDING, RuleStatus.BLOCKED]
        return self.filter(Q(was_shared=True) | Q(status__in=public))

    def with_counts(self) -> Self:
        def count(*, own: bool) -> Coalesce:
            uses = Citation.objects.counted().filter(rule=OuterRef("pk"), own=own).values("rule")
            return Coalesce(Subquery(uses.annotate(count=models.Count("*")).values("count")), 0)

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
    previous_status = models.CharField(max_length=10, choices=RuleStatus, blank=True)
    was_shared = models.BooleanField(default=False, help_text="Set when it stops being shared.")
    block = models.ForeignKey(
        "AuditEntry", models.SET_NULL, null=True, related_name="+", help_text="What blocked it, and why."
    )
    offers = models.PositiveBigIntegerField(default=0, help_text="How often others than its author were offered it.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = RuleQuerySet.as_manager()

    def __str__(self) -> str:
        return f"rule {self.pk}"


class CitationQuerySet(models.QuerySet["Citation"]):
    def by_the_banned(self) -> Self:
        return self.filter(_cited_under_a_ban())

    def counted(self) -> Self:
        return self.filter(stands=True).exclude(_cited_under_a_ban())


def _cited_under_a_ban() -> Q:
    """The first test needs no look-up for each row, and spares nearly all of them the second."""
    bans = Membership.objects.filter(banned=True)
    here = bans.filter(user=OuterRef("user"), community__rules=OuterRef("rule"))
    return Q(own=False, user__in=bans.values("user")) & Q(Exists(here))


class Citation(models.Model):
    """One accepted utterance's use of one taught rule."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="citations", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="citations")
    use = models.UUIDField(help_text="Names the accept.")
    own = models.BooleanField(help_text="The user wrote the rule, so this earns nothing.")
    stands = models.BooleanField(default=True, help_text="False while the accept is taken back.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = CitationQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["use", "rule"], name="one_citation_a_use")]
        # It holds all that a leaderboard reads, so counting never touches the table.
        indexes = [models.Index(fields=["rule", "user", "stands", "own", "created_at"], name="citations_of_a_rule")]

    def __str__(self) -> str:
        return f"citation {self.pk}"


class Complaint(models.Model):
    """A builder's report to the moderators. It is deleted once they have dealt with it."""

    reporter = models.ForeignKey(User, models.CASCADE, related_name="+")
    reason = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"report {self.pk}"


class Report(Complaint):
    rule = models.ForeignKey(Rule, models.CASCADE, related_name="reports", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule", "reporter"], name="one_report_a_rule")]


class AuditEntry(models.Model):
    """One use of a role's powers."""

    community = models.ForeignKey(Community, models.CASCADE, null=True, related_name="audit_log")
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=40, help_text="A verb and its object, such as block_rule.")
    subject = models.TextField(blank=True, help_text="What it was done to, in words. People are named by `user` only.")
    rule = models.ForeignKey(Rule, models.SET_NULL, null=True, related_name="+")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"audit entry {self.pk}"
