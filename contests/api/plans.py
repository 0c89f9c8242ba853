"""The routes for setting a contest up and running it."""

from datetime import datetime, timedelta
from pathlib import PurePath
from random import SystemRandom
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body, parameters
from accounts.models import User
from accounts.queries import find_user
from contests import organising
from contests.access import banned_from, require_running
from contests.api.contests import ContestSerializer
from contests.api.scopes import InContest, InRound
from contests.entering import join
from contests.models import Contest, Entrant, Format, Phase, Round
from contests.plans import Plan, target_of
from contests.presets import PRESETS
from contests.schedule import keep_time
from contests.scoring.designs import DESIGNS, design
from contests.targets import checked_target, target_json
from grammar.views import InCommunity
from worlds.files import opened
from worlds.voxels.domain import VOXELS

MOST_ROUNDS = 20
_ONLY_FOR = {
    Format.TARGET: ("exact_position", "word_limit"),
    Format.THEMED: ("categories", "scoring", "open_vote"),
    Format.LANGUAGE: ("use_cap", "rank_by"),
}


class RoundPlanSerializer(serializers.ModelSerializer[Round]):
    closes_at = serializers.DateTimeField(required=False, help_text="Themed: when voting ends.")
    prizes = serializers.ListField(child=serializers.CharField(max_length=100), max_length=20, required=False)
    categories = serializers.ListField(child=serializers.CharField(max_length=40), max_length=12, required=False)
    target = serializers.JSONField(required=False, allow_null=True, help_text="Target: [[row, col, height, colour]]")

    class Meta:
        model = Round
        fields = [
            *("name", "format", "opens_at", "ends_at", "closes_at", "requires", "pass_rank", "prizes"),
            *("freeze_minutes", "target", *(field for fields in _ONLY_FOR.values() for field in fields)),
        ]
        extra_kwargs = {
            "freeze_minutes": {"max_value": 100_000},
            **{
                name: {"min_value": 1, "max_value": 30_000}
                for name in ("requires", "pass_rank", "word_limit", "use_cap")
            },
        }

    def validate(self, attrs: dict[str, Any]) -> Plan:
        """Every field, at its default where it was left out or belongs to another format."""
        format, target = attrs["format"], attrs.pop("target", None)
        foreign = {field for other, fields in _ONLY_FOR.items() if other != format for field in fields}
        round = Round(**{field: value for field, value in attrs.items() if field not in foreign})
        if format == Format.THEMED:
            round.freeze_minutes = 0
        if format != Format.THEMED or "closes_at" not in attrs:
            round.closes_at = round.ends_at
        return _plan_of(round, checked_target(target) if format == Format.TARGET and target is not None else None)


def _plan_of(round: Round, target: object) -> Plan:
    return {field: target if field == "target" else getattr(round, field) for field in RoundPlanSerializer.Meta.fields}


class ContestPlanSerializer(serializers.ModelSerializer[Any]):
    public = serializers.BooleanField(required=False, help_text="Whether it can be watched without an account.")
    judges = serializers.ListField(child=serializers.CharField(), max_length=50, required=False)
    rounds = serializers.ListField(child=RoundPlanSerializer(), min_length=1, max_length=MOST_ROUNDS)

    class Meta:
        model = Contest
        fields = ["name", "description", "public", "judges", "rounds"]

    def validate_judges(self, names: list[str]) -> list[User]:
        found = {name: find_user(name) for name in names}
        if unknown := [name for name, user in found.items() if user is None]:
            raise serializers.ValidationError(f"Nobody is called “{unknown[0]}”.")
        return list(filter(None, found.values()))


class NewContest(InCommunity):
    throttle_scope = "contests"

    @extend_schema(request=ContestPlanSerializer, responses={201: ContestSerializer})
    def post(self, request: Request, slug: str) -> Response:
        plan = body(request, ContestPlanSerializer)
        contest = organising.create_contest(self.community, signed_in(request), **plan)
        return Response(ContestSerializer(contest).data, status=201)


