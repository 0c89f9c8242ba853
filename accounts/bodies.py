from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer


def body(request: Request, form: type[Serializer[Any]]) -> dict[str, Any]:
    """The request's fields, once the form has found nothing wrong with them."""
    filled = form(data=request.data, context={"request": request})
    filled.is_valid(raise_exception=True)
    return dict(filled.validated_data)
