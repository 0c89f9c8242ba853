"""An import's life: uploaded, claimed by a worker, run, and finished or stopped."""

import gzip
import logging
import zlib
from collections.abc import Callable
from datetime import timedelta
from io import BytesIO
from typing import NamedTuple
from uuid import uuid4

from django.db import IntegrityError, OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.quotas import check_room
from credit.models import UNFINISHED, Import, ImportKind, ImportStatus, Upload
from credit.transfer.grammars import import_grammar, read_grammar
from credit.transfer.logs import check_log, import_log
from credit.transfer.runs import LostLeaseError, Run
from grammar.audit import audit
from grammar.engine.errors import Refusal
from grammar.models import Community, Role
from grammar.queueing import queue
from grammar.replicas import write_snapshot
from grammar.roles import require
from usage.misses import drop_taught_phrases
from worlds.language.json_lines import GZIP_MAGIC

logger = logging.getLogger(__name__)

MOST_IMPORTS = 100
UNPACKED_BYTES = 100_000_000
ABANDONED_AFTER = timedelta(minutes=1)


class _Reader(NamedTuple):
    check: Callable[[Community, bytes], object]
    run: Callable[[Run, bytes], None]


_READERS: dict[str, _Reader] = {
    ImportKind.GRAMMAR: _Reader(read_grammar, import_grammar),
    ImportKind.LOG: _Reader(check_log, import_log),
}


def start_import(community: Community, importer: User, *, kind: str, name: str, data: bytes) -> Import:
    """Imported rules are shared at once, so where rules need approval it takes a moderator."""
    require(importer, community, Role.MODERATOR if community.needs_approval else Role.ORGANISER)
    stored = Import.objects.filter(importer=importer, done__gt=0)
    check_room(stored, MOST_IMPORTS, "imports", advice="Those in a community that is deleted no longer count.")
    packed = checked_file(community, kind, data)
    with transaction.atomic():
        job = record_import(community, importer, kind=kind, name=name, packed=packed)
        audit(community, importer, f"import_{kind}", job.name)
        queue("credit.tasks.run_imports")
    return job


@transaction.atomic
def stop_import(job: Import, user: User) -> None:
    """What it has stored stays."""
    require(user, job.community, Role.ORGANISER)
    if _finish(Import.objects.filter(pk=job.pk), ImportStatus.STOPPED):
        audit(job.community, user, "stop_import", job.name)
    job.refresh_from_db()


def checked_file(community: Community, kind: str, data: bytes) -> bytes:
    """A plain or gzipped file, gzipped."""
    if data.startswith(GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(UNPACKED_BYTES + 1)
        except (EOFError, OSError, zlib.error) as error:
            raise Refusal("bad_file", f"The file is damaged or cut short: {error}.") from None
    if data.startswith(GZIP_MAGIC):  # The reader of logs would unpack it again, past every limit.
        raise Refusal("bad_file", "The file is gzipped twice. Unpack it once, and try again.")
    if len(data) > UNPACKED_BYTES:
        raise Refusal("too_large", f"Unpacked, a file can have {UNPACKED_BYTES:,} bytes.")
    _READERS[kind].check(community, data)
    return gzip.compress(data, compresslevel=1)


@transaction.atomic
def record_import(community: Community, importer: User | None, *, kind: str, name: str, packed: bytes) -> Import:
    try:
        job = community.imports.create(importer=importer, kind=kind, name=name)
    except IntegrityError:
        raise Refusal("import_under_way", "Another import into this community has yet to finish.") from None
    Upload.objects.create(job=job, data=packed)
    return job


def run_waiting_imports() -> None:
    """Oldest first, and one of each kind at a time, so that the worker still has threads for induction."""
    while True:
        busy = Import.objects.filter(UNFINISHED).exclude(_claimable()).values("kind")
        job = Import.objects.filter(_claimable()).exclude(kind__in=busy).order_by("pk").first()
        if job is None:
            return
        if claim(job):
            run_import(job)


def claim(job: Import) -> bool:
    """False if another run has it."""
    lease = uuid4()
    unclaimed = Import.objects.filter(_claimable(), pk=job.pk)
    if not unclaimed.update(status=ImportStatus.RUNNING, lease=lease, active_at=timezone.now()):
        return False
    job.refresh_from_db()
    return job.lease == lease


def run_import(job: Import, on_progress: Callable[[Import], None] = lambda job: None) -> None:
    """Carry a claimed import on from where it stands. How it ended is in its row."""
    ours = Import.objects.filter(pk=job.pk, lease=job.lease)
    resumed_at = job.done
    try:
        run = Run(job, on_progress)
        _READERS[job.kind].run(run, gzip.decompress(job.upload.data))
        drop_taught_phrases(job.community, run.language)
        write_snapshot(job.community)
        _finish(ours, ImportStatus.DONE)
    except LostLeaseError:
        pass
    except Refusal as refusal:
        _finish(ours, ImportStatus.FAILED, refusal.message)
    except Exception as error:
        logger.exception("Could not finish %s", job)
        # An outage leaves it to be claimed again, but only while each run gets further.
        if not (isinstance(error, OperationalError) and job.done > resumed_at):
            _finish(ours, ImportStatus.FAILED, "The server could not read the rest of the file.")


def _claimable() -> Q:
    abandoned = Q(status=ImportStatus.RUNNING, active_at__lt=timezone.now() - ABANDONED_AFTER)
    return Q(status=ImportStatus.WAITING) | abandoned


@transaction.atomic
def _finish(jobs: QuerySet[Import], status: ImportStatus, failure: str = "") -> bool:
    Upload.objects.filter(job__in=jobs).delete()
    return bool(jobs.filter(UNFINISHED).update(status=status, failure=failure))
