"""Adds utterances to a community's counts. No row is kept for any one utterance."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model

from grammar.domains import is_private
from grammar.engine.answers import Candidate
from grammar.engine.formulas import Formula, write
from grammar.engine.tokens import spelled, words_of
from grammar.models import Community
from usage.models import Miss, Tally, slot_at

KINDS = ("core", "taught", "guessed", "not_understood")
PHRASE_CHARACTERS = 200


@dataclass(frozen=True, slots=True)
class Utterance:
    user_id: int
    at: datetime
    text: str
    kind: str
    formula: Formula | None = None
    """None unless it was read exactly."""
    secret: bool = False
    """It is counted, but its words are not kept."""

    @property
    def may_be_shown(self) -> bool:
        return not self.secret and len(self.text) <= PHRASE_CHARACTERS

    @classmethod
    def read_as(cls, candidate: Candidate | None, user_id: int, at: datetime, text: str) -> Self:
        if candidate is None or candidate.guess:
            return cls(user_id, at, text, "guessed" if candidate else "not_understood")
        return cls(user_id, at, text, "taught" if candidate.rules else "core", candidate.formula)


@transaction.atomic(savepoint=False)
def tally(community: Community, utterances: Iterable[Utterance]) -> None:
    keeps_words = not is_private(community)
    tallies: dict[tuple[object, ...], dict[str, float]] = defaultdict(lambda: dict.fromkeys((*KINDS, "expressed"), 0))
    misses: Counter[tuple[object, ...]] = Counter()
    for utterance in utterances:
        if not (words := words_of(utterance.text)):
            continue
        sums = tallies[community.pk, slot_at(utterance.at), utterance.user_id]
        sums[utterance.kind] += 1
        if utterance.formula is not None:
            sums["expressed"] += len(write(utterance.formula)) / len(words)
        elif keeps_words and utterance.may_be_shown and len(words) <= settings.LIMITS.phrase_tokens:
            misses[community.pk, spelled(words), utterance.user_id] += 1
    _add(Tally, ["community_id", "slot", "user_id"], tallies)
    _add(Miss, ["community_id", "phrase", "user_id"], {key: {"times": times} for key, times in misses.items()})


def _add(model: type[Model], key: Sequence[str], rows: Mapping[tuple[object, ...], Mapping[str, float]]) -> None:
    """An upsert that adds, which the ORM cannot say. SQLite and PostgreSQL spell it alike."""
    if not rows:
        return
    table, sums = model._meta.db_table, list(next(iter(rows.values())))
    columns = [*key, *sums]
    statement = (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET "
        + ", ".join(f"{name} = {table}.{name} + excluded.{name}" for name in sums)
    )
    with connection.cursor() as cursor:
        # Sorted, so that two processes take their locks in the same order.
        cursor.executemany(statement, [(*values, *rows[values].values()) for values in sorted(rows)])  # type: ignore[arg-type]
