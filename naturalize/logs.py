"""Logs as JSON lines that hold nothing that anyone typed.

Text can reach a log through a message's arguments, an exception's message or a path, in any library. So rather than
looking for secrets to take out, this lets through only what is known to be harmless.
"""

import json
import logging
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime

import kombu.exceptions
import psycopg
import redis
from django.db import OperationalError
from django.db.models import Model
from django.http import HttpRequest

_FIELDS = ("user", "kind", "outcome", "status_code", "seconds")
"""What a call may add through `extra`, besides `request`."""
_OUTAGES = (
    ConnectionError,
    OperationalError,
    psycopg.OperationalError,
    redis.ConnectionError,
    redis.TimeoutError,
    kombu.exceptions.OperationalError,
)
"""Their messages are about machines, and an operator needs them."""


def route_of(request: HttpRequest) -> str:
    """The pattern and not the path, which may hold the key of an invitation or a feed."""
    return request.resolver_match.route if request.resolver_match else "unknown"


class JsonFormatter(logging.Formatter):
    def __init__(self, *, details: bool) -> None:
        super().__init__()
        self._details = details

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage() if self._details else _message(record),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            line |= {"method": request.method, "route": route_of(request)}
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = self.formatException(record.exc_info) if self._details else _traceback(error)
        return json.dumps(line, default=str)


def _message(record: logging.LogRecord) -> str:
    template = str(record.msg)
    if isinstance(record.args, Mapping):  # Celery's way. `name` is the task's.
        template %= {key: value if key == "name" else _harmless(value) for key, value in record.args.items()}
    elif record.args:
        template %= tuple(map(_harmless, record.args))
    # asyncio describes the objects involved on the lines after the first.
    return template.strip().partition("\n")[0]


def _harmless(value: object) -> object:
    match value:
        case int() | float() | None:
            return value
        case Model():
            return f"{value._meta.model_name} {value.pk}"
        case BaseException():
            name = type(value).__name__
            return f"{name}: {value}" if isinstance(value, _OUTAGES) else name
        case _:
            return "…"


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{_harmless(error)}"
