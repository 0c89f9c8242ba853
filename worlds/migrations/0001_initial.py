import secrets

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("grammar", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Build",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("version", models.PositiveBigIntegerField(default=0, help_text="The version of its latest step.")),
                ("bytes_until_checkpoint", models.BigIntegerField(help_text="Each step counts its size off this.")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="builds", to="grammar.community"
                    ),
                ),
                (
                    "embargo",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="builds",
                        to="grammar.embargo",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="builds", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                (
                    "build",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="worlds.build",
                    ),
                ),
                ("version", models.PositiveBigIntegerField()),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "drafts",
                    models.JSONField(default=list, help_text="The open definitions, which name steps by version."),
                ),
                ("undone", models.JSONField(default=list, help_text="What redo would bring back.")),
                (
                    "revision",
                    models.PositiveBigIntegerField(default=0, help_text="Counts its changes, to settle races."),
                ),
                (
                    "signing_key",
                    models.CharField(default=secrets.token_hex, help_text="Signs its preview tokens.", max_length=64),
                ),
                (
                    "build",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="worlds.build",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("version", models.PositiveBigIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("accept", "Accept"), ("import", "Import"), ("undo", "Undo"), ("redo", "Redo")],
                        max_length=10,
                    ),
                ),
                ("words", models.TextField()),
                ("changes", models.TextField(help_text="JSON")),
                ("inverse", models.TextField(help_text="JSON")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("formula", models.TextField(blank=True)),
                (
                    "use",
                    models.UUIDField(
                        help_text="From the preview token; its citations have it too.", null=True, unique=True
                    ),
                ),
                ("stands", models.BooleanField(default=False, help_text="It has not been taken back.")),
                (
                    "flipped_at",
                    models.PositiveBigIntegerField(help_text="The version of its latest undo or redo.", null=True),
                ),
                (
                    "build",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="worlds.build",
                    ),
                ),
                (
                    "builder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="steps",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "definition",
                    models.ForeignKey(
                        help_text="The first whose body it is part of.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="grammar.definition",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="build",
            index=models.Index(
                condition=models.Q(("bytes_until_checkpoint__lt", 0)), fields=["id"], name="due_a_checkpoint"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("build", "user"), name="one_seat_a_builder"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(
                condition=models.Q(("stands", True)), fields=["build", "builder", "version"], name="steps_to_undo"
            ),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(fields=("build", "version"), name="one_step_a_version"),
        ),
    ]
