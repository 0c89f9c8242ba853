from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpResponse
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.queries import find_user
from accounts.throttles import Renderings
from grammar.models import Community, Rule, RuleStatus
from grammar.serializers import CommunitySerializer
from grammar.views import InCommunity
from worlds.communities import found_community
from worlds.live import world_json
from worlds.models import Build
from worlds.serializers import BuildSerializer, NewCommunitySerializer
from worlds.services import create_build, delete_build, rename_build
from worlds.timelapse import TimeLapseSerializer, timelapse_response


class CommunityFilter(filters.FilterSet):
    author = filters.CharFilter(method="taught_by", label="Only those in which this user has shared a rule.")

    def taught_by(self, communities: QuerySet[Community], name: str, value: str) -> QuerySet[Community]:
        shared = Rule.objects.filter(author=find_user(value) or 0, status=RuleStatus.SHARED)
        return communities.filter(pk__in=shared.values("community"))


class Communities(generics.ListAPIView[Community]):
    queryset = Community.objects.none()
    serializer_class = CommunitySerializer
    filterset_class = CommunityFilter
    throttle_scope = "communities"

    def get_queryset(self) -> QuerySet[Community]:
        user = signed_in(self.request)
        joined = Exists(user.memberships.filter(community=OuterRef("pk")))
        return Community.objects.open_to(user).order_by(joined.desc(), "pk")

    @extend_schema(request=NewCommunitySerializer, responses={201: CommunitySerializer})
    def post(self, request: Request) -> Response:
        community = found_community(**body(request, NewCommunitySerializer), founder=signed_in(request))
        return Response(self.get_serializer(community).data, status=201)


class NewBuild(InCommunity, generics.CreateAPIView[Build]):
    serializer_class = BuildSerializer
    throttle_scope = "builds"

    def perform_create(self, serializer: BaseSerializer[Build]) -> None:
        serializer.instance = create_build(self.community, owner=signed_in(self.request), **serializer.validated_data)


class BuildView(generics.GenericAPIView[Build]):
    """A route to the builds in which the user has a seat."""

    queryset = Build.objects.none()
    serializer_class = BuildSerializer

    def get_queryset(self) -> QuerySet[Build]:
        builds = Build.objects.shared_with(signed_in(self.request))
        return builds.select_related("community", "owner").order_by("-updated_at", "-pk")


class BuildFilter(filters.FilterSet):
    community = filters.CharFilter("community__slug")


class BuildList(BuildView, generics.ListAPIView[Build]):
    filterset_class = BuildFilter


class BuildDetail(BuildView, generics.RetrieveUpdateDestroyAPIView[Build]):
    http_method_names = ["get", "patch", "delete", "head", "options"]

    def check_object_permissions(self, request: Request, obj: Build) -> None:
        if request.method not in SAFE_METHODS and obj.owner != request.user:
            self.permission_denied(request, "Only its owner can rename or delete a build.")

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        build = self.get_object()
        return Response({**world_json(build, signed_in(request).pk), **BuildSerializer(build).data})

    def perform_update(self, serializer: BaseSerializer[Build]) -> None:
        if serializer.instance and serializer.validated_data:
            rename_build(serializer.instance, **serializer.validated_data)

    def perform_destroy(self, instance: Build) -> None:
        delete_build(instance)


class TimeLapse(BuildView):
    throttle_classes = [Renderings]

    @extend_schema(responses=TimeLapseSerializer)
    def get(self, request: Request, pk: int) -> HttpResponse:
        return timelapse_response(self.get_object())
