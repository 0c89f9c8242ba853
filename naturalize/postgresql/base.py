import selectors
from time import monotonic
from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

PATIENCE_SECONDS = 5

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
"""One system call, where the default makes four."""


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Passes over pooled connections that the server has closed.

        Django's own check would add a round trip to every request, and sleep for longer after each dead connection.
        """
        deadline = monotonic() + PATIENCE_SECONDS
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                # A pool that has given up connecting tries again only when it is asked again.
                if monotonic() < deadline:
                    continue
                raise
            if self.pool is None or not _has_unread_bytes(connection.fileno()):
                return connection
            connection.close()
            self.pool.putconn(connection)

    def _configure_connection(self, connection: Any) -> bool:
        super()._configure_connection(connection)  # type: ignore[misc]
        # Counting citations looks dear to the planner, which would compile the query for longer than it takes to run.
        connection.execute("SET jit = off")
        return True


def _has_unread_bytes(socket: int) -> bool:
    """All that the server says to an idle connection is goodbye."""
    with _Selector() as selector:
        selector.register(socket, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
