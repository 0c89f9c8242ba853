import secrets
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from grammar.engine.errors import Refusal
from grammar.models import Community, Definition, Embargo, admitted


class BuildQuerySet(models.QuerySet["Build"]):
    def shared_with(self, user: User) -> Self:
        return self.filter(community__in=Community.objects.open_to(user), seats__user=user)


class Build(models.Model):
    """A world, which is whatever its steps have made it."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="builds")
    owner = models.ForeignKey(User, models.CASCADE, related_name="builds")
    name = models.CharField(max_length=100)
    embargo = models.ForeignKey(Embargo, models.SET_NULL, null=True, related_name="builds")
    version = models.PositiveBigIntegerField(default=0, help_text="The version of its latest step.")
    bytes_until_checkpoint = models.BigIntegerField(help_text="Each step counts its size off this.")
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = BuildQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(bytes_until_checkpoint__lt=0), name="due_a_checkpoint")]

    def __str__(self) -> str:
        return f"build {self.pk}"

    @property
    def group(self) -> str:
        return f"build.{self.pk}"

    @property
    def standing_embargo(self) -> Embargo | None:
        return self.embargo if self.embargo and not self.embargo.lifted else None

    def check_no_embargo(self) -> None:
        """Call it before importing into the build, inviting to it or showing it to others."""
        if embargo := self.standing_embargo:
            raise Refusal(
                "embargoed",
                f"This build is for {embargo.reason}. Until that is over it takes no imports, and is yours alone.",
            )


class SeatQuerySet(models.QuerySet["Seat"]):
    def usable(self) -> Self:
        """Checked on every request over a socket."""
        return self.filter(admitted(community="build__community"), user__is_active=True)


class Seat(models.Model):
    """One builder's place in one build. To share a build is to give someone a seat in it."""

    build = models.ForeignKey(Build, models.CASCADE, related_name="seats", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="seats")
    drafts = models.JSONField(default=list, help_text="The open definitions, which name steps by version.")
    undone = models.JSONField(default=list, help_text="What redo would bring back.")
    revision = models.PositiveBigIntegerField(default=0, help_text="Counts its changes, to settle races.")
    signing_key = models.CharField(max_length=64, default=secrets.token_hex, help_text="Signs its preview tokens.")

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["build", "user"], name="one_seat_a_builder")]

    def __str__(self) -> str:
        return f"seat {self.pk}"


class StepKind(models.TextChoices):
    ACCEPT = "accept"
    IMPORT = "import"
    UNDO = "undo"
    REDO = "redo"


class Step(models.Model):
    """One change to a build. Applying the `changes` of all steps in order gives its world and every selection."""

    build = models.ForeignKey(Build, models.CASCADE, related_name="steps", db_index=False)
    version = models.PositiveBigIntegerField()
    builder = models.ForeignKey(User, models.SET_NULL, null=True, related_name="steps")
    kind = models.CharField(max_length=10, choices=StepKind)
    words = models.TextField()
    changes = models.TextField(help_text="JSON")
    inverse = models.TextField(help_text="JSON")
    created_at = models.DateTimeField(default=timezone.now)

    # Only accepts have the rest. An import has the last two, as it too can be taken back.
    formula = models.TextField(blank=True)
    use = models.UUIDField(null=True, unique=True, help_text="From the preview token; its citations have it too.")
    stands = models.BooleanField(default=False, help_text="It has not been taken back.")
    definition = models.ForeignKey(
        Definition, models.SET_NULL, null=True, related_name="+", help_text="The first whose body it is part of."
    )
    flipped_at = models.PositiveBigIntegerField(null=True, help_text="The version of its latest undo or redo.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["build", "version"], name="one_step_a_version")]
        indexes = [models.Index(fields=["build", "builder", "version"], condition=Q(stands=True), name="steps_to_undo")]

    def __str__(self) -> str:
        return f"step {self.version}"


class Checkpoint(models.Model):
    """A build as of one version, so that loading it need not start from the first step."""

    build = models.OneToOneField(Build, models.CASCADE, primary_key=True)
    version = models.PositiveBigIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"checkpoint at {self.version}"
