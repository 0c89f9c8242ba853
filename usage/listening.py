"""Decides which queries are utterances, and stores them without making the builder wait."""

import logging
import time
from collections import defaultdict, deque
from dataclasses import replace
from threading import Thread

from django.db import close_old_connections
from django.utils import timezone

from accounts.models import User
from grammar.engine.answers import Answer, Candidate
from grammar.models import Community
from usage.tallies import Utterance, tally

logger = logging.getLogger(__name__)

WRITING_PAUSE_SECONDS = 1

_unwritten: deque[tuple[int, Utterance]] = deque(maxlen=100_000)


class Listener:
    """Follows one connection. An utterance is text that the builder commits to, and it counts once.

    A draft, which a page sends at every keystroke, counts only if it is then accepted, rejected or defined.
    """

    def __init__(self, community_id: int, user_id: int, *, secret: bool) -> None:
        self._community_id = community_id
        self._user_id = user_id
        self._secret = secret
        self._latest: Utterance | None = None
        self._counted: str | None = None

    def asked(self, answer: Answer, *, draft: bool) -> None:
        self._latest = self._utterance(answer.utterance, next(iter(answer.candidates), None))
        if not draft:
            self._count(self._latest)

    def accepted(self, text: str, candidate: Candidate | None) -> None:
        """The candidate is None if its answer is no longer at hand."""
        if candidate:
            self._count(self._utterance(text, candidate))
        self._latest = self._counted = None

    def declined(self, text: str | None = None) -> None:
        """The latest answer was rejected, or `text` is being defined."""
        if self._latest and text in (None, self._latest.text):
            self._count(self._latest)
        self._latest = self._counted = None

    def _utterance(self, text: str, candidate: Candidate | None) -> Utterance:
        return replace(Utterance.read_as(candidate, self._user_id, timezone.now(), text), secret=self._secret)

    def _count(self, utterance: Utterance) -> None:
        if utterance.text != self._counted:
            self._counted = utterance.text
            _unwritten.append((self._community_id, utterance))


def start_writing() -> None:
    """A process that stops loses its last second of counts, which is the price of not writing on each request."""
    Thread(target=_keep_writing, name="usage", daemon=True).start()


def write_unwritten() -> None:
    if _unwritten:
        _write([_unwritten.popleft() for _ in range(len(_unwritten))])


def _keep_writing() -> None:
    while True:
        time.sleep(WRITING_PAUSE_SECONDS)
        try:
            write_unwritten()
        except Exception:
            logger.exception("Could not count utterances")
        close_old_connections()


def _write(heard: list[tuple[int, Utterance]]) -> None:
    remaining = set(User.objects.filter(pk__in={each.user_id for _, each in heard}).values_list("pk", flat=True))
    by_community = defaultdict(list)
    for community_id, utterance in heard:
        if utterance.user_id in remaining:
            by_community[community_id].append(utterance)
    for community in Community.objects.filter(pk__in=by_community):
        tally(community, by_community[community.pk])
