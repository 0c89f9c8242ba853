from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.authentication import signed_in
from accounts.bodies import body
from credit.models import Import
from credit.transfer.dissolving import delete_community
from credit.transfer.grammars import GrammarFile, exported_grammar
from credit.transfer.imports import start_import, stop_import
from grammar.models import Role
from grammar.roles import require
from grammar.views import InCommunity


class ImportSerializer(serializers.ModelSerializer[Import]):
    file = serializers.FileField(write_only=True, help_text="Plain or gzipped.")
    importer = serializers.CharField(source="importer.username", allow_null=True, read_only=True)
    status = serializers.CharField(read_only=True, help_text="waiting, running, done, failed or stopped.")
    skipped = serializers.DictField(child=serializers.IntegerField(), read_only=True, help_text="Counts by reason.")

    class Meta:
        model = Import
        read_only_fields = ["id", "name", "importer", "status", "done", "total", "rules", "skipped", "failure"]
        fields = ["file", "kind", *read_only_fields, "created_at"]

    def validate_file(self, file: "UploadedFile[bytes]") -> "UploadedFile[bytes]":
        if (file.size or 0) > settings.IMPORT_BYTES:
            raise serializers.ValidationError(f"A file can have {settings.IMPORT_BYTES:,} bytes. Try gzipping it.")
        return file


class ImportView(InCommunity, generics.GenericAPIView[Import]):
    queryset = Import.objects.none()
    serializer_class = ImportSerializer

    def check_permissions(self, request: Request) -> None:
        """Before a file is read."""
        super().check_permissions(request)
        require(signed_in(request), self.community, Role.ORGANISER)

    def get_queryset(self) -> QuerySet[Import]:
        return self.community.imports.select_related("importer").defer("stand_ins").order_by("-pk")


class Imports(ImportView, generics.ListCreateAPIView[Import]):
    parser_classes = [MultiPartParser]
    throttle_scope = "language_imports"

    def perform_create(self, serializer: BaseSerializer[Import]) -> None:
        file, kind = serializer.validated_data["file"], serializer.validated_data["kind"]
        importer = signed_in(self.request)
        serializer.instance = start_import(self.community, importer, kind=kind, name=file.name, data=file.read())


class StopImport(ImportView):
    @extend_schema(request=None)
    def post(self, request: Request, slug: str, pk: int) -> Response:
        job = self.get_object()
        stop_import(job, signed_in(request))
        return Response(ImportSerializer(job).data)


class GrammarExport(InCommunity):
    @extend_schema(responses=GrammarFile)
    def get(self, request: Request, slug: str) -> HttpResponse:
        disposition = content_disposition_header(as_attachment=True, filename=f"{self.community.slug}-grammar.json")
        text = exported_grammar(self.community).model_dump_json()
        return HttpResponse(text, "application/json", headers={"Content-Disposition": disposition})


class CommunityDeletionSerializer(serializers.Serializer[None]):
    confirm = serializers.CharField(help_text="The community's slug.")


class CommunityDeletion(InCommunity):
    @extend_schema(request=CommunityDeletionSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Delete the community, for good. Its builds move to the site's own community for their world."""
        delete_community(self.community, owner=signed_in(request), **body(request, CommunityDeletionSerializer))
        return Response(status=204)
