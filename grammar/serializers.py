from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.models import User
from grammar.domains import is_private
from grammar.models import Community, Definition, Role, Rule


class CommunitySerializer(serializers.ModelSerializer[Community]):
    role = serializers.SerializerMethodField(help_text="Yours. A superuser owns every community.")
    joined = serializers.SerializerMethodField(help_text="You are among its members.")

    class Meta:
        model = Community
        fields = ["slug", "name", "world", "description", "public", "needs_approval", "role", "joined"]
        read_only_fields = ["slug", "world"]

    @cached_property
    def _roles(self) -> dict[int, str]:
        return dict(self.context["request"].user.memberships.values_list("community", "role"))

    @extend_schema_field(serializers.ChoiceField(Role.choices))
    def get_role(self, community: Community) -> str:
        return Role.OWNER if self.context["request"].user.is_superuser else self._roles.get(community.pk, Role.BUILDER)

    def get_joined(self, community: Community) -> bool:
        return community.pk in self._roles


def words_are_open(community: Community, author: User | None) -> bool:
    """Whether others may read an author's definitions. In a private domain, to share a rule shows the rule alone."""
    return not is_private(community) or (author is not None and author.is_system)


class DefinitionSerializer(serializers.ModelSerializer[Definition]):
    steps = serializers.SerializerMethodField()

    class Meta:
        model = Definition
        fields = read_only_fields = ["id", "phrase", "steps"]

    def get_steps(self, definition: Definition) -> list[str]:
        return [step["words"] for step in definition.steps]


class RuleSerializer(serializers.ModelSerializer[Rule]):
    author = serializers.CharField(source="author.username", allow_null=True, read_only=True)
    citations = serializers.IntegerField(source="citation_count", read_only=True)
    own_uses = serializers.IntegerField(source="own_use_count", read_only=True)
    definition = DefinitionSerializer(allow_null=True, read_only=True)

    class Meta:
        model = Rule
        fields = ["id", "pattern", "author", "citations", "own_uses", "status", "example", "definition", "created_at"]
        read_only_fields = fields

    def to_representation(self, instance: Rule) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if not words_are_open(instance.community, instance.author) and instance.author != self.context["request"].user:
            shown["definition"] = None
        return shown
