from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.queries import user_named
from accounts.serializers import UsernameSerializer
from grammar.models import Community, CommunityInvitation, Membership, Role
from grammar.people import services
from grammar.people.serializers import (
    CommunityInvitationSerializer,
    InvitationCodeSerializer,
    MemberSerializer,
    RoleSerializer,
)
from grammar.roles import holds
from grammar.serializers import CommunitySerializer
from grammar.views import ForModerators, InCommunity


class MemberFilter(filters.FilterSet):
    search = filters.CharFilter("user__username", "icontains")
    banned = filters.BooleanFilter("banned")


class Members(InCommunity, generics.ListAPIView[Membership]):
    """Owners first. Only moderators see those who are banned."""

    queryset = Membership.objects.none()
    serializer_class = MemberSerializer
    filterset_class = MemberFilter

    def get_queryset(self) -> QuerySet[Membership]:
        members = self.community.memberships.select_related("user").by_role()
        moderating = holds(signed_in(self.request), self.community, Role.MODERATOR)
        return members if moderating else members.filter(banned=False)


class Member(InCommunity):
    throttle_scope = "moderation"

    @extend_schema(request=RoleSerializer, responses={204: None})
    def put(self, request: Request, slug: str, username: str) -> Response:
        """Give someone a role. For owners."""
        role = Role(body(request, RoleSerializer)["role"])
        services.set_role(user_named(username), self.community, role, owner=signed_in(request))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, username: str) -> Response:
        """Leave, or as a moderator remove someone."""
        services.remove_member(user_named(username), self.community, actor=signed_in(request))
        return Response(status=204)


class Join(APIView):
    @extend_schema(request=InvitationCodeSerializer, responses=CommunitySerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Join a community that is public, has invited you, or whose invitation link has this code."""
        options = body(request, InvitationCodeSerializer)
        community = get_object_or_404(Community, slug=slug)
        services.join(community, user=signed_in(request), **options)
        return Response(CommunitySerializer(community, context={"request": request}).data)


class InvitationList(generics.ListAPIView[CommunityInvitation]):
    queryset = CommunityInvitation.objects.select_related("community", "user", "sender").order_by("-pk")
    serializer_class = CommunityInvitationSerializer


class SentInvitations(ForModerators, InvitationList):
    """The community's open invitations."""

    def get_queryset(self) -> QuerySet[CommunityInvitation]:
        return super().get_queryset().filter(community=self.community)

    @extend_schema(request=UsernameSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Invite someone."""
        services.invite(body(request, UsernameSerializer)["user"], self.community, moderator=signed_in(request))
        return Response(status=204)


class SentInvitation(ForModerators):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, username: str) -> Response:
        """Take an invitation back."""
        services.cancel_invitation(user_named(username), self.community, moderator=signed_in(request))
        return Response(status=204)


class ReceivedInvitations(InvitationList):
    """The communities that have invited you."""

    def get_queryset(self) -> QuerySet[CommunityInvitation]:
        return super().get_queryset().filter(user=signed_in(self.request))


class ReceivedInvitation(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """Decline an invitation."""
        services.decline_invitation(slug, user=signed_in(request))
        return Response(status=204)


class InvitationLink(ForModerators):
    serializer_class = InvitationCodeSerializer

    def get(self, request: Request, slug: str) -> Response:
        """The code of the community's invitation link, which is empty if it has none."""
        return Response({"code": self.community.invitation_code})

    @extend_schema(request=None)
    def post(self, request: Request, slug: str) -> Response:
        """Make a new link, in place of any other."""
        services.set_invitation_code(self.community, moderator=signed_in(request), wanted=True)
        return self.get(request, slug)

    def delete(self, request: Request, slug: str) -> Response:
        """Turn the link off."""
        services.set_invitation_code(self.community, moderator=signed_in(request), wanted=False)
        return Response(status=204)
