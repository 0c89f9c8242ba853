"""Credit for taught rules: a row for each use, from which every count is derived."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import Signal

from grammar import prepared
from grammar.engine.errors import Refusal
from grammar.models import Citation, Rule

citations_flipping = Signal()
"""Sent with `user_id` before an undo or redo changes whether some of their citations stand."""
citations_changed = Signal()
"""Sent with `user_id`, in the transaction, when they have cited others' rules, or flipped citations."""


def cite(rule_ids: Collection[int], *, user_id: int, use: UUID) -> None:
    """Refuses if the user may no longer use one of the rules."""
    if not rule_ids:
        return
    authors = dict(_usable_authors(user_id, tuple(rule_ids)))
    if len(authors) < len(rule_ids):
        raise Refusal("rule_unavailable", "That uses a phrase which has since been blocked or withdrawn.")
    prepared.insert(
        [Citation(rule_id=id, user_id=user_id, use=use, own=author_id == user_id) for id, author_id in authors.items()]
    )
    if any(author_id != user_id for author_id in authors.values()):
        citations_changed.send(Citation, user_id=user_id)


@prepared.select
def _usable_authors(user_id: int, rule_ids: tuple[int, ...]) -> QuerySet[Rule, tuple[int, int | None]]:
    return Rule.objects.usable_by(user_id).filter(pk__in=rule_ids).values_list("pk", "author")


def set_standing(uses: Collection[UUID], *, user_id: int, stands: bool) -> None:
    """Take back the citations of accepts that were undone, or restore them with their first dates."""
    citations_flipping.send(Citation, user_id=user_id)
    if Citation.objects.filter(use__in=uses).update(stands=stands):
        citations_changed.send(Citation, user_id=user_id)
