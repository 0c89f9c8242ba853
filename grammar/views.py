from functools import cached_property

from django.http import Http404
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from accounts.authentication import signed_in
from grammar.models import Community, Role
from grammar.people.services import change_settings
from grammar.roles import refuse_if_banned, require
from grammar.serializers import CommunitySerializer


class InCommunity(APIView):
    """A route under `/api/communities/SLUG/`."""

    @cached_property
    def community(self) -> Community:
        user, slug = signed_in(self.request), self.kwargs["slug"]
        community = Community.objects.open_to(user).filter(slug=slug).first()
        if community is None:
            refuse_if_banned(user, slug)
            raise Http404
        return community


class ForModerators(InCommunity):
    throttle_scope = "moderation"

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require(signed_in(request), self.community, Role.MODERATOR)


class CommunityDetail(InCommunity, generics.RetrieveUpdateAPIView[Community]):
    """A community. Its owners can change its settings."""

    serializer_class = CommunitySerializer
    http_method_names = ["get", "patch", "head", "options"]

    def perform_update(self, serializer: BaseSerializer[Community]) -> None:
        change_settings(self.community, owner=signed_in(self.request), **serializer.validated_data)

    def get_object(self) -> Community:
        return self.community
