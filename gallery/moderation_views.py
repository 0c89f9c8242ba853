from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.bodies import body
from gallery.models import Item
from gallery.moderation import hide_item, keep_item, queued_items, report_item
from gallery.views import ItemView
from grammar.moderation.serializers import OptionalReasonSerializer, ReasonSerializer, ReportSerializer
from grammar.views import ForModerators


class QueuedItemSerializer(serializers.ModelSerializer[Item]):
    author = serializers.CharField(source="author.username", read_only=True)
    reports = ReportSerializer(many=True, read_only=True)

    class Meta:
        model = Item
        fields = read_only_fields = ["key", "title", "author", "hidden", "reports"]


class Queue(ForModerators, generics.ListAPIView[Item]):
    """The community's gallery items that are reported or hidden."""

    queryset = Item.objects.none()
    serializer_class = QueuedItemSerializer

    def get_queryset(self) -> QuerySet[Item]:
        return queued_items(self.community)


class Report(ItemView):
    throttle_scope = "reports"

    @extend_schema(request=ReasonSerializer, responses={204: None})
    def post(self, request: Request, key: str) -> Response:
        """Ask the moderators to look at an item."""
        report_item(self.get_object(), reporter=signed_in(request), **body(request, ReasonSerializer))
        return Response(status=204)


class Hide(ItemView):
    @extend_schema(request=ReasonSerializer, responses={204: None})
    def post(self, request: Request, key: str) -> Response:
        """Hide an item from all but its author and the moderators."""
        hide_item(self.get_object(), moderator=signed_in(request), **body(request, ReasonSerializer))
        return Response(status=204)


class Keep(ItemView):
    @extend_schema(request=OptionalReasonSerializer, responses={204: None})
    def post(self, request: Request, key: str) -> Response:
        """Close an item's reports, and show it again if it was hidden."""
        keep_item(self.get_object(), moderator=signed_in(request), **body(request, OptionalReasonSerializer))
        return Response(status=204)
