"""What the sockets count. `naturalize.metrics` serves it."""

from prometheus_client import Gauge, Histogram

OPEN_SOCKETS = Gauge("naturalize_sockets", "Open websockets.", multiprocess_mode="livesum")
REQUEST_SECONDS = Histogram(
    "naturalize_socket_request_seconds", "From a socket's request to its reply.", ["request", "outcome"]
)
