from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from grammar.models import Community, Definition


class ImportKind(models.TextChoices):
    GRAMMAR = "grammar"
    LOG = "log"


class ImportStatus(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    STOPPED = "stopped"


UNFINISHED = Q(status__in=[ImportStatus.WAITING, ImportStatus.RUNNING])


class Import(models.Model):
    """A file that is being brought into a community, or was."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="imports")
    importer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=ImportKind)
    name = models.CharField(max_length=255, help_text="The file's.")
    status = models.CharField(max_length=10, choices=ImportStatus, default=ImportStatus.WAITING)
    done = models.PositiveIntegerField(default=0, help_text="How many of the file's lines or definitions are stored.")
    digest = models.CharField(max_length=64, blank=True, help_text="For a log, of what those lines say.")
    total = models.PositiveIntegerField(default=0)
    rules = models.PositiveIntegerField(default=0, help_text="How many it has added.")
    skipped = models.JSONField(default=dict, help_text="For each reason, how many lines or rules were left out.")
    failure = models.TextField(blank=True)
    stand_ins = models.JSONField(default=dict, help_text="The user id for each name in the file.")
    lease = models.UUIDField(null=True, help_text="Names the one run that may write.")
    active_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["community"], condition=UNFINISHED, name="one_import_at_a_time")]

    def __str__(self) -> str:
        return f"import {self.pk}"


class Upload(models.Model):
    """An unfinished import's file, gzipped. It is apart so that noting progress does not rewrite it."""

    job = models.OneToOneField(Import, models.CASCADE, primary_key=True)
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"upload {self.pk}"


class Origin(models.Model):
    """Where an imported definition came from."""

    definition = models.OneToOneField(Definition, models.CASCADE, primary_key=True)
    job = models.ForeignKey(Import, models.CASCADE, related_name="+")
    taught_in = models.TextField(help_text="The community that the file names, or for a log the file itself.")

    def __str__(self) -> str:
        return f"origin {self.pk}"
