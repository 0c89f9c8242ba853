from datetime import UTC, datetime

from django.db import models

from accounts.models import User
from grammar.models import Community

SLOT_SECONDS = 300


def slot_at(moment: datetime) -> int:
    return int(moment.timestamp() // SLOT_SECONDS)


def start_of(slot: int) -> datetime:
    return datetime.fromtimestamp(slot * SLOT_SECONDS, UTC)


class Tally(models.Model):
    """How one person's utterances in a few minutes were understood. It holds none of their words."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="tallies", db_index=False)
    slot = models.IntegerField(help_text="Which five minutes, counted from 1970.")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="tallies")
    core = models.PositiveIntegerField()
    taught = models.PositiveIntegerField()
    guessed = models.PositiveIntegerField()
    not_understood = models.PositiveIntegerField()
    expressed = models.FloatField(help_text="Formula characters a token, summed over the core and taught utterances.")

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["community", "slot", "user"], name="one_tally_a_slot")]

    def __str__(self) -> str:
        return f"tally {self.pk}"


class Miss(models.Model):
    """How often one person said a phrase that had no exact reading. A private domain has none."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="misses", db_index=False)
    phrase = models.TextField()
    user = models.ForeignKey(User, models.CASCADE, related_name="misses")
    times = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "misses"
        constraints = [models.UniqueConstraint(fields=["community", "phrase", "user"], name="one_miss_a_phrase")]

    def __str__(self) -> str:
        return f"miss {self.pk}"
