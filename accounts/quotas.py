"""How much one account may keep. Rate limits alone would let it fill the disk in time."""

from typing import Any

from django.db.models import QuerySet
from rest_framework.exceptions import APIException


class QuotaError(APIException):
    status_code = 400
    default_code = "quota"


def check_room(kept: QuerySet[Any], most: int, things: str, *, advice: str) -> None:
    """Call it before adding one more. It takes no lock, as requests that race overshoot by only a few."""
    if kept.count() >= most:
        raise QuotaError(f"You have {most:,} {things}, which is the limit. {advice}")
