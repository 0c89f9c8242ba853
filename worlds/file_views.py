"""The routes by which files enter and leave a build."""

from pathlib import PurePath

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from worlds.domains import domain_of
from worlds.files import exported, import_file
from worlds.language.world import FileFormat, format_for
from worlds.views import BuildView


class FormatSerializer(serializers.Serializer[object]):
    extension = serializers.CharField(help_text="Without its dot.")
    title = serializers.CharField()
    opens = serializers.BooleanField(help_text="It can be imported as well as exported.")


class UploadSerializer(serializers.Serializer[None]):
    file = serializers.FileField(write_only=True, help_text="Its name's extension says what kind it is.")
    changed = serializers.IntegerField(read_only=True, help_text="How many objects were added or altered.")


def file_name(title: str, extension: str) -> PurePath:
    return PurePath(f"{slugify(title, allow_unicode=True) or 'build'}.{extension}")


def download(data: bytes, filename: PurePath, file_format: FileFormat) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename.name)
    return HttpResponse(data, file_format.media_type, headers={"Content-Disposition": disposition})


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
        form = UploadSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        file = form.validated_data["file"]
        changed = import_file(build, user_id=signed_in(request).pk, name=file.name, file=file)
        return Response({"changed": changed}, status=201)


class Export(BuildView):
    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: int, extension: str) -> HttpResponse:
        build = self.get_object()
        filename = file_name(build.name, extension)
        file_format = format_for(domain_of(build.community), filename)
        data = exported(build, user_id=signed_in(request).pk, file_format=file_format)
        return download(data, filename, file_format)
