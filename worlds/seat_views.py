"""The routes that say, and change, who builds in a build."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.models import User
from accounts.queries import user_named
from worlds.seats import invite, unseat
from worlds.views import BuildView


class BuilderSerializer(serializers.Serializer[object]):
    username = serializers.CharField(max_length=150)


class Builders(BuildView):
    pagination_class = None

    @extend_schema(responses=BuilderSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        builders = User.objects.filter(seats__build=self.get_object()).order_by("seats")
        return Response(BuilderSerializer(builders, many=True).data)

    @extend_schema(request=BuilderSerializer, responses={201: BuilderSerializer})
    def post(self, request: Request, pk: int) -> Response:
        build = self.get_object()
        friend = invite(build, by=signed_in(request), **body(request, BuilderSerializer))
        return Response(BuilderSerializer(friend).data, status=201)


class Builder(BuildView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, username: str) -> Response:
        build = self.get_object()
        guest = get_object_or_404(User, seats__build=build, pk=user_named(username).pk)
        unseat(build, by=signed_in(request), guest=guest)
        return Response(status=204)
