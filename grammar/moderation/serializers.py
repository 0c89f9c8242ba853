from typing import Any

from rest_framework import serializers

from grammar.models import AuditEntry, Rule
from grammar.moderation.queue import Concern
from grammar.serializers import DefinitionSerializer, words_are_open

REASON_CHARACTERS = 500


class ReasonSerializer(serializers.Serializer[None]):
    reason = serializers.CharField(max_length=REASON_CHARACTERS)


class OptionalReasonSerializer(serializers.Serializer[None]):
    reason = serializers.CharField(max_length=REASON_CHARACTERS, allow_blank=True, default="")


class BlockSerializer(ReasonSerializer):
    siblings = serializers.BooleanField(default=False, help_text="Also the other rules from its definition.")
    dependants = serializers.BooleanField(default=False, help_text="Also the rules that build on it.")


class RestoreSerializer(OptionalReasonSerializer):
    alone = serializers.BooleanField(default=False, help_text="Leave blocked the rules that its block took along.")


class BanSerializer(ReasonSerializer):
    block_rules = serializers.BooleanField(default=False, help_text="Also block all their rules.")


class RuleCountSerializer(serializers.Serializer[None]):
    rules = serializers.IntegerField(help_text="How many were changed.")


class RuleStandingSerializer(serializers.ModelSerializer[Rule]):
    author = serializers.CharField(source="author.username", allow_null=True, read_only=True)

    class Meta:
        model = Rule
        fields = read_only_fields = ["id", "pattern", "author", "status"]


class RelatedRulesSerializer(serializers.Serializer[object]):
    siblings = RuleStandingSerializer(many=True)
    dependants = RuleStandingSerializer(many=True)


class ReportSerializer(serializers.Serializer[None]):
    reporter = serializers.CharField(source="reporter.username")
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()


class QueueFilterSerializer(serializers.Serializer[None]):
    concern = serializers.ChoiceField(Concern.choices, default=Concern.REPORTED)


class QueuedRuleSerializer(RuleStandingSerializer):
    definition = DefinitionSerializer(allow_null=True, read_only=True, help_text="Null where words are private.")
    reports = ReportSerializer(many=True, read_only=True)
    block_reason = serializers.CharField(source="block.reason", allow_null=True, read_only=True)

    class Meta:
        model = Rule
        fields = [*RuleStandingSerializer.Meta.fields, "definition", "offers", "reports", "block_reason"]
        read_only_fields = fields

    def to_representation(self, instance: Rule) -> dict[str, Any]:
        shown = super().to_representation(instance)
        return shown if words_are_open(instance.community, instance.author) else {**shown, "definition": None}


class AuditEntrySerializer(serializers.ModelSerializer[AuditEntry]):
    actor = serializers.CharField(source="actor.username", allow_null=True, read_only=True)
    user = serializers.CharField(source="user.username", allow_null=True, read_only=True)

    class Meta:
        model = AuditEntry
        fields = ["id", "actor", "action", "subject", "rule", "user", "reason", "created_at"]
        read_only_fields = fields
