"""A PostgreSQL and a Redis of one's own, on loopback and in a temporary folder, to restart and flush at will."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import redis

from tests.support.needs import missing
from tests.support.servers import eventually, free_port


class _Service:
    stop_signal = signal.SIGTERM
    user = None

    def start(self):
        with (self.folder / "output.log").open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, cwd=self.folder, user=self.user)
        eventually(self._answers)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "output.log").read_text()
        try:
            with self.connect():
                return True
        except (psycopg.OperationalError, redis.ConnectionError):
            return False


class Postgres(_Service):
    stop_signal = signal.SIGINT  # As a service manager stops it: clients are cut off, and not waited for.
    user = "postgres" if os.geteuid() == 0 else None  # It will not run as root.

    def __init__(self, folder):
        self.folder, port = folder, free_port()
        self.url = f"postgres://postgres@127.0.0.1:{port}/postgres"
        programs = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
        if self.user:
            shutil.chown(folder, self.user)
        create = [programs / "initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "data"]
        subprocess.run(create, cwd=folder, user=self.user, check=True, capture_output=True)
        self.command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", folder]

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)


class Redis(_Service):
    def __init__(self, folder):
        self.folder, port = folder, free_port()
        self.url = f"redis://127.0.0.1:{port}"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]

    def connect(self):
        return redis.Redis.from_url(self.url, single_connection_client=True)

    def flush(self):
        with self.connect() as client:
            client.flushall()


@contextmanager
def own_postgres_and_redis():
    if not (shutil.which("pg_config") and shutil.which("redis-server")):
        missing("PostgreSQL's pg_config and redis-server must be on the PATH.")
    with ExitStack() as running:
        services = [kind(Path(running.enter_context(TemporaryDirectory()))) for kind in (Postgres, Redis)]
        for service in services:
            service.start()
            running.callback(service.stop)
        yield services
