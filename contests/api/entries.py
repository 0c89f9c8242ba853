"""The routes to entries: making them, looking at them, and voting on them."""

from functools import cached_property
from hashlib import blake2b
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.models import User
from contests import entering, voting
from contests.access import Part
from contests.api.plans import DisqualificationSerializer
from contests.api.scopes import PAGE_OF_A_CATEGORY, InRound, Watchable
from contests.models import Entry, Format, Mark, Round, Submission
from contests.organising import disqualify
from contests.scoring.ranking import TOP_MARK
from contests.standings import entries_in
from grammar.engine.errors import Refusal
from worlds.models import Build
from worlds.timelapse import TimeLapseSerializer

_HEAVY = ("commands", "timelapse", "picture")


class ChargeSerializer(serializers.Serializer[Any]):
    phrase = serializers.CharField()
    words = serializers.IntegerField(help_text="In its head and body.")


class BillSerializer(serializers.Serializer[Any]):
    words = serializers.IntegerField(help_text="The total.")
    commands = serializers.IntegerField()
    phrases = ChargeSerializer(many=True)


class SubmissionSerializer(serializers.ModelSerializer[Submission]):
    bill = BillSerializer(allow_null=True, read_only=True)

    class Meta:
        model = Submission
        fields = read_only_fields = ["id", "source", "submitted_at", "verdict", "reason", "words", "bill"]


class BallotEntrySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    category = serializers.CharField()
    user = serializers.CharField(allow_null=True, help_text="In a themed round, null until the close.")
    yours = serializers.BooleanField()
    voted = serializers.BooleanField(help_text="It has your vote.")
    mark = serializers.IntegerField(allow_null=True, help_text="Your own, if you are a judge.")


class EntrySerializer(BallotEntrySerializer):
    contest = serializers.IntegerField()
    round = serializers.IntegerField()
    counted = SubmissionSerializer(allow_null=True, help_text="The submission that counts.")
    latest = SubmissionSerializer(allow_null=True, help_text="For its entrant alone, as is `build`.")
    build = serializers.IntegerField(allow_null=True)


def _on_the_ballot(entries: list[Entry], round: Round, viewer: User | None) -> list[dict[str, Any]]:
    me = viewer.pk if viewer else 0
    voted = set(round.votes.filter(voter=me).values_list("entry", flat=True))
    marks = dict(Mark.objects.filter(judge=me, entry__in=entries).values_list("entry", "value"))
    named = round.closed or round.format != Format.THEMED
    return [
        {
            "id": entry.pk,
            "category": entry.category,
            "user": user.username if (user := entry.entrant.user) and (named or user == viewer) else None,
            "yours": entry.entrant.user_id == me,
            "voted": entry.pk in voted,
            "mark": marks.get(entry.pk),
        }
        for entry in entries
    ]


def _in_full(entry: Entry, viewer: User | None) -> Any:
    round, submissions = entry.round, entry.submissions.defer(*_HEAVY)
    [shown] = _on_the_ballot([entry], round, viewer)
    counted = submissions.counting_first(round).first()
    if counted and not shown["yours"]:
        counted.source = ""
    own = {"latest": submissions.order_by("pk").last(), "build": entry.build_id}
    private = own if shown["yours"] else dict.fromkeys(own)
    return EntrySerializer(
        {**shown, "contest": round.contest_id, "round": round.number, "counted": counted, **private}
    ).data


class Ballot(InRound, generics.ListAPIView[Entry]):
    """A themed round's entries once building has ended, in an order of each viewer's own."""

    queryset = Entry.objects.none()
    serializer_class = BallotEntrySerializer

    @extend_schema(parameters=PAGE_OF_A_CATEGORY)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        round, category = self.round, request.query_params.get("category", "").casefold()
        entries: QuerySet[Entry] = entries_in(round) if round.shows_entries else Entry.objects.none()
        ids = [id for id, name in entries.values_list("pk", "category") if category in ("", name.casefold())]
        seed = str(self.viewer.pk if self.viewer else 0).encode()
        ids.sort(key=lambda id: blake2b(id.bytes, key=seed).digest())
        page = self.paginate_queryset(ids) or []
        found = Entry.objects.select_related("entrant__user").in_bulk(page)
        return self.get_paginated_response(_on_the_ballot([found[id] for id in page], round, self.viewer))


class CategorySerializer(serializers.Serializer[None]):
    category = serializers.CharField(required=False, allow_blank=True, help_text="In a themed round.")


