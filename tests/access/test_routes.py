"""Every HTTP route, tried by everyone."""

from contextlib import closing

import pytest
from django.contrib import admin
from django.urls import URLResolver, get_resolver, resolve

from tests.support.community import log_in
from tests.support.routes import BUILDERS, PEOPLE, ROUTES
from tests.support.scene import Scene

SECRET = "xyzzy"
REFUSALS = (401, 403, 404)


def served(patterns, prefix=""):
    """Each method of each route in the URL configuration, but for the admin's."""
    for each in patterns:
        route = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from () if each.namespace == "admin" else served(each.url_patterns, route)
        elif view := getattr(each.callback, "view_class", None):
            methods = {method for method in view.http_method_names if hasattr(view, method)} - {"head", "options"}
            yield from ((method.upper(), route) for method in methods)
        else:
            yield "GET", route


@pytest.fixture(params=["by invitation", "public"])
def scene(request, clocked_server):
    with closing(Scene(clocked_server, public=request.param == "public", text=SECRET)) as scene:
        yield scene


def test_every_route_admits_just_those_whom_it_should(scene):
    addresses = [route.path.format(**scene.names) for route in ROUTES]
    stated = {(route.method, resolve(address).route) for route, address in zip(ROUTES, addresses, strict=True)}
    assert set(served(get_resolver().url_patterns)) - stated == set(), (
        "Say in tests/support/routes.py who may use these."
    )

    faults = []
    with scene.server.client() as stranger:
        clients = {name: stranger if name == "stranger" else getattr(scene, name).http for name in PEOPLE}
        for http in clients.values():
            http.get("/api/session/")
            http.headers["X-CSRFToken"] = http.cookies["csrftoken"]
        for route, address in zip(ROUTES, addresses, strict=True):
            allowed = route.audience.of(scene)
            if scene.public and allowed >= set(PEOPLE[1:]):
                continue  # It has nothing to do with a community.
            for name in ["owner"] if "schema" in address else sorted(PEOPLE, key=allowed.__contains__):
                response = clients[name].request(route.method, address, json=route.body)
                crashed = response.is_server_error and "not built" not in response.text
                # An export names the contests that its owner entered.
                shut_out = name not in BUILDERS.of(scene) and (name, address) != ("banned", "/api/me/export/")
                leaked = not scene.public and shut_out and SECRET in response.text
                if crashed or leaked or (response.status_code in REFUSALS) == (name in allowed):
                    faults.append(f"{name}: {route.method} {route.path}: {response.status_code} {response.text[:99]}")
    assert not faults, "\n".join(faults)


def test_the_admin_is_not_for_the_owner_of_a_community(server, ada):
    with server.client() as browser:
        assert log_in(browser, ada.name).is_success
        for page in ["", *(f"{model._meta.app_label}/{model._meta.model_name}/" for model in admin.site._registry)]:
            assert browser.get(f"/admin/{page}").headers["Location"].startswith("/admin/login/")
