import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="game",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "revision",
                    models.PositiveBigIntegerField(default=0, help_text="Counts its changes, to settle races."),
                ),
                ("learner", models.CharField(default="default", max_length=30)),
                ("warm", models.BooleanField(default=False, help_text="It starts from other players' lessons.")),
                ("solved", models.PositiveIntegerField(default=0, help_text="Tasks.")),
                (
                    "scrolls",
                    models.PositiveIntegerField(
                        default=0, help_text="Those of undone picks too, and of second thoughts."
                    ),
                ),
                ("free_tries", models.PositiveSmallIntegerField(default=5, help_text="Left in this task.")),
                (
                    "heard",
                    models.TextField(blank=True, help_text="The latest words for the move in hand, if it has had any."),
                ),
                ("start", models.JSONField()),
                ("goal", models.JSONField()),
                (
                    "notes",
                    models.BinaryField(default=b"", help_text="The learner's, from when the present task began."),
                ),
                (
                    "shares",
                    models.BooleanField(default=False, help_text="The player lets others start from their language."),
                ),
                (
                    "lesson",
                    models.BinaryField(
                        default=b"", help_text="What others start from: empty unless the player shares."
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("shares", True)), fields=["-solved", "player"], name="games_that_teach"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Pick",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("task", models.PositiveIntegerField(help_text="How many had been solved before it.")),
                ("utterance", models.TextField()),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
                ("scrolls", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="picks", to="games.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("warm", models.BooleanField()),
                ("levels", models.PositiveSmallIntegerField()),
                ("scrolls", models.PositiveIntegerField()),
                ("learner", models.CharField(max_length=30)),
                ("set_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stacks_records",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["warm", "-levels", "scrolls", "set_at"], name="records_by_rank")],
                "constraints": [models.UniqueConstraint(fields=("player", "warm"), name="one_record_a_start")],
            },
        ),
    ]
