"""Counts how often each rule is offered, to find those that nobody accepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from time import monotonic

from django.db import transaction
from django.db.models import F

from grammar.engine.answers import Candidate
from grammar.models import Community, Rule
from grammar.statuses import lock

SAVE_SECONDS = 30


class OfferTally:
    """One connection's count. Builders ask at every keystroke, so it is kept in memory and saved now and then."""

    def __init__(self, community: Community, user_id: int) -> None:
        self._community, self._user_id = community, user_id
        self._on_show: set[int] = set()
        self._unsaved: Counter[int] = Counter()
        self._saved_at = monotonic()

    def shown(self, candidates: Iterable[Candidate]) -> None:
        """A rule that stays on show while the builder types on is offered once. Guesses are not the rule's fault."""
        exact = (candidate for candidate in candidates if candidate.guess is None)
        offered = {rule.id for candidate in exact for rule in candidate.rules if rule.author != self._user_id}
        self._unsaved.update(offered - self._on_show)
        self._on_show = offered
        if monotonic() - self._saved_at >= SAVE_SECONDS:
            self.save()

    def decided(self) -> None:
        self._on_show = set()

    def save(self) -> None:
        by_count = defaultdict(list)
        for rule_id, count in self._unsaved.items():
            by_count[count].append(rule_id)
        if by_count:
            with transaction.atomic():
                lock(self._community)  # Or two connections could lock the same rules in opposite orders.
                for count, rule_ids in by_count.items():
                    Rule.objects.filter(pk__in=rule_ids).update(offers=F("offers") + count)
        self._unsaved.clear()
        self._saved_at = monotonic()
