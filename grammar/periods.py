"""A stretch of time, as the routes that count things take it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q
from rest_framework import serializers


@dataclass(frozen=True, slots=True)
class Period:
    since: datetime | None = None
    before: datetime | None = None

    def holding(self, field: str) -> Q:
        bounds = {f"{field}__gte": self.since, f"{field}__lt": self.before}
        return Q(**{lookup: moment for lookup, moment in bounds.items() if moment})

    def __contains__(self, moment: datetime) -> bool:
        return (not self.since or self.since <= moment) and (not self.before or moment < self.before)


ALL_TIME = Period()


class PeriodQuery(serializers.Serializer[None]):
    since = serializers.DateTimeField(required=False, help_text="A date or a time, in UTC unless it names a zone.")
    before = serializers.DateTimeField(required=False, help_text="The first moment that is left out.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        period = Period(attrs.pop("since", None), attrs.pop("before", None))
        if period.since and period.before and period.before <= period.since:
            raise serializers.ValidationError("The period must end after it begins.")
        return {**attrs, "period": period}
