"""What all API routes have in common: paging, and one shape for errors."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response
from rest_framework.views import exception_handler

from grammar.engine.errors import Refusal


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        return Response({"code": error.code, "message": error.message}, status=400)
    if isinstance(error, RequestDataTooBig):
        message = f"A request can have {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
        return Response({"code": "too_large", "message": message}, status=413)
    if isinstance(error, Http404):
        error = NotFound("That does not exist, or is not shared with you.")
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        fields = error.detail if isinstance(error.detail, dict) else {"non_field_errors": error.detail}
        response.data = {"code": "invalid", "message": _sentence(fields), "fields": fields}
    else:
        response.data = {"code": response.data["detail"].code, "message": response.data["detail"]}
    return response


def _sentence(detail: Any) -> str:
    if isinstance(detail, dict):
        return " ".join(
            _sentence(problems) if name == "non_field_errors" else f"{name}: {_sentence(problems)}"
            for name, problems in detail.items()
        )
    return " ".join(map(_sentence, detail)) if isinstance(detail, list) else str(detail)
