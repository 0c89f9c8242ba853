from functools import cached_property

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from rest_framework import generics
from rest_framework.views import APIView

from accounts.authentication import signed_in
from grammar.models import Community, Rule
from grammar.serializers import CommunitySerializer, RuleSerializer


class InCommunity(APIView):
    """A route under `/api/communities/SLUG/`."""

    @cached_property
    def community(self) -> Community:
        return get_object_or_404(Community.objects.open_to(signed_in(self.request)), slug=self.kwargs["slug"])


class CommunityDetail(InCommunity, generics.RetrieveAPIView[Community]):
    serializer_class = CommunitySerializer

    def get_object(self) -> Community:
        return self.community


class RuleFilter(filters.FilterSet):
    search = filters.CharFilter("pattern", "icontains")
    author = filters.CharFilter("author__username", "iexact")


class RuleList(InCommunity, generics.ListAPIView[Rule]):
    queryset = Rule.objects.none()
    serializer_class = RuleSerializer
    filterset_class = RuleFilter

    def get_queryset(self) -> QuerySet[Rule]:
        rules = Rule.objects.filter(community=self.community).visible_to(signed_in(self.request)).with_counts()
        return rules.select_related("author", "community", "definition").defer("meaning").order_by("-pk")
