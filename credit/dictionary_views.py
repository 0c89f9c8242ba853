from functools import cached_property

from django.db.models import BigIntegerField, F, OrderBy, QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import parameters
from credit.charts import use_over_time
from credit.dictionary import matching, preview_of
from credit.leaderboards import rule_standings
from credit.models import Origin
from grammar.models import Community, Role, Rule, RuleQuerySet, RuleStatus
from grammar.roles import holds
from grammar.serializers import RuleSerializer
from grammar.views import InCommunity

_STARTER_LAST = F("author__is_system").asc(nulls_first=True)
ORDERS: dict[str, list[str | OrderBy]] = {
    "newest": ["-pk"],
    "citations": ["-citation_count", _STARTER_LAST, "pk"],
    "pattern": ["pattern", "pk"],
}


class DictionaryQuery(serializers.Serializer[None]):
    search = serializers.CharField(required=False, allow_blank=True, max_length=200, help_text="Words, in any order.")
    author = serializers.CharField(required=False, allow_blank=True, max_length=200)
    status = serializers.ChoiceField([*RuleStatus.values, "usable"], required=False)
    builds_on = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=BigIntegerField.MAX_BIGINT,
        help_text="Those defined with this rule's help.",
    )
    sort = serializers.ChoiceField(list(ORDERS), default="newest")


class OriginSerializer(serializers.ModelSerializer[Origin]):
    imported_by = serializers.CharField(source="job.importer.username", allow_null=True, read_only=True)
    imported_at = serializers.DateTimeField(source="job.created_at", read_only=True)

    class Meta:
        model = Origin
        fields = read_only_fields = ["taught_in", "imported_by", "imported_at"]


class RuleDetailSerializer(RuleSerializer):
    community = serializers.CharField(source="community.slug", read_only=True)
    people = serializers.SerializerMethodField(help_text="How many have cited it.")
    rank = serializers.SerializerMethodField(help_text="On the leaderboard of rules for all time, if it is there.")
    origin = OriginSerializer(source="definition.origin", allow_null=True, read_only=True)
    builds_on = serializers.SerializerMethodField()
    block_reason = serializers.SerializerMethodField(help_text="For its author and the moderators.")

    class Meta(RuleSerializer.Meta):
        fields = [
            *RuleSerializer.Meta.fields,
            "community",
            "meaning",
            "people",
            "rank",
            "origin",
            "builds_on",
            "block_reason",
        ]
        read_only_fields = fields

    def get_people(self, rule: Rule) -> int:
        return rule.citations.counted().filter(own=False).exclude(user=None).values("user").distinct().count()

    def get_rank(self, rule: Rule) -> int | None:
        return next((standing.rank for standing in rule_standings(rule.community) if standing.id == rule.pk), None)

    def get_block_reason(self, rule: Rule) -> str | None:
        user = self.context["request"].user
        if rule.status != RuleStatus.BLOCKED or rule.block is None:
            return None
        return rule.block.reason if rule.author == user or holds(user, rule.community, Role.MODERATOR) else None

    @extend_schema_field(RuleSerializer(many=True))
    def get_builds_on(self, rule: Rule) -> object:
        beneath = _listed(self.context["request"]).filter(dependent_definitions=rule.definition_id).order_by("pk")
        return RuleSerializer(beneath, many=True, context=self.context).data


class PreviewSerializer(serializers.Serializer[object]):
    example = serializers.CharField(help_text="A phrase that the rule reads.")
    program = serializers.CharField(help_text="What it means, in core-language words.")
    before = serializers.DictField(allow_null=True, help_text="A small world. Null if the example alters nothing.")
    after = serializers.DictField(allow_null=True)


class BarSerializer(serializers.Serializer[object]):
    at = serializers.DateTimeField()
    citations = serializers.IntegerField()
    own_uses = serializers.IntegerField()


class UseSerializer(serializers.Serializer[object]):
    hours = serializers.IntegerField(help_text="How long each bar is.")
    bars = BarSerializer(many=True)


def _listed(request: Request) -> RuleQuerySet:
    rules = Rule.objects.visible_to(signed_in(request)).with_counts()
    return rules.select_related("author", "community", "definition").defer("meaning")


@extend_schema(parameters=[DictionaryQuery])
class RuleList(InCommunity, generics.ListAPIView[Rule]):
    queryset = Rule.objects.none()
    serializer_class = RuleSerializer

    def get_queryset(self) -> QuerySet[Rule]:
        query = parameters(self.request, DictionaryQuery)
        rules = _listed(self.request).filter(
            matching(self.community, query.get("search", "")), community=self.community
        )
        if author := query.get("author"):
            rules = rules.filter(author__username__iexact=author)
        if (status := query.get("status")) == "usable":
            user = signed_in(self.request)
            rules = rules.usable_by(user.pk).exclude(author__in=user.mutes.values("author"))
        elif status:
            rules = rules.filter(status=status)
        if beneath := query.get("builds_on"):
            rules = rules.filter(definition__builds_on=beneath)
        return rules.order_by(*ORDERS[query["sort"]])


class OfRule(APIView):
    """A route under `/api/rules/ID/`."""

    @cached_property
    def rule(self) -> Rule:
        open_to_user = Community.objects.open_to(signed_in(self.request))
        return get_object_or_404(_listed(self.request).defer(None), community__in=open_to_user, pk=self.kwargs["pk"])


class RuleDetail(OfRule):
    @extend_schema(responses=RuleDetailSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return Response(RuleDetailSerializer(self.rule, context={"request": request}).data)


class RulePreview(OfRule):
    @extend_schema(responses=PreviewSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return Response(preview_of(self.rule))


class RuleUse(OfRule):
    @extend_schema(responses=UseSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return Response(use_over_time(self.rule))
