"""Brings the database up to date before a process serves."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import OperationalError, connection

from grammar.engine.errors import Refusal
from worlds.communities import found_default_communities

_STARTUP_LOCK = 0x6E61747572616C


def reach_database() -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise Refusal(
            "no_database", "The database does not answer. Is it running, and is DATABASE_URL right?"
        ) from error


def prepare_database() -> None:
    reach_database()
    with _one_process_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
        found_default_communities()
    connection.close()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_STARTUP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_STARTUP_LOCK])
