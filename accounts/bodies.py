from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer


def body(request: Request, form: type[Serializer[Any]]) -> dict[str, Any]:
    """The request's fields, once the form has found nothing wrong with them."""
    return _checked(form(data=request.data, context={"request": request}))


def parameters(request: Request, form: type[Serializer[Any]]) -> dict[str, Any]:
    """The same for its query string."""
    return _checked(form(data=request.query_params, context={"request": request}))


def _checked(filled: Serializer[Any]) -> dict[str, Any]:
    filled.is_valid(raise_exception=True)
    return dict(filled.validated_data)
