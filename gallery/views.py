from django.db.models import F, QuerySet
from django.http import Http404, HttpResponse
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in, viewer_of
from accounts.bodies import body
from accounts.throttles import Renderings
from gallery import services
from gallery.models import Contents, Item
from gallery.serializers import ItemDetailSerializer, ItemSerializer, PublicationSerializer, PublishingSerializer
from worlds.file_views import PICTURE, AnswersWithFile, picture_response
from worlds.models import Build
from worlds.serializers import BuildSerializer
from worlds.timelapse import TimeLapseSerializer, timelapse_response
from worlds.views import BuildView


class ItemView(generics.GenericAPIView[Item]):
    """A route to the items that the user may see. Visitors may look, too."""

    queryset = Item.objects.none()
    serializer_class = ItemSerializer
    permission_classes = [IsAuthenticatedOrReadOnly]
    lookup_field = "key"

    def get_queryset(self) -> QuerySet[Item]:
        user = viewer_of(self.request)
        return Item.objects.visible_to(user).as_shown_to(user)

    def stored(self, part: str) -> bytes:
        contents = generics.get_object_or_404(Contents.objects.only(part), item=self.get_object())
        return bytes(getattr(contents, part))


class ItemFilter(filters.FilterSet):
    search = filters.CharFilter("title", "icontains")
    author = filters.CharFilter("author__username", "iexact")
    community = filters.CharFilter("build__community__slug")
    order = filters.ChoiceFilter(choices=[("newest", "newest"), ("liked", "most liked")], method="ordered")

    def ordered(self, items: QuerySet[Item], name: str, value: str) -> QuerySet[Item]:
        return items.order_by(F("like_count").desc(), "-published_at") if value == "liked" else items


class ItemList(ItemView, generics.ListAPIView[Item]):
    filterset_class = ItemFilter

    def get_queryset(self) -> QuerySet[Item]:
        return super().get_queryset().filter(listed=True).order_by("-published_at")


class ItemDetail(ItemView, generics.RetrieveAPIView[Item]):
    serializer_class = ItemDetailSerializer


class World(ItemView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, key: str) -> HttpResponse:
        return HttpResponse(self.stored("world"), "application/json")


class Thumbnail(AnswersWithFile, ItemView):
    @extend_schema(responses=PICTURE)
    def get(self, request: Request, key: str) -> HttpResponse:
        return picture_response(request, self.stored("thumbnail"))


class TimeLapse(ItemView):
    throttle_classes = [Renderings]

    @extend_schema(responses=TimeLapseSerializer)
    def get(self, request: Request, key: str) -> HttpResponse:
        item = self.get_object()
        if not item.timelapse:
            raise Http404
        return timelapse_response(item.build, until=item.version)


class Liking(ItemView):
    @extend_schema(request=None)
    def put(self, request: Request, key: str) -> Response:
        services.like(self.get_object(), by=signed_in(request))
        return Response(ItemSerializer(self.get_object()).data)

    def delete(self, request: Request, key: str) -> Response:
        services.unlike(self.get_object(), by=signed_in(request))
        return Response(status=204)


class Remixes(ItemView):
    throttle_scope = "imports"

    @extend_schema(request=None, responses={201: BuildSerializer})
    def post(self, request: Request, key: str) -> Response:
        return Response(BuildSerializer(services.remix(self.get_object(), by=signed_in(request))).data, status=201)


class Publication(BuildView):
    """Whether, and how, a build is on show."""

    throttle_scope = "imports"

    @extend_schema(responses=PublicationSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return self._shown(self.get_object())

    @extend_schema(request=PublishingSerializer, responses=PublicationSerializer)
    def put(self, request: Request, pk: int) -> Response:
        build = self.get_object()
        services.publish(build, by=signed_in(request), **body(request, PublishingSerializer))
        return self._shown(build)

    def delete(self, request: Request, pk: int) -> Response:
        services.unpublish(self.get_object(), by=signed_in(request))
        return Response(status=204)

    def _shown(self, build: Build) -> Response:
        user = signed_in(self.request)
        item = Item.objects.visible_to(user).as_shown_to(user).filter(build=build).first()
        return Response(PublicationSerializer({"item": item}).data)
