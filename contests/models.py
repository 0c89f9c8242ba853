from datetime import datetime, timedelta
from typing import Self
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from grammar.models import Community, Embargo
from worlds.models import Build


class ContestQuerySet(models.QuerySet["Contest"]):
    def visible_to(self, user: User | None) -> Self:
        if user is None:
            return self.filter(public=True)
        return self.filter(Q(public=True) | Q(community__in=Community.objects.open_to(user)))


class Contest(models.Model):
    community = models.ForeignKey(Community, models.CASCADE, related_name="contests")
    organiser = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    judges = models.ManyToManyField(User, related_name="+")
    name = models.CharField(max_length=100)
    description = models.CharField(max_length=2_000, blank=True)
    public = models.BooleanField(help_text="Anyone may watch it and read its results, without an account.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ContestQuerySet.as_manager()

    def __str__(self) -> str:
        return f"contest {self.pk}"

    @property
    def group(self) -> str:
        return f"contest.{self.pk}"


class Format(models.TextChoices):
    TARGET = "target"
    THEMED = "themed"
    LANGUAGE = "language"


class Phase(models.TextChoices):
    UPCOMING = "upcoming"
    OPEN = "open"
    VOTING = "voting"
    CLOSING = "closing"
    CLOSED = "closed"


class Scoring(models.TextChoices):
    VOTES = "votes"
    JUDGES = "judges"
    BOTH = "both"


class Measure(models.TextChoices):
    H_INDEX = "h_index"
    REACH = "reach"


class Round(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="Its place in the contest, from 1.")
    name = models.CharField(max_length=100)
    format = models.CharField(max_length=10, choices=Format)
    opens_at = models.DateTimeField()
    ends_at = models.DateTimeField(help_text="The deadline for entries and citations.")
    closes_at = models.DateTimeField(help_text="The deadline for votes and marks. Only in a themed round is it later.")
    requires = models.PositiveSmallIntegerField(null=True, help_text="The number of a round that entrants must pass.")
    pass_rank = models.PositiveSmallIntegerField(null=True, help_text="The last rank that passes. Otherwise all do.")
    prizes = models.JSONField(default=list, help_text="For rank 1, rank 2 and so on, in each category.")
    freeze_minutes = models.PositiveIntegerField(default=0, help_text="Standings stop this long before the end.")

    exact_position = models.BooleanField(default=False, help_text="Target: it must be built just where it is shown.")
    word_limit = models.PositiveIntegerField(null=True, help_text="Target: the most words that an entry may cost.")
    categories = models.JSONField(default=list, help_text="Themed: what there is to build.")
    scoring = models.CharField(max_length=10, choices=Scoring, default=Scoring.VOTES)
    open_vote = models.BooleanField(default=False, help_text="Themed: the whole community votes, not entrants alone.")
    use_cap = models.PositiveSmallIntegerField(
        null=True, default=3, help_text="Language: how often one person's use of one rule can count."
    )
    rank_by = models.CharField(max_length=10, choices=Measure, default=Measure.H_INDEX)

    opened = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    banned = models.JSONField(default=list, help_text="The entrants who were under a ban as it closed.")
    embargo = models.ForeignKey(Embargo, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["contest_id", "number"]
        constraints = [models.UniqueConstraint(fields=["contest", "number"], name="one_round_a_number")]
        indexes = [models.Index(fields=["format"], condition=Q(closed=False), name="unclosed_rounds")]

    def __str__(self) -> str:
        return f"round {self.pk}"

    @property
    def phase(self) -> Phase:
        """The clock alone ends a phase, so a deadline holds whether or not any task has noticed it."""
        if self.closed or not self.opened:
            return Phase.CLOSED if self.closed else Phase.UPCOMING
        now = timezone.now()
        return Phase.OPEN if now < self.ends_at else Phase.VOTING if now < self.closes_at else Phase.CLOSING

    @property
    def counted_until(self) -> datetime:
        """The standings on show take in what was done before this."""
        return self.ends_at if self.closed else self.ends_at - timedelta(minutes=self.freeze_minutes)

    @property
    def shows_entries(self) -> bool:
        return self.closed or (self.format == Format.THEMED and self.phase in (Phase.VOTING, Phase.CLOSING))


class Target(models.Model):
    round = models.OneToOneField(Round, models.CASCADE, primary_key=True)
    cells = models.JSONField(help_text="[[row, col, height, colour]]")
    free_rules = models.JSONField(default=list, help_text="The ids of the rules that all could use as it opened.")

    def __str__(self) -> str:
        return f"target of round {self.pk}"


class Board(models.Model):
    """A round's standings as last worked out. They can always be worked out again from the other tables."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True)
    rows = models.TextField(default="[]", help_text="JSON")
    stale = models.BooleanField(default=False, help_text="Something has changed that no task has yet taken up.")
    revision = models.PositiveBigIntegerField(default=0, help_text="Counts the times that working it out has begun.")
    rows_revision = models.PositiveBigIntegerField(default=0, help_text="Which of those times gave the rows.")
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"board of round {self.pk}"


class Tally(models.Model):
    """A language round's citations as they stood at its end, which no later undo or deletion can reach."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True)
    uses = models.JSONField(help_text="[[author, rule, user, times]], where people are entrants' ids.")

    def __str__(self) -> str:
        return f"tally of round {self.pk}"


class Entrant(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="entrants", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    disqualified = models.BooleanField(default=False)
    reason = models.TextField(blank=True)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "user"], name="one_entrant_a_user")]

    def __str__(self) -> str:
        return f"entrant {self.pk}"


