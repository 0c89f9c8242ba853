from django.contrib.auth import login, logout
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import viewer_of
from accounts.bodies import body
from accounts.news import credentials_changed
from accounts.serializers import (
    CredentialsSerializer,
    NewTokenSerializer,
    SessionSerializer,
    SignedUpSerializer,
    SignUpSerializer,
    TokenSerializer,
)
from accounts.services import issue_token, sign_up
from accounts.throttles import PasswordTries, Writes


class Accounts(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]
    throttle_scope = "sign_up"

    @extend_schema(request=SignUpSerializer, responses={201: SignedUpSerializer})
    def post(self, request: Request) -> Response:
        """Sign up."""
        form = body(request, SignUpSerializer)
        user = sign_up(form["username"], form["password"])
        return Response({"token": issue_token(user, "Made at sign-up") if form["token"] else None}, status=201)


class PasswordView(APIView):
    permission_classes = [AllowAny]
    throttle_classes = [Writes, PasswordTries]
    throttle_scope = "log_in"


class Tokens(PasswordView):
    @extend_schema(request=NewTokenSerializer, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Get a further API token."""
        form = body(request, NewTokenSerializer)
        return Response({"token": issue_token(form["user"], form["name"])}, status=201)


class Session(PasswordView):
    @extend_schema(responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in. Sets the CSRF cookie."""
        get_token(request)
        return Response(SessionSerializer({"user": viewer_of(request)}).data)

    @extend_schema(request=CredentialsSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Log in."""
        # The framework checks only those already logged in, which would let another site log a visitor in as itself.
        SessionAuthentication().enforce_csrf(request)
        user = body(request, CredentialsSerializer)["user"]
        login(request._request, user)
        return Response(SessionSerializer({"user": user}).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Log out."""
        user_id = request.user.pk
        logout(request._request)
        if user_id:
            credentials_changed(user_id)
        return Response(status=204)
