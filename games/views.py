from django.db.models import QuerySet
from django_filters import rest_framework as filters
from rest_framework import generics, serializers

from games.models import Record


class RecordSerializer(serializers.ModelSerializer[Record]):
    user = serializers.CharField(source="player.username")

    class Meta:
        model = Record
        fields = ["user", "levels", "scrolls", "learner", "set_at"]
        read_only_fields = fields
        ref_name = "StacksRecord"


class Start(filters.FilterSet):
    warm = filters.BooleanFilter(help_text="Warm starts are ranked apart. False unless given.")

    def filter_queryset(self, queryset: QuerySet[Record]) -> QuerySet[Record]:
        return queryset.filter(warm=bool(self.form.cleaned_data["warm"]))


class Leaderboard(generics.ListAPIView[Record]):
    """Each player's best game of stacks: the most levels first, and then the fewest scrolls."""

    queryset = (
        Record.objects.filter(player__is_active=True).select_related("player").order_by("-levels", "scrolls", "set_at")
    )
    serializer_class = RecordSerializer
    filterset_class = Start