class ContestPlan(InContest):
    throttle_scope = "contests"

    @extend_schema(responses=ContestPlanSerializer)
    def get(self, request: Request, id: int) -> Response:
        contest = self.contest
        require_running(signed_in(request), contest)
        plan = {
            **{field: getattr(contest, field) for field in ("name", "description", "public")},
            "judges": list(contest.judges.values_list("username", flat=True)),
            "rounds": [_plan_of(round, target_of(round)) for round in contest.rounds.all()],
        }
        return Response(ContestPlanSerializer(plan).data)

    @extend_schema(request=ContestPlanSerializer, responses=ContestSerializer)
    def put(self, request: Request, id: int) -> Response:
        organising.change_contest(self.contest, signed_in(request), **body(request, ContestPlanSerializer))
        return Response(ContestSerializer(self.contest).data)


class TemplateSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    description = serializers.CharField()
    rounds = RoundPlanSerializer(many=True)


class StartSerializer(serializers.Serializer[None]):
    start = serializers.DateTimeField(required=False, help_text="By default, the next hour but one.")

    def validate_start(self, start: datetime) -> datetime:
        if abs(start.year - timezone.now().year) > 100:
            raise serializers.ValidationError("That is more than a century away.")
        return start


class Templates(APIView):
    @extend_schema(parameters=[StartSerializer], responses=TemplateSerializer(many=True))
    def get(self, request: Request) -> Response:
        soon = timezone.now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=2)
        start = parameters(request, StartSerializer).get("start", soon)
        return Response([{**preset._asdict(), "rounds": preset.rounds(start)} for preset in PRESETS])


class TargetSourceSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(read_only=True)
    cells = serializers.JSONField(read_only=True)
    file = serializers.FileField(write_only=True, help_text="A .vox file, or a world's .json.")


class Targets(APIView):
    parser_classes = [MultiPartParser]
    throttle_scope = "imports"

    @extend_schema(responses=TargetSourceSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The ready-made targets, in new sizes and colours."""
        return Response([{"name": name, "cells": target_json(design(name, SystemRandom()))} for name in DESIGNS])

    @extend_schema(request=TargetSourceSerializer, responses=TargetSourceSerializer)
    def post(self, request: Request) -> Response:
        """Reads a file as a target. It stores nothing."""
        file = body(request, TargetSourceSerializer)["file"]
        cells = checked_target(opened(VOXELS, name=file.name, file=file).to_json()["cells"])
        return Response({"name": PurePath(file.name).stem, "cells": cells})


class PhaseSerializer(serializers.Serializer[None]):
    phase = serializers.ChoiceField(Phase.choices, help_text="The one to end. If it is already over, nothing happens.")


class EndPhase(InRound):
    @extend_schema(request=PhaseSerializer, responses={204: None})
    def post(self, request: Request, id: int, number: int) -> Response:
        organising.end_phase(self.round, signed_in(request), Phase(body(request, PhaseSerializer)["phase"]))
        keep_time(self.contest)
        return Response(status=204)


class EntrantSerializer(serializers.ModelSerializer[Entrant]):
    user = serializers.CharField(source="user.username", allow_null=True, read_only=True)
    banned = serializers.BooleanField(read_only=True, default=False, help_text="From the contest's community.")

    class Meta:
        model = Entrant
        fields = read_only_fields = ["id", "user", "joined_at", "banned", "disqualified", "reason"]


class EntrantFilter(filters.FilterSet):
    search = filters.CharFilter("user__username", "icontains")


class Entrants(InContest, generics.ListAPIView[Entrant]):
    queryset = Entrant.objects.none()
    serializer_class = EntrantSerializer
    filterset_class = EntrantFilter

    def get_queryset(self) -> QuerySet[Entrant]:
        require_running(signed_in(self.request), self.contest)
        return self.contest.entrants.select_related("user").annotate(banned=banned_from(self.contest)).order_by("pk")

    @extend_schema(request=None, responses={201: EntrantSerializer})
    def post(self, request: Request, id: int) -> Response:
        return Response(EntrantSerializer(join(self.contest, signed_in(request))).data, status=201)


class DisqualificationSerializer(serializers.Serializer[None]):
    reason = serializers.CharField(max_length=500, help_text="The entrant is shown it.")


class DisqualifyEntrant(InContest):
    @extend_schema(request=DisqualificationSerializer, responses={204: None})
    def post(self, request: Request, id: int, entrant: int) -> Response:
        require_running(signed_in(request), self.contest)
        found = get_object_or_404(self.contest.entrants, pk=entrant)
        organising.disqualify(found, signed_in(request), **body(request, DisqualificationSerializer))
        return Response(status=204)
