"""What can go wrong with a deployment, and the audit of what it holds afterwards."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

import psutil

from tests.support.crowd.teaching import teach_new_phrases
from tests.support.crowd.visitor import Record, connected
from tests.support.servers import eventually


def kill_a_web_process(deployment, slug):
    """`serve` starts another."""
    psutil.Process(min(deployment.languages(slug))).kill()


def kill_the_worker_in_mid_induction(deployment, slug):
    """A lock stops it inside its transaction, with a definition marked as induced and no rule stored yet.

    It is then started again, as compose's restart policy would.
    """
    stopped = (
        "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'INSERT INTO \"grammar_rule\"%'"
    )
    with deployment.postgres.connect() as holder, deployment.postgres.connect() as watcher, holder.transaction():
        holder.execute("LOCK TABLE grammar_rule IN SHARE MODE")
        eventually(lambda: watcher.execute(stopped).fetchone())
        deployment.worker.kill()
    deployment.worker.start()


def restart_redis_twice_and_flush_it(deployment, slug):
    for _ in range(2):
        deployment.redis.stop()
        time.sleep(0.5)
        deployment.redis.start()
        time.sleep(0.7)
    time.sleep(1)
    deployment.redis.flush()


def restart_postgresql(deployment, slug):
    deployment.postgres.stop()
    time.sleep(1)
    deployment.postgres.start()


FAULTS = {
    "SIGKILL of a web process": kill_a_web_process,
    "SIGKILL of the worker in mid-induction": kill_the_worker_in_mid_induction,
    "Redis restarted twice and flushed": restart_redis_twice_and_flush_it,
    "PostgreSQL restarted": restart_postgresql,
}


@dataclass
class Outcome:
    recovery: dict[str, float]
    accepts: int
    definitions: int
    discrepancies: list
    languages: int
    errors: Counter
    refusals: Counter


async def survive_faults(deployment, slug, builders, behaviours, calm_seconds):
    """Inflict each fault while builders follow `behaviours(visitors, stop)` and one more teaches phrases."""
    record, stop, taught, recovery = Record(), asyncio.Event(), [], {}
    everyone = await connected(deployment.seat(builders + 2, slug), record)
    teacher, pupil, *visitors = everyone

    def inflict_each():
        for name, fault in FAULTS.items():
            time.sleep(calm_seconds)
            fault(deployment, slug)
            start, known = time.monotonic(), len(taught)
            eventually(lambda known=known: len(taught) > known and deployment.inspect("/healthz").is_success, 90)
            recovery[name] = time.monotonic() - start
        time.sleep(calm_seconds)

    async with asyncio.TaskGroup() as tasks:
        for work in *behaviours(visitors, stop), teach_new_phrases(teacher, [pupil], taught, stop, pause_seconds=0.3):
            tasks.create_task(work)
        await asyncio.to_thread(inflict_each)
        stop.set()
    for visitor in everyone:
        visitor.disconnect()
    return Outcome(
        recovery,
        sum(len(visitor.accepted) for visitor in everyone),
        sum(len(visitor.defined) for visitor in everyone),
        discrepancies(deployment, everyone),
        len(distinct_languages(deployment, slug)),
        record.errors,
        record.refusals,
    )


def discrepancies(deployment, visitors):
    """All that was acknowledged and is not stored exactly once, and all that is stored and was not acknowledged."""
    users = [visitor.place.user for visitor in visitors]
    acknowledged = Counter()
    for visitor in visitors:
        acknowledged.update((visitor.place.user, *accept) for accept in visitor.accepted)
        acknowledged.update((visitor.place.user, phrase, "induced", 0) for phrase in visitor.defined)
    with deployment.postgres.connect() as database:
        eventually(lambda: not database.execute("SELECT 1 FROM grammar_definition WHERE status = 'pending'").fetchone())
        accepts = database.execute(
            "SELECT builder_id, version, words, (SELECT count(*) FROM grammar_citation c WHERE c.use = s.use)"
            " FROM worlds_step s WHERE kind = 'accept' AND builder_id = ANY(%s)",
            [users],
        )
        definitions = database.execute(
            "SELECT author_id, phrase, status,"
            " (SELECT count(*) - count(DISTINCT (symbols, meaning)) FROM grammar_rule r WHERE r.definition_id = d.id)"
            " FROM grammar_definition d WHERE author_id = ANY(%s)",
            [users],
        )
        stored = Counter([*accepts, *definitions])
    return [*(acknowledged - stored).elements(), *(stored - acknowledged).elements()]


def distinct_languages(deployment, slug):
    """Among the web processes and one started now."""
    code = f"""
from hashlib import sha256
from grammar.log import load_language
print(sha256(load_language(Community.objects.get(slug="{slug}")).snapshot()).hexdigest())
"""
    return {*deployment.languages(slug).values(), deployment.server.shell(code)}