class Entry(models.Model):
    """An entrant's work in a round, or in one category of it. Its id is random, and so tells nothing of whose it is."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="entries")
    category = models.CharField(max_length=40, blank=True)
    build = models.OneToOneField(Build, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["round", "entrant", "category"], name="one_entry_a_category")]

    def __str__(self) -> str:
        return f"entry {self.pk}"


class Verdict(models.TextChoices):
    PENDING = "pending"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def counting_first(self, round: Round) -> Self:
        """The accepted ones, with the one that counts before an entry's others."""
        accepted = self.filter(entry__round=round, verdict=Verdict.ACCEPTED)
        return accepted.order_by(*(("words", "pk") if round.format == Format.TARGET else ("-pk",)))


class Submission(models.Model):
    """An entry as it was handed in: a copy of its steps, and what came of running them again."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="submissions")
    source = models.CharField(max_length=50, help_text="The build and version that were copied.")
    commands = models.TextField(help_text="JSON")
    last_definition = models.PositiveBigIntegerField(help_text="The id of the entrant's latest one at the time.")
    submitted_at = models.DateTimeField(help_text="To the second, as it is shown and ranked.")

    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.PENDING)
    reason = models.TextField(blank=True, help_text="Why it was rejected.")
    words = models.PositiveIntegerField(null=True)
    bill = models.JSONField(null=True)
    timelapse = models.BinaryField(default=b"")
    picture = models.BinaryField(default=b"")  # Themed rounds only: in the others it would be of the target.

    objects = SubmissionQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "source"], name="one_submission_a_version")]
        indexes = [models.Index(fields=["id"], condition=Q(verdict="pending"), name="pending_submissions")]

    def __str__(self) -> str:
        return f"submission {self.pk}"


class Vote(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="votes", db_index=False)
    category = models.CharField(max_length=40)
    voter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="votes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "category", "voter"], name="one_vote_a_category")]

    def __str__(self) -> str:
        return f"vote {self.pk}"


class Mark(models.Model):
    """One judge's opinion of one entry."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="marks", db_index=False)
    judge = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    value = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "judge"], name="one_mark_a_judge")]

    def __str__(self) -> str:
        return f"mark {self.pk}"
