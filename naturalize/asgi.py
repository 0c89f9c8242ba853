from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

http = get_asgi_application()

# These import models, so Django must be set up first.
from accounts.sockets import authenticated  # noqa: E402
from naturalize.urls import socket_patterns  # noqa: E402
from usage.listening import start_writing  # noqa: E402

start_writing()
application = ProtocolTypeRouter({"http": http, "websocket": authenticated(URLRouter(socket_patterns))})
