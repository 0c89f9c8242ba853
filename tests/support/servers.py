"""Real `naturalize` processes, on loopback, that a test can kill and start again."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import httpx
import psutil
import psycopg
import redis

from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
POSTGRES_URL = os.environ.get("NATURALIZE_TEST_POSTGRES", "postgres://postgres@127.0.0.1:5432")
REDIS_URL = os.environ.get("NATURALIZE_TEST_REDIS", "redis://127.0.0.1:6379")


def eventually(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Process:
    command = (sys.executable, "-m", "naturalize")
    directory = ROOT

    def __init__(self, folder, *arguments, **settings):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("NATURALIZE_", "DJANGO_"))}
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        usual = {"NATURALIZE_DATA": str(folder), "NATURALIZE_RATE_LIMITS": "off", "NATURALIZE_LOG_TEXT": "on"}
        self.environment = {**inherited, **usual, **settings}
        self.arguments = arguments
        self.log = self.folder / "output.log"

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *self.arguments],
                cwd=self.directory,
                env=self.environment,
                stdout=log,
                stderr=log,
            )

    def kill(self):
        """SIGKILL, for any web processes that it has started too."""
        children = psutil.Process(self.process.pid).children() if self.process.poll() is None else []
        self.process.kill()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def manage(self, *arguments):
        """Run another `naturalize` command on the same data, and return what it prints."""
        command = [*self.command, *arguments]
        done = subprocess.run(
            command, cwd=self.directory, env=self.environment, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def shell(self, code):
        """Run Python with every model imported."""
        return self.manage("shell", "--verbosity=0", "--command", code)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        print(self.log.read_text())


class Server(Process):
    def __init__(self, folder, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(folder, "serve", "--port", str(self.port), **settings)

    def start(self):
        super().start()
        try:
            eventually(self._is_healthy, seconds=90)
        except BaseException:
            self.kill()
            raise

    def client(self, **options):
        # Without TLS there is no need to spend 20 ms loading certificates.
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False, **options)

    def _is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            with self.client() as http:
                return http.get("/healthz?only=database").is_success
        except httpx.TransportError:
            return False


class FullStack:
    """Web processes and a worker on a PostgreSQL database of their own. They share no folder."""

    def __init__(self, folder, database, webs, **settings):
        settings = {"DATABASE_URL": f"{POSTGRES_URL}/{database}", "REDIS_URL": REDIS_URL, **settings}
        self.webs = [Server(folder / f"web{n}", **settings) for n in range(webs)]
        self.worker = Process(folder / "worker", "worker", **settings)


@contextmanager
def running_full_stack(folder, webs=2, **settings):
    with ExitStack() as running:
        database = running.enter_context(own_database())
        stack = FullStack(folder, database, webs, **settings)
        for process in [*stack.webs, stack.worker]:
            running.enter_context(process)
        with redis.Redis.from_url(REDIS_URL) as broker:
            eventually(lambda: broker.keys(f"naturalize:{database}:*heartbeat"), seconds=90)
        yield stack


@contextmanager
def own_database():
    name = f"naturalize_test_{uuid4().hex}"
    try:
        broker = redis.Redis.from_url(REDIS_URL)
        broker.ping()
        postgres = psycopg.connect(f"{POSTGRES_URL}/postgres", autocommit=True)
    except (redis.ConnectionError, psycopg.OperationalError) as error:
        missing(f"No PostgreSQL or Redis (set NATURALIZE_TEST_POSTGRES and NATURALIZE_TEST_REDIS): {error}")
    with postgres, broker:
        postgres.execute(f"CREATE DATABASE {name}")
        try:
            yield name
        finally:
            postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
            for key in broker.scan_iter(f"naturalize:{name}:*"):
                broker.delete(key)
