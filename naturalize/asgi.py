"""One web process."""

import gc

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

http = get_asgi_application()

# These import models, so Django must be set up first.
from accounts.news import relay_from_other_processes  # noqa: E402
from accounts.sockets import authenticated  # noqa: E402
from naturalize.bodies import bounded  # noqa: E402
from naturalize.celery import start_embedded_worker  # noqa: E402
from naturalize.tuning import tune_interpreter  # noqa: E402
from naturalize.urls import socket_patterns  # noqa: E402
from usage.listening import start_writing  # noqa: E402


def start() -> ProtocolTypeRouter:
    """Starts the process's threads, and returns its ASGI application."""
    tune_interpreter()
    if settings.EMBEDDED:
        start_embedded_worker()
    else:
        relay_from_other_processes()
    start_writing()
    gc.freeze()
    return ProtocolTypeRouter(
        {"http": bounded(http, settings.BODY_BYTES), "websocket": authenticated(URLRouter(socket_patterns))}
    )
