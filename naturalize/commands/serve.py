import os
import socket
import sys
from ipaddress import ip_address
from tempfile import TemporaryDirectory

import click

from naturalize.options import data_option

UNREAD_SECONDS = 60
"""A client that takes none of its data for this long is cut off, which frees what was waiting for it."""
SOCKET_MESSAGE_BYTES = 4_000_000


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines in.")
@data_option
@click.option(
    "--processes",
    type=click.IntRange(1),
    default=1,
    envvar="NATURALIZE_PROCESSES",
    help="How many web processes share the port, on the full stack. One for each core is right.",
)
def command(port: int, host: str, processes: int) -> None:
    """Serve the web app and the API."""
    import django
    import uvicorn
    from django.conf import settings
    from uvicorn.supervisors import Multiprocess

    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    if not ip_address(address).is_loopback:
        os.environ.setdefault("NATURALIZE_ALLOWED_HOSTS", "*")
    if processes > 1 and settings.EMBEDDED:
        raise click.ClickException("Several processes need the full stack: set DATABASE_URL and REDIS_URL.")
    django.setup()

    from naturalize.startup import prepare_database

    prepare_database()
    _allow_many_sockets()
    config = uvicorn.Config(
        "naturalize.asgi:start",
        factory=True,
        workers=processes,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # Its buffers would be most of a socket's memory.
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
    )
    storage = settings.DATA_FOLDER if settings.EMBEDDED else "PostgreSQL"
    click.echo(f"Naturalize is at http://{f'[{host}]' if ':' in host else host}:{port}/ with its data in {storage}")
    if processes == 1:
        uvicorn.Server(config).run([listener])
        return
    with TemporaryDirectory(prefix="naturalize-metrics-") as os.environ["PROMETHEUS_MULTIPROC_DIR"]:
        Multiprocess(config, [listener]).run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux, where each connection inherits it.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1_000 * UNREAD_SECONDS)
    return listener


def _allow_many_sockets() -> None:
    """The usual limit is 1,024 open files, or 256 on a Mac."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))
