"""Counts how often each rule is offered, to find those that nobody accepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from threading import Lock
from time import monotonic

from django.db import transaction
from django.db.models import F

from grammar.engine.answers import Candidate
from grammar.models import Rule

SAVE_SECONDS = 30

_unsaved: Counter[int] = Counter()
_counting = Lock()
_saved_at = monotonic()


class OfferTally:
    """Follows one connection. Builders ask at every keystroke, so a process saves all its counts now and then."""

    def __init__(self, user_id: int) -> None:
        self._user_id = user_id
        self._on_show: set[int] = set()

    def shown(self, candidates: Iterable[Candidate]) -> None:
        """A rule that stays on show while the builder types on is offered once. Guesses are not the rule's fault."""
        exact = (candidate for candidate in candidates if candidate.guess is None)
        offered = {rule.id for candidate in exact for rule in candidate.rules if rule.author != self._user_id}
        with _counting:
            _unsaved.update(offered - self._on_show)
        self._on_show = offered
        if monotonic() - _saved_at >= SAVE_SECONDS:
            save_offers()

    def decided(self) -> None:
        self._on_show = set()


def save_offers() -> None:
    global _saved_at
    with _counting:
        counts, _saved_at = _unsaved.copy(), monotonic()
        _unsaved.clear()
    if not counts:
        return
    with transaction.atomic():
        # Never waiting for a rule means never deadlocking with whoever has it. Its count is saved next time.
        free = Rule.objects.filter(pk__in=counts).select_for_update(no_key=True, skip_locked=True)
        by_count = defaultdict(list)
        for rule_id in free.values_list("pk", flat=True):
            by_count[counts.pop(rule_id)].append(rule_id)
        for count, rule_ids in by_count.items():
            Rule.objects.filter(pk__in=rule_ids).update(offers=F("offers") + count)
    with _counting:
        _unsaved.update(counts)
