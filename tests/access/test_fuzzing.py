"""schemathesis makes requests, right and wrong, from the API's schema. None may cause a server error.

NATURALIZE_FUZZ_EXAMPLES sets how many each operation gets.
"""

import os
import re
from contextlib import closing

import pytest
import schemathesis
from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.routes import ROUTES
from tests.support.scene import Scene

EXAMPLES = int(os.environ.get("NATURALIZE_FUZZ_EXAMPLES", "3"))


@pytest.mark.timeout(100 * EXAMPLES)
@pytest.mark.filterwarnings("ignore:Do not use the `random` module")
def test_no_request_causes_a_server_error(clocked_server):
    with closing(Scene(clocked_server, public=True, text="dot")) as scene:
        assert server_errors(scene) == []


def server_errors(scene):
    schema = schemathesis.openapi.from_dict(scene.owner.get("/api/schema/", format="json"))
    operations = {(each.ok().method.upper(), shape(each.ok().path)): each.ok() for each in schema.get_all_operations()}
    errors = []
    for route in ROUTES:
        match = resolve(route.path.format(**scene.names))
        if operation := operations.pop((route.method, shape("/" + match.route)), None):
            names = dict(zip(re.findall(r"{(\w+)}", operation.path), map(str, match.kwargs.values()), strict=True))
            user = scene.author if "author" in route.audience.always else scene.owner
            errors += fuzz(operation, user, names)
    assert not operations
    return errors


def shape(path):
    return re.sub(r"{\w+}|<[\w:]+>", "*", path)


def fuzz(operation, user, names):
    """As someone who may use the route, and on things that exist, so that requests get as deep as they can."""
    errors = []
    takes_input = operation.body or operation.query
    modes = GenerationMode if takes_input else [GenerationMode.POSITIVE]

    @seed(0)
    @settings(
        max_examples=EXAMPLES if takes_input else 1,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes))
    def call(case):
        case.path_parameters = names
        if isinstance(case.body, dict) and case.body.get("starter", "world" in case.body) is True:
            case.body["starter"] = False  # Teaching a phrasebook takes seconds.
        response = case.call(base_url=user.server.url, headers={"Authorization": f"Token {user.token}"}, timeout=60)
        assert response.status_code != 401
        if response.status_code >= 500:
            errors.append(f"{operation.label}: {case.query} {case.body!r}")

    call()
    return errors
