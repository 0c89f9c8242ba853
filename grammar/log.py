"""A community's language as it is stored: a log of entries, trimmed behind snapshots."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from grammar import prepared
from grammar.domains import installed_domains
from grammar.engine.entries import Entry, Erased, decode_entry, encode_entry
from grammar.engine.language import Language
from grammar.models import Community, LogEntry, Snapshot


@transaction.atomic(savepoint=False)
def append(community: Community, entries: Sequence[Entry]) -> None:
    """Call it last in a transaction: it holds up the community's other writers until the commit.

    That wait is what keeps the log gap-free, with positions in the order of commits.
    """
    advance = (
        f"UPDATE {Community._meta.db_table} SET log_position = log_position + %s WHERE id = %s RETURNING log_position"
    )
    data = [encode_entry(entry) for entry in entries]
    with prepared.executed(advance, [len(data), community.pk]) as cursor:
        [(end,)] = cursor.fetchall()
    numbered = enumerate(data, start=end - len(data) + 1)
    prepared.insert([LogEntry(community_id=community.pk, position=position, data=each) for position, each in numbered])


@transaction.atomic(savepoint=False)
def append_everywhere(entry: Entry) -> None:
    """To every community's log, in a few queries however many there are."""
    locked = Community.objects.select_for_update(no_key=True).order_by("pk")
    communities = list(locked.only("log_position"))
    for community in communities:
        community.log_position += 1
    Community.objects.bulk_update(communities, ["log_position"], batch_size=200)
    data = encode_entry(entry)
    LogEntry.objects.bulk_create(
        LogEntry(community=each, position=each.log_position, data=data) for each in communities
    )


@transaction.atomic(savepoint=False)
def erase(community: Community, rule_ids: Sequence[int]) -> None:
    """Take rules out of the language, and have the next snapshot replace all that was stored before now."""
    append(community, [Erased(tuple(rule_ids))])
    Community.objects.filter(pk=community.pk).update(erased_at=F("log_position"))


def catch_up(language: Language, community: Community) -> bool:
    """Apply the entries that the language lacks. False if some of them have been trimmed."""
    for position, data in _entries_after(community.pk, language.position):
        if position != language.position + 1:
            return False
        language.apply(decode_entry(bytes(data)))
    return True


@prepared.select
def _entries_after(community_id: int, position: int) -> QuerySet[LogEntry, tuple[int, Any]]:
    tail = LogEntry.objects.filter(community=community_id, position__gt=position).order_by("position")
    return tail.values_list("position", "data")


def load_language(community: Community) -> Language:
    """A copy for the caller alone, from the latest snapshot and the log's tail."""
    domain = installed_domains()[community.world]
    snapshots = community.snapshots.order_by("-position")
    while True:
        snapshot = snapshots.first()
        if snapshot:
            language = Language.restore(domain, settings.LIMITS, bytes(snapshot.data))
        else:
            language = Language(domain, settings.LIMITS)
        if catch_up(language, community):
            return language
        if not snapshots.filter(position__gt=language.position).exists():
            raise RuntimeError(f"The log of {community} has a gap after entry {language.position}.")


@transaction.atomic
def store_snapshot(community: Community, position: int, data: bytes) -> None:
    community.snapshots.get_or_create(position=position, defaults={"data": data})
    # Trimming only behind the snapshot before this one spares running processes a reload.
    earlier = community.snapshots.filter(position__lt=position)
    previous = earlier.order_by("-position").values_list("position", flat=True).first()
    if previous is not None:
        community.log.filter(position__lte=previous).delete()
        community.snapshots.filter(position__lt=previous).delete()
    # The entry that erased stays, so that a process which is behind it finds a gap.
    community.log.filter(position__lt=community.erased_at).delete()
    community.snapshots.filter(position__lt=community.erased_at).delete()


def communities_due_a_snapshot() -> list[Community]:
    latest = Snapshot.objects.filter(community=OuterRef("pk")).order_by("-position").values("position")[:1]
    due = Q(log_position__gte=Coalesce(Subquery(latest), 0) + settings.SNAPSHOT_ENTRIES)
    for stored in LogEntry.objects, Snapshot.objects:
        due |= Q(Exists(stored.filter(community=OuterRef("pk"), position__lt=OuterRef("erased_at"))))
    return list(Community.objects.filter(due))
