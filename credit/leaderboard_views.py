from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.bodies import parameters
from accounts.spreadsheets import csv_response
from credit.charts import citation_distribution
from credit.leaderboards import AUTHOR_ORDERS, RULE_ORDERS, author_standings, flagged_authors, rule_standings
from grammar.periods import PeriodQuery
from grammar.views import ForModerators, InCommunity


class AuthorQuery(PeriodQuery):
    sort = serializers.ChoiceField(list(AUTHOR_ORDERS), default="h_index")
    user = serializers.CharField(required=False, help_text="Only this author's row, with its rank among all.")


class RuleQuery(PeriodQuery):
    sort = serializers.ChoiceField(list(RULE_ORDERS), default="citations")


class RankedAuthorSerializer(serializers.Serializer[object]):
    rank = serializers.IntegerField(help_text="In the order asked for. Equals share one.")
    user = serializers.CharField()
    h_index = serializers.IntegerField(help_text="The largest h such that h of their rules have h citations each.")
    reach_index = serializers.IntegerField(help_text="The largest h such that h of their rules have h users each.")
    citations = serializers.IntegerField()
    rules = serializers.IntegerField(help_text="Those taught or cited in the period.")


class RankedRuleSerializer(serializers.Serializer[object]):
    rank = serializers.IntegerField(help_text="In the order asked for. Equals share one.")
    id = serializers.IntegerField()
    pattern = serializers.CharField()
    author = serializers.CharField(allow_null=True)
    citations = serializers.IntegerField()
    people = serializers.IntegerField(help_text="How many cited it.")


class CiterSerializer(serializers.Serializer[object]):
    user = serializers.CharField(allow_null=True, help_text="Null for deleted accounts.")
    citations = serializers.IntegerField()


class FlaggedAuthorSerializer(serializers.Serializer[object]):
    user = serializers.CharField()
    citations = serializers.IntegerField()
    share = serializers.FloatField(help_text="The part of them that comes from `citers`.")
    citers = CiterSerializer(many=True)


class BinSerializer(serializers.Serializer[object]):
    least = serializers.IntegerField()
    most = serializers.IntegerField()
    rules = serializers.IntegerField()


class DistributionSerializer(serializers.Serializer[object]):
    rules = serializers.IntegerField()
    cited = serializers.IntegerField(help_text="How many have a citation. The median and mean are of these.")
    median = serializers.FloatField()
    mean = serializers.FloatField()
    bins = BinSerializer(many=True)


class Board(InCommunity, generics.GenericAPIView[Any]):
    serializer_class: type[serializers.Serializer[object]]
    filter_backends = ()

    def rows(self) -> Sequence[object]:
        raise NotImplementedError

    def get(self, request: Request, slug: str) -> HttpResponse:
        return self.get_paginated_response(self.get_serializer(self.paginate_queryset(self.rows()), many=True).data)


class AsCsv(Board):
    """All of a board's rows, with the columns that its JSON has."""

    title: str

    def get(self, request: Request, slug: str) -> HttpResponse:
        columns = list(self.serializer_class().fields)
        rows = ([getattr(row, column) for column in columns] for row in self.rows())
        return csv_response(f"{self.community.slug}-{self.title}.csv", columns, rows)


@extend_schema_view(get=extend_schema(parameters=[AuthorQuery], responses=RankedAuthorSerializer(many=True)))
class AuthorBoard(Board):
    serializer_class = RankedAuthorSerializer

    def rows(self) -> Sequence[object]:
        query = parameters(self.request, AuthorQuery)
        wanted = query.pop("user", "").casefold()
        return [row for row in author_standings(self.community, **query) if wanted in ("", row.user.casefold())]


@extend_schema_view(get=extend_schema(parameters=[RuleQuery], responses=RankedRuleSerializer(many=True)))
class RuleBoard(Board):
    serializer_class = RankedRuleSerializer

    def rows(self) -> Sequence[object]:
        return rule_standings(self.community, **parameters(self.request, RuleQuery))


@extend_schema_view(get=extend_schema(parameters=[AuthorQuery], responses={(200, "text/csv"): OpenApiTypes.STR}))
class AuthorCsv(AsCsv, AuthorBoard):
    title = "authors"


@extend_schema_view(get=extend_schema(parameters=[RuleQuery], responses={(200, "text/csv"): OpenApiTypes.STR}))
class RuleCsv(AsCsv, RuleBoard):
    title = "rules"


@extend_schema_view(get=extend_schema(parameters=[PeriodQuery], responses=FlaggedAuthorSerializer(many=True)))
class FlaggedAuthors(ForModerators, Board):
    serializer_class = FlaggedAuthorSerializer

    def rows(self) -> Sequence[object]:
        return flagged_authors(self.community, **parameters(self.request, PeriodQuery))


class CitationDistribution(InCommunity):
    @extend_schema(parameters=[PeriodQuery], responses=DistributionSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(citation_distribution(self.community, **parameters(request, PeriodQuery)))
