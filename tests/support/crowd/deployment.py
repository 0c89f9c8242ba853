"""A whole installation that nothing else uses: `serve`, and on the full stack a worker, PostgreSQL and Redis."""

import json
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import psutil

from tests.support.backing import own_postgres_and_redis
from tests.support.servers import Process, Server, eventually

METRICS_TOKEN = "for this run only"

# Not over HTTP, where a thousand password hashes would take longer than a short run.
_SEATING = """
import json
from accounts.services import issue_token
from worlds.services import create_build
community, first = Community.objects.get(slug="{slug}"), User.objects.count()
users = User.objects.bulk_create(User(username=f"builder{{first + n}}", password="!") for n in range({count}))
print(json.dumps([(user.pk, issue_token(user), create_build(community, owner=user, name="Mine").pk) for user in users]))
"""


class Place(NamedTuple):
    port: int
    user: int
    token: str
    build: int


class Deployment:
    def __init__(self, folder, processes, postgres=None, redis=None, **settings):
        self.processes, self.postgres, self.redis = processes, postgres, redis
        settings |= {"NATURALIZE_METRICS_TOKEN": METRICS_TOKEN, "NATURALIZE_PROCESSES": str(processes)}
        if postgres:
            settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        self.server = Server(folder / "web", **settings)
        self.worker = Process(folder / "worker", "worker", **settings) if postgres else None

    def seat(self, count, slug):
        """New accounts, each with a build of its own."""
        seats = json.loads(self.server.shell(_SEATING.format(slug=slug, count=count)))
        return [Place(self.server.port, *seat) for seat in seats]

    def inspect(self, path):
        """Over a new connection, which any of the web processes may take."""
        with self.server.client(headers={"Authorization": f"Bearer {METRICS_TOKEN}"}) as http:
            return http.get(path)

    def languages(self, slug):
        """Each web process's digest of a language, by its process id."""
        digests = {}

        def all_have_answered():
            answer = self.inspect(f"/metrics/languages/{slug}").json()
            digests[answer["process"]] = answer["digest"]
            return len(digests) == self.processes

        eventually(all_have_answered, seconds=90)
        return digests

    def wait_for_worker(self):
        with self.redis.connect() as client:
            client.delete(*client.keys("*heartbeat") or ["none"])
            eventually(lambda: client.keys("*heartbeat"), seconds=90)

    def parts(self):
        """The operating system's processes for each part."""
        parts = {"web": self.server, "worker": self.worker, "PostgreSQL": self.postgres, "Redis": self.redis}
        roots = {name: psutil.Process(part.process.pid) for name, part in parts.items() if part}
        return {name: [root, *root.children(recursive=True)] for name, root in roots.items()}

    def megabytes(self):
        """Resident in the web processes and the worker."""
        parts = self.parts()
        return sum(process.memory_info().rss for process in parts["web"] + parts.get("worker", [])) / 1e6

    def processor_seconds(self):
        seconds = dict.fromkeys(parts := self.parts(), 0.0)
        for name, processes in parts.items():
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(process.cpu_times()[:4])
        return seconds


@contextmanager
def deployed(folder, *, processes=2, embedded=False, backup=None, **settings):
    with ExitStack() as running:
        backing = [] if embedded else running.enter_context(own_postgres_and_redis())
        deployment = Deployment(folder, 1 if embedded else processes, *backing, **settings)
        if backup:
            deployment.server.manage("restore", str(backup))
        running.enter_context(deployment.server)
        if deployment.worker:
            running.enter_context(deployment.worker)
            deployment.wait_for_worker()
        yield deployment
