"""One attempt at an import. It writes in short transactions, so the site carries on, and another can resume it."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from credit.models import Import, ImportStatus, Origin
from grammar.definitions import add_rules
from grammar.engine.entries import RuleAdded
from grammar.engine.errors import Refusal
from grammar.engine.induction import Proposal, Step
from grammar.log import load_language
from grammar.models import DefinitionStatus, RuleStatus
from grammar.statuses import lock

STAND_IN_MARK = "~"
"""In the name of every imported author. No account can be given a name that has it."""
MOST_AUTHORS = 5_000
NAME_CHARACTERS = 60
LONGEST_RUN = timedelta(hours=1)
SAVING_PAUSE = timedelta(seconds=2)
_PROGRESS = ("done", "digest", "total", "rules", "skipped", "active_at")
_EPOCH = datetime.fromtimestamp(0, UTC)
_NOT_IN_A_NAME = re.compile(r"[^\w.@+-]+")


class LostLeaseError(Exception):
    """The import was stopped, or another run has taken it over."""


class Run:
    def __init__(self, job: Import, on_progress: Callable[[Import], None]) -> None:
        self.job = job
        self.community = job.community
        self.language = load_language(job.community)
        self.skipped = Counter[str](job.skipped)
        self._on_progress = on_progress
        self._deadline = timezone.now() + LONGEST_RUN

    @property
    def due_to_save(self) -> bool:
        return timezone.now() - self.job.active_at > SAVING_PAUSE

    @contextmanager
    def saving(self, done: int) -> Iterator[None]:
        """What is written inside is stored together with how far the import has got."""
        job = self.job
        if timezone.now() > self._deadline:
            raise Refusal("too_slow", "It took more than an hour, so the rest of the file was left out.")
        with transaction.atomic():
            lock(self.community)
            yield
            job.done, job.skipped, job.active_at = done, dict(self.skipped), timezone.now()
            progress = {name: getattr(job, name) for name in _PROGRESS}
            if not Import.objects.filter(pk=job.pk, lease=job.lease, status=ImportStatus.RUNNING).update(**progress):
                raise LostLeaseError
        self._on_progress(job)

    def moment(self, claimed: datetime | None) -> datetime:
        """A time from the file, read as UTC if it names no zone. None may lie after the upload."""
        if claimed is None:
            return self.job.created_at
        return max(_EPOCH, min(claimed.replace(tzinfo=claimed.tzinfo or UTC), self.job.created_at)).astimezone(UTC)

    def admit(self, names: Collection[str]) -> None:
        """Give each name a stand-in: a user who holds its credit, and whom nobody can sign in as."""
        if len(names) > MOST_AUTHORS:
            raise Refusal("too_many_authors", f"The file names {len(names):,} people; the limit is {MOST_AUTHORS:,}.")
        newcomers = [name for name in names if name not in self.job.stand_ins]
        if not newcomers:
            return
        taken: Counter[str] = Counter()
        users = []
        for name in newcomers:
            stem = _NOT_IN_A_NAME.sub("_", name.partition(STAND_IN_MARK)[0])[:NAME_CHARACTERS]
            taken[folded := stem.upper().casefold()] += 1
            namesake = f".{taken[folded]}" if taken[folded] > 1 else ""
            username = f"{stem}{STAND_IN_MARK}{self.job.pk}{namesake}"
            users.append(User(username=username, password=make_password(None), is_active=False))
        with self.saving(self.job.done):
            User.objects.bulk_create(users)
            self.job.stand_ins |= {name: user.pk for name, user in zip(newcomers, users, strict=True)}
            self.job.save(update_fields=["stand_ins"])

    def define(
        self,
        phrase: str,
        steps: Iterable[Step],
        proposals: Sequence[Proposal],
        *,
        author_id: int | None,
        at: datetime,
        builds_on: Collection[int],
        taught_in: str,
    ) -> tuple[list[RuleAdded], list[int]]:
        """As `add_rules`, for a new definition. Call it while `saving`."""
        definition = self.community.definitions.create(
            author_id=author_id,
            phrase=phrase,
            steps=[step._asdict() for step in steps],
            status=DefinitionStatus.INDUCED,
            created_at=at,
        )
        Origin.objects.create(definition=definition, job=self.job, taught_in=taught_in)
        added, rule_ids = add_rules(definition, proposals, builds_on, RuleStatus.SHARED)
        self.job.rules += len(added)
        return added, rule_ids
