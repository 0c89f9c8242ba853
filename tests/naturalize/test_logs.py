import json
import logging

import redis
from django.test import RequestFactory
from django.urls import resolve

from grammar.models import Definition
from naturalize.logs import JsonFormatter

SECRET = "dentist"


def line(message, *arguments, error=None, **extra):
    info = error and (type(error), error, error.__traceback__)
    record = logging.getLogger("test").makeRecord("test", logging.ERROR, "", 0, message, arguments, info, extra=extra)
    text = JsonFormatter(details=False).format(record)
    assert SECRET not in text
    return json.loads(text)


def test_arguments_keep_their_numbers_and_lose_their_text():
    definition = Definition(pk=7, phrase=SECRET)

    assert line("%s took %d: %r", definition, 3, [SECRET])["message"] == "definition 7 took 3: '…'"
    assert line("Task %(name)s: %(exc)s", {"name": "sweep", "exc": SECRET})["message"] == "Task sweep: …"
    assert line(f"Task failed\nfuture: <{SECRET}>", user=4, utterance=SECRET)["user"] == 4


def test_an_error_keeps_its_type_and_place_and_only_an_outage_its_message():
    try:
        {}[SECRET]
    except KeyError as error:
        logged = line("Failed", error=error)["error"]

    assert "test_logs.py" in logged
    assert logged.endswith("KeyError")
    assert "refused" in line("No news: %s", redis.ConnectionError("refused"))["message"]


def test_a_request_is_named_by_its_route():
    request = RequestFactory().get(f"/gallery/{SECRET}?token={SECRET}")
    request.resolver_match = resolve(request.path)

    assert line("Error: %s", request.path, request=request)["route"] == "gallery/<slug:gallery_key>"
