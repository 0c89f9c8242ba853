from typing import Any

from rest_framework import serializers

from grammar.domains import installed_domains
from grammar.models import Community, Definition, Rule


class CommunitySerializer(serializers.ModelSerializer[Community]):
    class Meta:
        model = Community
        fields = read_only_fields = ["slug", "name", "world"]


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
        if installed_domains()[instance.community.world].private and instance.author != self.context["request"].user:
            shown["definition"] = None
        return shown
