from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.bodies import parameters
from grammar.domains import is_private
from grammar.models import Role
from grammar.periods import PeriodQuery
from grammar.roles import holds
from grammar.views import InCommunity
from usage.analyses import by_person, tallies_in, timeline
from usage.misses import wanted_phrases
from usage.models import Tally

PHRASES_SHOWN = 20


class TimelineQuery(PeriodQuery):
    user = serializers.CharField(required=False, help_text="Only this person's utterances.")


class FiguresSerializer(serializers.Serializer[object]):
    utterances = serializers.IntegerField()
    core = serializers.IntegerField()
    taught = serializers.IntegerField()
    guessed = serializers.IntegerField()
    not_understood = serializers.IntegerField()
    expressiveness = serializers.FloatField(allow_null=True, help_text="Mean formula characters for each token typed.")


class StretchSerializer(FiguresSerializer):
    at = serializers.DateTimeField(help_text="When it began.")


class TimelineSerializer(serializers.Serializer[object]):
    total = FiguresSerializer()
    stretches = StretchSerializer(many=True)


class PersonFiguresSerializer(FiguresSerializer):
    user = serializers.CharField()


class WantedPhraseSerializer(serializers.Serializer[object]):
    phrase = serializers.CharField()
    people = serializers.IntegerField()
    times = serializers.IntegerField()


class WantedPhrasesSerializer(serializers.Serializer[object]):
    recorded = serializers.BooleanField(help_text="False in a private world, where nobody's words are kept.")
    least_people = serializers.IntegerField(help_text="How many must have said a phrase for you to see it.")
    phrases = WantedPhraseSerializer(many=True)


class UsageView(InCommunity):
    @property
    def private(self) -> bool:
        return is_private(self.community)

    def attributable(self, tallies: QuerySet[Tally]) -> QuerySet[Tally]:
        """In a private domain, even how much someone says is theirs alone to see."""
        return tallies.filter(user=signed_in(self.request)) if self.private else tallies


class Timeline(UsageView):
    @extend_schema(parameters=[TimelineQuery], responses=TimelineSerializer)
    def get(self, request: Request, slug: str) -> Response:
        query = parameters(request, TimelineQuery)
        tallies = tallies_in(self.community, query["period"])
        if "user" in query:
            tallies = self.attributable(tallies).filter(user__username__iexact=query["user"])
        return Response(timeline(tallies))


class People(UsageView, generics.GenericAPIView[Any]):
    filter_backends = ()

    @extend_schema(parameters=[PeriodQuery], responses=PersonFiguresSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        tallies = tallies_in(self.community, **parameters(request, PeriodQuery))
        return self.get_paginated_response(self.paginate_queryset(by_person(self.attributable(tallies))))


class WantedPhrases(UsageView):
    @extend_schema(responses=WantedPhrasesSerializer)
    def get(self, request: Request, slug: str) -> Response:
        # What one person typed may be a slip, or abuse that no moderator has seen.
        least_people = 1 if holds(signed_in(request), self.community, Role.ORGANISER) else 2
        phrases = wanted_phrases(self.community, count=PHRASES_SHOWN, least_people=least_people)
        shown = {"recorded": not self.private, "least_people": least_people, "phrases": phrases}
        return Response(WantedPhrasesSerializer(shown).data)
