"""The routes under `/api/me/`, and resetting a password."""

from django.contrib.auth import logout, update_session_auth_hash
from django.db.models import QuerySet
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from accounts import serializers
from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.models import Token, User
from accounts.personal_data import delete_account, export_data
from accounts.recovery import request_reset, reset_password
from accounts.services import change_profile, revoke_token, set_password
from accounts.throttles import Renderings


class Me(generics.RetrieveUpdateAPIView[User]):
    """Your own profile."""

    serializer_class = serializers.OwnProfileSerializer
    http_method_names = ["get", "patch", "head", "options"]

    def get_object(self) -> User:
        return signed_in(self.request)

    def perform_update(self, serializer: BaseSerializer[User]) -> None:
        change_profile(self.get_object(), **serializer.validated_data)


class WithPassword(APIView):
    """Asks for the password again, so that a stolen cookie or token cannot take the account over."""

    throttle_scope = "password"


class Email(WithPassword):
    @extend_schema(request=serializers.EmailChangeSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Set or clear the address to which a link to reset your password is sent."""
        change_profile(signed_in(request), email=body(request, serializers.EmailChangeSerializer)["email"])
        return Response(status=204)


class Password(WithPassword):
    @extend_schema(request=serializers.PasswordChangeSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Change your password. Every login and token ends, but for the one that this request uses."""
        user = signed_in(request)
        key = request.auth if isinstance(request.auth, str) else ""
        set_password(user, body(request, serializers.PasswordChangeSerializer)["new_password"], keeping=key)
        if not key:
            update_session_auth_hash(request._request, user)
        return Response(status=204)


class Deletion(WithPassword):
    @extend_schema(request=serializers.PasswordSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete your account and builds. The rules that you shared stay, without your name."""
        body(request, serializers.PasswordSerializer)
        delete_account(signed_in(request))
        logout(request._request)
        return Response(status=204)


class Export(APIView):
    throttle_classes = [Renderings]

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """All that is kept about you."""
        user = signed_in(request)
        download = content_disposition_header(True, f"naturalize-{user.username}.json") or ""
        return Response(export_data(user), headers={"Content-Disposition": download})


class TokenView(generics.GenericAPIView[Token]):
    queryset = Token.objects.none()
    serializer_class = serializers.IssuedTokenSerializer

    def get_queryset(self) -> QuerySet[Token]:
        return signed_in(self.request).tokens.order_by("-pk")


class TokenList(TokenView, generics.ListAPIView[Token]):
    """Your API tokens, newest first. Their keys are not kept."""


class TokenDetail(TokenView, generics.DestroyAPIView[Token]):
    """Revoke a token, and close the sockets that were opened with it."""

    def perform_destroy(self, instance: Token) -> None:
        revoke_token(instance)


class Recovery(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]


class ResetRequest(Recovery):
    throttle_scope = "emails"

    @extend_schema(request=serializers.ResetRequestSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Have a link to reset your password emailed to you."""
        request_reset(**body(request, serializers.ResetRequestSerializer))
        return Response(status=204)


class Reset(Recovery):
    throttle_scope = "log_in"

    @extend_schema(request=serializers.ResetSerializer, responses=serializers.UserSerializer)
    def post(self, request: Request) -> Response:
        """Choose a new password, with the key from a link. Every login and token ends."""
        user = reset_password(**body(request, serializers.ResetSerializer))
        return Response(serializers.UserSerializer(user).data)
