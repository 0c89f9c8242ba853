"""The routes for following a contest."""

from datetime import datetime
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.text import slugify
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.models import User
from accounts.spreadsheets import csv_response
from contests.access import Part
from contests.api.scopes import PAGE_OF_A_CATEGORY, InContest, InRound
from contests.models import Contest, Phase, Round, Target
from contests.organising import delete_contest
from contests.rows import Row, rows_of
from grammar.models import Community


class RoundSerializer(serializers.ModelSerializer[Round]):
    phase = serializers.ChoiceField(Phase.choices, read_only=True)
    prizes = serializers.ListField(child=serializers.CharField(), read_only=True)
    categories = serializers.ListField(child=serializers.CharField(), read_only=True)

    class Meta:
        model = Round
        fields = read_only_fields = [
            *("number", "name", "format", "phase", "opens_at", "ends_at", "closes_at", "requires", "pass_rank"),
            *("prizes", "freeze_minutes", "exact_position", "word_limit", "categories", "scoring", "open_vote"),
            *("use_cap", "rank_by"),
        ]


class ContestSerializer(serializers.ModelSerializer[Contest]):
    community = serializers.CharField(source="community.slug", read_only=True)
    organiser = serializers.CharField(source="organiser.username", allow_null=True, read_only=True)
    entrants = serializers.SerializerMethodField()
    rounds = RoundSerializer(many=True, read_only=True)
    now = serializers.SerializerMethodField(help_text="By the server's clock, which is the one that counts.")

    class Meta:
        model = Contest
        fields = ["id", "name", "description", "community", "organiser", "public", "entrants", "rounds", "now"]
        read_only_fields = fields

    def get_entrants(self, contest: Contest) -> int:
        return contest.entrants.filter(disqualified=False).count()

    def get_now(self, contest: Contest) -> datetime:
        return timezone.now()


class RoundPartSerializer(serializers.Serializer[Any]):
    bar_to_entering = serializers.CharField(allow_null=True, help_text="Why you may not, or null if you may.")
    bar_to_voting = serializers.CharField(allow_null=True)
    marks = serializers.BooleanField(help_text="You are one of its judges.")


class PartSerializer(serializers.Serializer[Any]):
    runs = serializers.BooleanField()
    joined = serializers.BooleanField(help_text="You joined, and are neither disqualified nor shut out.")
    bar_to_joining = serializers.CharField(allow_null=True)
    rounds = RoundPartSerializer(many=True)


class ContestDetailSerializer(ContestSerializer):
    judges = serializers.SerializerMethodField()
    disqualified = serializers.SerializerMethodField()
    you = serializers.SerializerMethodField()

    class Meta(ContestSerializer.Meta):
        fields = [*ContestSerializer.Meta.fields, "judges", "disqualified", "you"]

    def get_judges(self, contest: Contest) -> list[str]:
        return sorted(contest.judges.values_list("username", flat=True))

    def get_disqualified(self, contest: Contest) -> int:
        return contest.entrants.filter(disqualified=True).count()

    @extend_schema_field(PartSerializer(allow_null=True))
    def get_you(self, contest: Contest) -> dict[str, Any] | None:
        viewer: User | None = self.context["viewer"]
        if viewer is None:
            return None
        part = Part(viewer, contest)
        rounds = [
            {
                "bar_to_entering": part.bar_to_entering(round),
                "bar_to_voting": part.bar_to_voting(round),
                "marks": part.marks(round),
            }
            for round in contest.rounds.all()
        ]
        return {"runs": part.runs, "joined": part.competes, "bar_to_joining": part.bar_to_joining, "rounds": rounds}


class ContestFilter(filters.FilterSet):
    community = filters.CharFilter("community__slug")


class ContestList(generics.ListAPIView[Contest]):
    """Those in the communities that are open to you, newest first."""

    queryset = Contest.objects.none()
    serializer_class = ContestSerializer
    filterset_class = ContestFilter

    def get_queryset(self) -> QuerySet[Contest]:
        contests = Contest.objects.filter(community__in=Community.objects.open_to(signed_in(self.request)))
        return contests.select_related("community", "organiser").prefetch_related("rounds").order_by("-pk")


class ContestDetail(InContest):
    @extend_schema(responses=ContestDetailSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(ContestDetailSerializer(self.contest, context={"viewer": self.viewer}).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        delete_contest(self.contest, signed_in(request))
        return Response(status=204)


class TargetSerializer(serializers.ModelSerializer[Target]):
    class Meta:
        model = Target
        fields = read_only_fields = ["cells"]


class RoundTarget(InRound):
    @extend_schema(responses=TargetSerializer)
    def get(self, request: Request, id: int, number: int) -> Response:
        """404 until the round opens."""
        return Response(TargetSerializer(get_object_or_404(Target, round=self.round, round__opened=True)).data)


class StandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    entrant = serializers.IntegerField()
    user = serializers.CharField(allow_null=True, help_text="Null once the account is deleted.")
    passed = serializers.BooleanField()
    prize = serializers.CharField()
    category = serializers.CharField()
    entry = serializers.UUIDField(required=False)
    words = serializers.IntegerField(required=False)
    submitted_at = serializers.DateTimeField(required=False)
    points = serializers.FloatField(required=False)
    votes = serializers.IntegerField(required=False)
    mean_mark = serializers.FloatField(required=False)
    h_index = serializers.IntegerField(required=False)
    reach = serializers.IntegerField(required=False)
    citations = serializers.IntegerField(required=False)


class StandingsSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True)
    previous = serializers.CharField(allow_null=True)
    results = StandingSerializer(many=True)
    yours = StandingSerializer(many=True, help_text="Your own rows, whatever page they are on.")
    revision = serializers.IntegerField()


class Standings(InRound, generics.GenericAPIView[Any]):
    @extend_schema(parameters=PAGE_OF_A_CATEGORY, responses=StandingsSerializer)
    def get(self, request: Request, id: int, number: int) -> Response:
        board, category = self.round.board, request.query_params.get("category", "").casefold()
        rows = [row for row in rows_of(board) if category in ("", row.category.casefold())]
        page = self.get_paginated_response(msgspec.to_builtins(self.paginate_queryset(rows)))
        yours = [row for row in rows if self.viewer and row.user == self.viewer.username]
        page.data.update(yours=msgspec.to_builtins(yours), revision=board.rows_revision)
        return page


_COLUMNS = [name for name in Row.__struct_fields__ if name not in ("entrant", "entry")]


class Results(InContest):
    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, id: int) -> HttpResponse:
        """The standings of every round that has closed."""
        lines = [
            [round.number, round.name, *map(msgspec.to_builtins(row).get, _COLUMNS)]
            for round in self.contest.rounds.filter(closed=True).select_related("board")
            for row in rows_of(round.board)
        ]
        name = slugify(self.contest.name, allow_unicode=True) or "contest"
        return csv_response(f"{name}-results.csv", ["round", "round_name", *_COLUMNS], lines)
