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
            name="Import",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(choices=[("grammar", "Grammar"), ("log", "Log")], max_length=10)),
                ("name", models.CharField(help_text="The file's.", max_length=255)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("stopped", "Stopped"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "done",
                    models.PositiveIntegerField(
                        default=0, help_text="How many of the file's lines or definitions are stored."
                    ),
                ),
                (
                    "digest",
                    models.CharField(blank=True, help_text="For a log, of what those lines say.", max_length=64),
                ),
                ("total", models.PositiveIntegerField(default=0)),
                ("rules", models.PositiveIntegerField(default=0, help_text="How many it has added.")),
                (
                    "skipped",
                    models.JSONField(default=dict, help_text="For each reason, how many lines or rules were left out."),
                ),
                ("failure", models.TextField(blank=True)),
                ("stand_ins", models.JSONField(default=dict, help_text="The user id for each name in the file.")),
                ("lease", models.UUIDField(help_text="Names the one run that may write.", null=True)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="grammar.community"
                    ),
                ),
                (
                    "importer",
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
            name="Upload",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="credit.import",
                    ),
                ),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Origin",
            fields=[
                (
                    "definition",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="grammar.definition",
                    ),
                ),
                (
                    "taught_in",
                    models.TextField(help_text="The community that the file names, or for a log the file itself."),
                ),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="credit.import"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="import",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["waiting", "running"])),
                fields=("community",),
                name="one_import_at_a_time",
            ),
        ),
    ]
