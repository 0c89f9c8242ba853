"""Credit for taught rules: a row for each use, from which every count is derived."""

from collections.abc import Collection
from uuid import UUID

from grammar.engine.errors import Refusal
from grammar.models import Citation, Rule


def cite(rule_ids: Collection[int], *, user_id: int, use: UUID) -> None:
    """Refuses if the user may no longer use one of the rules."""
    if not rule_ids:
        return
    authors = dict(Rule.objects.usable_by(user_id).filter(pk__in=rule_ids).values_list("pk", "author"))
    if len(authors) < len(rule_ids):
        raise Refusal("rule_unavailable", "That uses a phrase which has since been blocked or withdrawn.")
    Citation.objects.bulk_create(
        Citation(rule_id=rule_id, user_id=user_id, use=use, own=author_id == user_id)
        for rule_id, author_id in authors.items()
    )


def set_standing(uses: Collection[UUID], *, stands: bool) -> None:
    """Take back the citations of accepts that were undone, or restore them with their first dates."""
    Citation.objects.filter(use__in=uses).update(stands=stands)
