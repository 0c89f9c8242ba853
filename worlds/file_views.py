"""The routes by which files enter and leave a build."""

from functools import partial
from pathlib import PurePath

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from accounts.bodies import body
from accounts.throttles import Renderings
from worlds.domains import domain_of
from worlds.files import exported, import_file, thumbnail_of
from worlds.language.world import format_for
from worlds.views import BuildView

PICTURE = {(200, "image/png"): OpenApiTypes.BINARY}


class FormatSerializer(serializers.Serializer[object]):
    extension = serializers.CharField(help_text="Without its dot.")
    title = serializers.CharField()
    opens = serializers.BooleanField(help_text="It can be imported as well as exported.")


class UploadSerializer(serializers.Serializer[None]):
    file = serializers.FileField(write_only=True, help_text="Its name's extension says what kind it is.")
    changed = serializers.IntegerField(read_only=True, help_text="How many objects were added or altered.")
    problems = serializers.ListField(child=serializers.CharField(), read_only=True, help_text="What could not be read.")


class AnswersWithFile(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> tuple[BaseRenderer, str]:
        """A client that asks for just the file's type is not refused for not accepting JSON."""
        return super().perform_content_negotiation(request, force=True)


def picture_response(request: Request, png: bytes) -> HttpResponse:
    """A page that puts the version in the address gets another address for another picture, so it may keep this."""
    keeping = "private, max-age=86400" if "version" in request.query_params else "no-store"
    return HttpResponse(png, "image/png", headers={"Cache-Control": keeping})


class Formats(BuildView):
    pagination_class = None

    @extend_schema(responses=FormatSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        formats = domain_of(self.get_object().community).formats.items()
        return Response(
            [{"extension": dot[1:], "title": each.title, "opens": bool(each.read)} for dot, each in formats]
        )


class Import(BuildView):
    parser_classes = [MultiPartParser]
    throttle_scope = "imports"

    @extend_schema(request=UploadSerializer, responses={201: UploadSerializer})
    def post(self, request: Request, pk: int) -> Response:
        build = self.get_object()
        file = body(request, UploadSerializer)["file"]
        imported = import_file(build, user_id=signed_in(request).pk, name=file.name, file=file)
        return Response(imported._asdict(), status=201)


class Export(AnswersWithFile, BuildView):
    throttle_classes = [Renderings]

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: int, extension: str) -> HttpResponse:
        build = self.get_object()
        filename = PurePath(f"{slugify(build.name, allow_unicode=True) or 'build'}.{extension}")
        file_format = format_for(domain_of(build.community), filename)
        data = exported(build, user_id=signed_in(request).pk, write=file_format.write)
        disposition = content_disposition_header(as_attachment=True, filename=filename.name)
        return HttpResponse(data, file_format.media_type, headers={"Content-Disposition": disposition})


class Thumbnail(AnswersWithFile, BuildView):
    throttle_classes = [Renderings]

    @extend_schema(responses=PICTURE)
    def get(self, request: Request, pk: int) -> HttpResponse:
        build = self.get_object()
        draw = partial(thumbnail_of, domain=domain_of(build.community))
        return picture_response(request, exported(build, user_id=signed_in(request).pk, write=draw))
