from typing import Any

from channels.security.websocket import WebsocketDenier
from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView

from contests.api.watching import ContestConsumer
from games.consumers import GameConsumer
from naturalize import views
from naturalize.metrics import language, metrics
from worlds.consumers import BuildConsumer

urlpatterns = [
    path("api/", include("accounts.urls")),
    path("api/", include("grammar.urls")),
    path("api/", include("worlds.urls")),
    path("api/", include("usage.urls")),
    path("api/", include("credit.urls")),
    path("api/", include("gallery.urls")),
    path("api/", include("contests.urls")),
    path("api/", include("games.urls")),
    path("api/schema/", SpectacularAPIView.as_view()),
    path("admin/login/", views.admin_login),
    path("admin/", admin.site.urls),
    path("healthz", views.health),
    path("metrics", metrics),
    path("metrics/languages/<slug:slug>", language),
    path("gallery/<slug:gallery_key>", views.web_app),
    re_path(r"^(?!(?:api|ws|admin|healthz|metrics|static|assets)(?:/|$))", views.web_app),
]
handler404 = views.not_found

_consumers: dict[str, Any] = {
    "ws/builds/<int:build_id>/": BuildConsumer,
    "ws/stacks/": GameConsumer,
    "ws/contests/<int:contest_id>/": ContestConsumer,
    "<path:unknown>": WebsocketDenier,
    "": WebsocketDenier,
}
socket_patterns: list[Any] = [path(route, consumer.as_asgi()) for route, consumer in _consumers.items()]
