"""Other people: their profiles, and whether they are friends or muted."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.friends import befriend, mute, unfriend, unmute
from accounts.models import User
from accounts.queries import circle_of, seen_by, user_named
from accounts.serializers import ProfileSerializer, UsernameSerializer


def _profile(request: Request, user: User) -> Response:
    return Response(ProfileSerializer(seen_by(signed_in(request)).get(pk=user.pk)).data)


class Profile(APIView):
    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """Someone's profile, and how you stand with them."""
        return _profile(request, user_named(username))


class Friends(generics.ListAPIView[User]):
    """Your friends and open friend requests. Those that wait for your answer come first."""

    queryset = User.objects.none()
    serializer_class = ProfileSerializer
    throttle_scope = "friends"

    def get_queryset(self) -> QuerySet[User]:
        return circle_of(signed_in(self.request))

    @extend_schema(request=UsernameSerializer, responses=ProfileSerializer)
    def post(self, request: Request) -> Response:
        """Ask someone to be friends, or accept if they have asked you."""
        other = body(request, UsernameSerializer)["user"]
        befriend(other, user=signed_in(request))
        return _profile(request, other)


class Friend(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """End a friendship, decline a request, or take back your own."""
        unfriend(user_named(username), user=signed_in(request))
        return Response(status=204)


class Mutes(generics.ListAPIView[User]):
    """The authors whose rules you are not offered."""

    queryset = User.objects.none()
    serializer_class = ProfileSerializer
    throttle_scope = "friends"

    def get_queryset(self) -> QuerySet[User]:
        user = signed_in(self.request)
        return seen_by(user).filter(pk__in=user.mutes.values("author")).order_by("username")

    @extend_schema(request=UsernameSerializer, responses=ProfileSerializer)
    def post(self, request: Request) -> Response:
        """Mute an author. They are not told."""
        author = body(request, UsernameSerializer)["user"]
        mute(author, user=signed_in(request))
        return _profile(request, author)


class Muted(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Unmute an author."""
        unmute(user_named(username), user=signed_in(request))
        return Response(status=204)
