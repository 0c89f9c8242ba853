import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Community",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(unique=True)),
                ("name", models.CharField(max_length=100)),
                ("world", models.CharField(help_text="The name of its domain.", max_length=30)),
                ("description", models.CharField(blank=True, max_length=500)),
                (
                    "public",
                    models.BooleanField(
                        default=True, help_text="Anyone signed in may build. Otherwise it is by invitation."
                    ),
                ),
                (
                    "needs_approval",
                    models.BooleanField(default=False, help_text="A moderator approves each rule before it is shared."),
                ),
                ("invitation_code", models.CharField(blank=True, help_text="Whoever has it may join.", max_length=32)),
                (
                    "log_position",
                    models.PositiveBigIntegerField(default=0, help_text="How many entries its log has ever had."),
                ),
                (
                    "erased_at",
                    models.PositiveBigIntegerField(
                        default=0, help_text="Nothing from before this position may be kept."
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "founder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "communities",
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("action", models.CharField(help_text="A verb and its object, such as block_rule.", max_length=40)),
                (
                    "subject",
                    models.TextField(
                        blank=True, help_text="What it was done to, in words. People are named by `user` only."
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "actor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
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
                (
                    "community",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="audit_log",
                        to="grammar.community",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "audit entries",
            },
        ),
        migrations.CreateModel(
            name="Embargo",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reason", models.TextField(help_text="What it is for, as a name that fits in a sentence.")),
                (
                    "horizon",
                    models.PositiveBigIntegerField(
                        help_text="Pins the language at this log position, and keeps what is taught to its author.",
                        null=True,
                    ),
                ),
                ("lifted", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="embargoes", to="grammar.community"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "embargoes",
            },
        ),
        migrations.CreateModel(
            name="Definition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("phrase", models.TextField()),
                ("steps", models.JSONField(help_text="[{words, formula}]")),
                (
                    "dropped",
                    models.JSONField(
                        default=list, help_text="The keys of the proposed rules that the author did not want."
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("pending", "Pending"), ("induced", "Induced"), ("failed", "Failed")],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("failure", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="definitions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="definitions", to="grammar.community"
                    ),
                ),
                (
                    "embargo",
                    models.ForeignKey(
                        help_text="Only one that pins the language.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="grammar.embargo",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("pattern", models.TextField(help_text="As people read it; capitals are slots.")),
                ("symbols", models.JSONField(help_text="The pattern as the parser reads it.")),
                ("meaning", models.TextField()),
                ("example", models.TextField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("shared", "Shared"),
                            ("private", "Private"),
                            ("pending", "Pending"),
                            ("blocked", "Blocked"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "previous_status",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("shared", "Shared"),
                            ("private", "Private"),
                            ("pending", "Pending"),
                            ("blocked", "Blocked"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=10,
                    ),
                ),
                ("was_shared", models.BooleanField(default=False, help_text="Set when it stops being shared.")),
                (
                    "offers",
                    models.PositiveBigIntegerField(
                        default=0, help_text="How often others than its author were offered it."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rules",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "block",
                    models.ForeignKey(
                        help_text="What blocked it, and why.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="grammar.auditentry",
                    ),
                ),
                (
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rules", to="grammar.community"
                    ),
                ),
                (
                    "definition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="new_rules", to="grammar.definition"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="definition",
            name="builds_on",
            field=models.ManyToManyField(related_name="dependent_definitions", to="grammar.rule"),
        ),
        migrations.AddField(
            model_name="definition",
            name="rules",
            field=models.ManyToManyField(
                help_text="Those it gives, whether new or not.", related_name="+", to="grammar.rule"
            ),
        ),
        migrations.CreateModel(
            name="Citation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("use", models.UUIDField(help_text="Names the accept.")),
                ("own", models.BooleanField(help_text="The user wrote the rule, so this earns nothing.")),
                ("stands", models.BooleanField(default=True, help_text="False while the accept is taken back.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="citations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rule",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="grammar.rule",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="auditentry",
            name="rule",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="grammar.rule"
            ),
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveBigIntegerField()),
                ("data", models.BinaryField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snapshots",
                        to="grammar.community",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CommunityInvitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="grammar.community",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="community_invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("community", "user"), name="one_community_invitation_a_user")
                ],
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveBigIntegerField()),
                ("data", models.BinaryField()),
                (
                    "community",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="grammar.community",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("community", "position"), name="one_entry_a_position")],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("owner", "Owner"),
                            ("moderator", "Moderator"),
                            ("organiser", "Organiser"),
                            ("builder", "Builder"),
                        ],
                        default="builder",
                        max_length=10,
                    ),
                ),
                ("banned", models.BooleanField(default=False)),
                ("ban_reason", models.TextField(blank=True)),
                (
                    "joined",
                    models.BooleanField(
                        default=True, help_text="False if it holds only a ban on someone who was no member."
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "community",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="grammar.community",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("community", "user"), name="one_membership_a_user")],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reason", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "rule",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="grammar.rule",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("rule", "reporter"), name="one_report_a_rule")],
            },
        ),
        migrations.AddIndex(
            model_name="definition",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["community", "id"], name="pending_definitions"
            ),
        ),
        migrations.AddIndex(
            model_name="citation",
            index=models.Index(fields=["rule", "user", "stands", "own", "created_at"], name="citations_of_a_rule"),
        ),
        migrations.AddConstraint(
            model_name="citation",
            constraint=models.UniqueConstraint(fields=("use", "rule"), name="one_citation_a_use"),
        ),
        migrations.AddConstraint(
            model_name="snapshot",
            constraint=models.UniqueConstraint(fields=("community", "position"), name="one_snapshot_a_position"),
        ),
    ]
