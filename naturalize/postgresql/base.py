import selectors
from typing import Any

from django.db.backends.postgresql import base

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
"""One system call, where the default makes four."""


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Passes over pooled connections that the server has closed.

        Django's own check would add a round trip to every request, and sleep for longer after each dead connection.
        """
        while True:
            connection = super().get_new_connection(conn_params)
            if self.pool is None or not _has_unread_bytes(connection.fileno()):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _has_unread_bytes(socket: int) -> bool:
    """All that the server says to an idle connection is goodbye."""
    with _Selector() as selector:
        selector.register(socket, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
