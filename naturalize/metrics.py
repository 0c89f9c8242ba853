"""Prometheus metrics, for whoever has the token."""

import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import psutil
from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, Histogram, generate_latest, multiprocess
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from grammar.models import Community, Definition, DefinitionStatus
from grammar.replicas import snapshot_of
from naturalize import health

HTTP_SECONDS = Histogram("naturalize_http_request_seconds", "Time to a response.", ["route", "method", "status"])


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    _require_token(request)
    registry = CollectorRegistry()
    registry.register(_Service())
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        _forget_dead_processes(Path(folder))
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)


@require_safe
@never_cache
def language(request: HttpRequest, slug: str) -> HttpResponse:
    """Processes at the same position must give the same digest."""
    _require_token(request)
    position, snapshot = snapshot_of(get_object_or_404(Community, slug=slug))
    return JsonResponse({"process": os.getpid(), "position": position, "digest": sha256(snapshot).hexdigest()})


def _require_token(request: HttpRequest) -> None:
    given = request.headers.get("Authorization", "")
    if not (settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")):
        raise Http404


class _Service(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily(
            "naturalize_heartbeat_age_seconds", "Since a worker ran its heartbeat.", health.seconds_since_heartbeat()
        )
        with suppress(DatabaseError):  # The other figures matter most when the database is down.
            pending = Definition.objects.filter(status=DefinitionStatus.PENDING).count()
            yield GaugeMetricFamily("naturalize_pending_definitions", "Definitions that await a worker.", pending)
            yield GaugeMetricFamily(
                "naturalize_pending_age_seconds", "How long the oldest has waited.", health.seconds_pending()
            )


def _forget_dead_processes(folder: Path) -> None:
    """Or the sockets of one that was killed would count as open for ever."""
    for file in folder.glob("gauge_live*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
