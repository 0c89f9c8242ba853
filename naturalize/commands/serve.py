import gc
import os
import socket
import sys
from ipaddress import ip_address
from pathlib import Path

import click

THREAD_SWITCH_SECONDS = 0.001
"""A quick request gives up the interpreter at each database call, and waits this long to get it back."""


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines in.")
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The folder to keep everything in.")
def command(port: int, host: str, data: Path | None) -> None:
    """Serve the web app and the API."""
    import django
    import uvicorn
    from django.conf import settings

    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    if data:
        os.environ["NATURALIZE_DATA"] = str(data)
    if not ip_address(address).is_loopback:
        os.environ.setdefault("NATURALIZE_ALLOWED_HOSTS", "*")
    django.setup()

    from naturalize.asgi import application
    from naturalize.celery import start_embedded_worker
    from naturalize.startup import prepare_database

    prepare_database()
    if settings.EMBEDDED:
        start_embedded_worker()
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    gc.freeze()
    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        ws_per_message_deflate=False,  # Its buffers would be most of a socket's memory.
        timeout_graceful_shutdown=5,
    )
    storage = settings.DATA_FOLDER if settings.EMBEDDED else "PostgreSQL"
    click.echo(f"Naturalize is at http://{f'[{host}]' if ':' in host else host}:{port}/ with its data in {storage}")
    uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
