import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("grammar", "0001_initial"),
        ("worlds", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField(help_text="Its place in the contest, from 1.")),
                ("name", models.CharField(max_length=100)),
                (
                    "format",
                    models.CharField(
                        choices=[("target", "Target"), ("themed", "Themed"), ("language", "Language")], max_length=10
                    ),
                ),
                ("opens_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField(help_text="The deadline for entries and citations.")),
                (
                    "closes_at",
                    models.DateTimeField(
                        help_text="The deadline for votes and marks. Only in a themed round is it later."
                    ),
                ),
                (
                    "requires",
                    models.PositiveSmallIntegerField(
                        help_text="The number of a round that entrants must pass.", null=True
                    ),
                ),
                (
                    "pass_rank",
                    models.PositiveSmallIntegerField(
                        help_text="The last rank that passes. Otherwise all do.", null=True
                    ),
                ),
                ("prizes", models.JSONField(default=list, help_text="For rank 1, rank 2 and so on, in each category.")),
                (
                    "freeze_minutes",
                    models.PositiveIntegerField(default=0, help_text="Standings stop this long before the end."),
                ),
                (
                    "exact_position",
                    models.BooleanField(default=False, help_text="Target: it must be built just where it is shown."),
                ),
                (
                    "word_limit",
                    models.PositiveIntegerField(help_text="Target: the most words that an entry may cost.", null=True),
                ),
                ("categories", models.JSONField(default=list, help_text="Themed: what there is to build.")),
                (
                    "scoring",
                    models.CharField(
                        choices=[("votes", "Votes"), ("judges", "Judges"), ("both", "Both")],
                        default="votes",
                        max_length=10,
                    ),
                ),
                (
                    "open_vote",
                    models.BooleanField(
                        default=False, help_text="Themed: the whole community votes, not entrants alone."
                    ),
                ),
                (
                    "use_cap",
                    models.PositiveSmallIntegerField(
                        default=3, help_text="Language: how often one person's use of one rule can count.", null=True
                    ),
                ),
                (
                    "rank_by",
                    models.CharField(
                        choices=[("h_index", "H Index"), ("reach", "Reach")], default="h_index", max_length=10
                    ),
                ),
                ("banned", models.JSONField(default=list, help_text="The entrants who were under a ban as it closed.")),
                ("opened", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                (
                    "embargo",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="grammar.embargo"
                    ),
                ),
            ],
            options={
                "ordering": ["contest_id", "number"],
            },
        ),
        migrations.CreateModel(
            name="Contest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("description", models.CharField(blank=True, max_length=2000)),
                (
                    "public",
                    models.BooleanField(help_text="Anyone may watch it and read its results, without an account."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="contests", to="grammar.community"
                    ),
                ),
                ("judges", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "round",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="contests.round",
                    ),
                ),
                ("rows", models.TextField(default="[]", help_text="JSON")),
                (
                    "stale",
                    models.BooleanField(
                        default=False, help_text="Something has changed that no task has yet taken up."
                    ),
                ),
                (
                    "revision",
                    models.PositiveBigIntegerField(
                        default=0, help_text="Counts the times that working it out has begun."
                    ),
                ),
                (
                    "rows_revision",
                    models.PositiveBigIntegerField(default=0, help_text="Which of those times gave the rows."),
                ),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "round",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="contests.round",
                    ),
                ),
                ("uses", models.JSONField(help_text="[[author, rule, user, times]], where people are entrants' ids.")),
            ],
        ),
        migrations.CreateModel(
            name="Target",
            fields=[
                (
                    "round",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="contests.round",
                    ),
                ),
                ("cells", models.JSONField(help_text="[[row, col, height, colour]]")),
                (
                    "free_rules",
                    models.JSONField(default=list, help_text="The ids of the rules that all could use as it opened."),
                ),
            ],
        ),
        migrations.AddField(
            model_name="round",
            name="contest",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="contests.contest",
            ),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("disqualified", models.BooleanField(default=False)),
                ("reason", models.TextField(blank=True)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "contest",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="contests.contest",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("category", models.CharField(blank=True, max_length=40)),
                (
                    "build",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="worlds.build"
                    ),
                ),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="contests.entrant"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="contests.round",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("value", models.PositiveSmallIntegerField()),
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marks",
                        to="contests.entry",
                    ),
                ),
                (
                    "judge",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("source", models.CharField(help_text="The build and version that were copied.", max_length=50)),
                ("commands", models.TextField(help_text="JSON")),
                (
                    "last_definition",
                    models.PositiveBigIntegerField(help_text="The id of the entrant's latest one at the time."),
                ),
                ("submitted_at", models.DateTimeField(help_text="To the second, as it is shown and ranked.")),
                (
                    "verdict",
                    models.CharField(
                        choices=[("pending", "Pending"), ("accepted", "Accepted"), ("rejected", "Rejected")],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("reason", models.TextField(blank=True, help_text="Why it was rejected.")),
                ("words", models.PositiveIntegerField(null=True)),
                ("bill", models.JSONField(null=True)),
                ("timelapse", models.BinaryField(default=b"")),
                ("picture", models.BinaryField(default=b"")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="submissions", to="contests.entry"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("category", models.CharField(max_length=40)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="votes", to="contests.entry"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="votes",
                        to="contests.round",
                    ),
                ),
                (
                    "voter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(condition=models.Q(("closed", False)), fields=["format"], name="unclosed_rounds"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("contest", "number"), name="one_round_a_number"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("contest", "user"), name="one_entrant_a_user"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("round", "entrant", "category"), name="one_entry_a_category"),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.UniqueConstraint(fields=("entry", "judge"), name="one_mark_a_judge"),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(condition=models.Q(("verdict", "pending")), fields=["id"], name="pending_submissions"),
        ),
        migrations.AddConstraint(
            model_name="submission",
            constraint=models.UniqueConstraint(fields=("entry", "source"), name="one_submission_a_version"),
        ),
        migrations.AddConstraint(
            model_name="vote",
            constraint=models.UniqueConstraint(fields=("round", "category", "voter"), name="one_vote_a_category"),
        ),
    ]
