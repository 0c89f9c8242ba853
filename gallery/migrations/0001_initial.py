import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import gallery.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("worlds", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.SlugField(
                        default=gallery.models.new_key,
                        help_text="Names it in links, and cannot be guessed.",
                        unique=True,
                    ),
                ),
                ("title", models.CharField(max_length=100)),
                ("version", models.PositiveBigIntegerField(help_text="The version of the build that it shows.")),
                ("size", models.PositiveIntegerField(help_text="How many objects it has.")),
                (
                    "listed",
                    models.BooleanField(
                        default=True, help_text="It is in the gallery. Otherwise only its link finds it."
                    ),
                ),
                (
                    "timelapse",
                    models.BooleanField(
                        default=False, help_text="Viewers can play its steps, with the words that were typed."
                    ),
                ),
                ("hidden", models.BooleanField(default=False, help_text="Only its author and moderators can see it.")),
                ("published_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gallery_items",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "build",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="item", to="worlds.build"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Contents",
            fields=[
                (
                    "item",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="gallery.item",
                    ),
                ),
                ("thumbnail", models.BinaryField(help_text="PNG")),
                ("world", models.BinaryField(help_text="JSON")),
            ],
        ),
        migrations.CreateModel(
            name="Remix",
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
                (
                    "author",
                    models.ForeignKey(
                        help_text="Of the source.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="remixes",
                        to="gallery.item",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ItemReport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reason", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "item",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="gallery.item",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("item", "reporter"), name="one_report_an_item")],
            },
        ),
        migrations.CreateModel(
            name="Like",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "item",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="likes",
                        to="gallery.item",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="likes", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("item", "user"), name="one_like_a_user")],
            },
        ),
    ]