class YourEntries(InRound):
    throttle_scope = "builds"

    @extend_schema(responses=EntrySerializer(many=True))
    def get(self, request: Request, id: int, number: int) -> Response:
        user = signed_in(request)
        return Response([_in_full(entry, user) for entry in self.round.entries.filter(entrant__user=user)])

    @extend_schema(request=CategorySerializer, responses={201: EntrySerializer})
    def post(self, request: Request, id: int, number: int) -> Response:
        entry = entering.begin_entry(self.round, signed_in(request), **body(request, CategorySerializer))
        return Response(_in_full(entry, self.viewer), status=201)


class EntryOfBuild(APIView):
    @extend_schema(responses=EntrySerializer)
    def get(self, request: Request, pk: int) -> Response:
        user = signed_in(request)
        yours = Entry.objects.filter(entrant__user=user, build__in=Build.objects.shared_with(user))
        return Response(_in_full(get_object_or_404(yours, build__pk=pk), user))


class AtEntry(Watchable):
    @cached_property
    def entry(self) -> Entry:
        """Others see it only once it has been handed in, and its round can no longer be won by copying it."""
        entry = Entry.objects.select_related("entrant__user").filter(pk=self.kwargs["entry"]).first()
        contest = self.found(entry.entrant.contest_id if entry else 0)
        assert entry is not None
        round = entry.round = contest.rounds.get(pk=entry.round_id)
        if self.viewer and entry.entrant.user_id == self.viewer.pk:
            return entry
        on_show = round.shows_entries or (self.viewer and Part(self.viewer, contest).runs)
        if on_show and entries_in(round).filter(pk=entry.pk).exists():
            return entry
        raise Http404

    @property
    def own_entry(self) -> Entry:
        user = signed_in(self.request)
        if self.entry.entrant.user_id != user.pk:
            self.permission_denied(self.request, "That is not your entry.")
        return self.entry

    def stored(self, field: str, media_type: str) -> HttpResponse:
        data = self.entry.submissions.counting_first(self.entry.round).values_list(field, flat=True).first()
        if not data:
            raise Http404
        return HttpResponse(bytes(data), media_type)


class EntryDetail(AtEntry):
    @extend_schema(responses=EntrySerializer)
    def get(self, request: Request, entry: UUID) -> Response:
        return Response(_in_full(self.entry, self.viewer))


class Picture(AtEntry):
    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, entry: UUID) -> HttpResponse:
        return self.stored("picture", "image/png")


class TimeLapse(AtEntry):
    @extend_schema(responses=TimeLapseSerializer)
    def get(self, request: Request, entry: UUID) -> HttpResponse:
        return self.stored("timelapse", "application/json")


class ProgressSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    ghost = serializers.JSONField(help_text="{missing, extra, wrong}, each [[row, col, height, colour]]")
    bill = BillSerializer()


class Progress(AtEntry):
    @extend_schema(responses=ProgressSerializer)
    def get(self, request: Request, entry: UUID) -> Response:
        if self.own_entry.round.format != Format.TARGET:
            raise Refusal("no_target", "Only a target round counts words.")
        return Response(entering.progress(self.entry))


class Submissions(AtEntry):
    throttle_scope = "submissions"

    @extend_schema(request=None, responses={201: SubmissionSerializer})
    def post(self, request: Request, entry: UUID) -> Response:
        """It takes no body: the server copies the build's own steps."""
        return Response(SubmissionSerializer(entering.submit(self.own_entry, signed_in(request))).data, status=201)


class YourVote(AtEntry):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, entry: UUID) -> Response:
        voting.vote(self.entry, signed_in(request))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, entry: UUID) -> Response:
        voting.withdraw_vote(self.entry, signed_in(request))
        return Response(status=204)


class MarkSerializer(serializers.Serializer[None]):
    value = serializers.IntegerField(min_value=1, max_value=TOP_MARK)


class YourMark(AtEntry):
    @extend_schema(request=MarkSerializer, responses={204: None})
    def put(self, request: Request, entry: UUID) -> Response:
        voting.mark(self.entry, signed_in(request), **body(request, MarkSerializer))
        return Response(status=204)


class DisqualifyAuthor(AtEntry):
    @extend_schema(request=DisqualificationSerializer, responses={204: None})
    def post(self, request: Request, entry: UUID) -> Response:
        """For an entry whose entrant's name is hidden."""
        disqualify(self.entry.entrant, signed_in(request), **body(request, DisqualificationSerializer))
        return Response(status=204)
