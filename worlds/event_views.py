"""A calendar's events on any days. Its series may never end, so no one answer can hold them all."""

from datetime import date

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.bodies import parameters
from worlds.calendar.changes import as_json
from worlds.calendar.entries import YEARS
from worlds.calendar.world import CalendarWorld
from worlds.live import world_seen_by
from worlds.views import BuildView

MOST_DAYS = 400


class DaysSerializer(serializers.Serializer[None]):
    start = serializers.DateField()
    end = serializers.DateField(help_text=f"The day after the last, at most {MOST_DAYS} days on.")

    def validate(self, attrs: dict[str, date]) -> dict[str, date]:
        if not 0 < (attrs["end"] - attrs["start"]).days <= MOST_DAYS:
            raise serializers.ValidationError({"end": f"It must be from 1 to {MOST_DAYS} days after the start."})
        if attrs["start"].year not in YEARS:
            raise serializers.ValidationError({"start": f"It must be in the years {YEARS[0]} to {YEARS[-1]}."})
        return attrs


class EventSerializer(serializers.Serializer[object]):
    id = serializers.CharField()
    title = serializers.CharField()
    start = serializers.CharField(help_text="A time with its offset, or for an all-day event a date.")
    end = serializers.CharField(help_text="For an all-day event, the day after its last.")
    location = serializers.CharField()
    attendees = serializers.ListField(child=serializers.CharField())
    repeats = serializers.BooleanField()


class EventsSerializer(serializers.Serializer[object]):
    events = EventSerializer(many=True)
    problems = serializers.ListField(child=serializers.CharField(), help_text="Imported events that are malformed.")


class Events(BuildView):
    @extend_schema(parameters=[DaysSerializer], responses=EventsSerializer)
    def get(self, request: Request, pk: int) -> Response:
        build = self.get_object()
        days = parameters(request, DaysSerializer)
        with world_seen_by(build, signed_in(request).pk) as world:
            if not isinstance(world, CalendarWorld):
                raise Http404
            events = world.events_between(days["start"], days["end"])
            return Response({"events": as_json(events), "problems": world.problems})
