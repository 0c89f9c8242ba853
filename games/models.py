from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from worlds.stacks.learners import DEFAULT

FREE_TRIES = 5
"""How often in a task a move can be reworded or undone without costing a scroll."""


class Game(models.Model):
    """Where one player stands. A reset keeps the row, so that its revisions never repeat."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="game")
    revision = models.PositiveBigIntegerField(default=0, help_text="Counts its changes, to settle races.")
    learner = models.CharField(max_length=30, default=DEFAULT)
    warm = models.BooleanField(default=False, help_text="It starts from other players' lessons.")
    solved = models.PositiveIntegerField(default=0, help_text="Tasks.")
    scrolls = models.PositiveIntegerField(default=0, help_text="Those of undone picks too, and of second thoughts.")
    free_tries = models.PositiveSmallIntegerField(default=FREE_TRIES, help_text="Left in this task.")
    heard = models.TextField(blank=True, help_text="The latest words for the move in hand, if it has had any.")
    start = models.JSONField()
    goal = models.JSONField()
    notes = models.BinaryField(default=b"", help_text="The learner's, from when the present task began.")
    shares = models.BooleanField(default=False, help_text="The player lets others start from their language.")
    lesson = models.BinaryField(default=b"", help_text="What others start from: empty unless the player shares.")

    class Meta:
        indexes = [models.Index(fields=["-solved", "player"], condition=Q(shares=True), name="games_that_teach")]

    def __str__(self) -> str:
        return f"game {self.pk}"

    @property
    def group(self) -> str:
        return f"game.{self.pk}"


class Pick(models.Model):
    """A round that stands. In order, a game's picks are its language."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="picks")
    task = models.PositiveIntegerField(help_text="How many had been solved before it.")
    utterance = models.TextField()
    before = models.JSONField()
    after = models.JSONField()
    scrolls = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"pick {self.pk}"


class Record(models.Model):
    """A player's best game from one kind of start: the most levels, and then the fewest scrolls. It outlives resets."""

    player = models.ForeignKey(User, models.CASCADE, related_name="stacks_records", db_index=False)
    warm = models.BooleanField()
    levels = models.PositiveSmallIntegerField()
    scrolls = models.PositiveIntegerField()
    learner = models.CharField(max_length=30)
    set_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "warm"], name="one_record_a_start")]
        indexes = [models.Index(fields=["warm", "-levels", "scrolls", "set_at"], name="records_by_rank")]

    def __str__(self) -> str:
        return f"record {self.pk}"
