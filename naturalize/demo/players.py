"""A scripted builder, who speaks through the same conversation as a socket does."""

import time
from collections.abc import Callable
from typing import Any

from accounts.models import User
from contests.entering import submit
from contests.judging import judge_pending
from contests.models import Entry, Verdict
from grammar.definitions import induce_pending
from grammar.engine.errors import Refusal
from worlds.conversation import Conversation
from worlds.messages import BUILD_REQUESTS, read_request
from worlds.models import Build


class Player:
    def __init__(self, user: User, build: Build, pause: Callable[[], None]) -> None:
        self.user, self.build = user, build
        self._conversation = Conversation(build.pk, user.pk)
        self._pause = pause

    def says(self, *utterances: str, scope: str = "plain") -> None:
        for utterance in utterances:
            self._pause()
            exact = [each for each in self._asks("query", utterance=utterance)["candidates"] if not each["guess"]]
            if not exact:
                raise Refusal("not_understood", f"The demo's “{utterance}” was not understood.")
            self._asks("accept", preview=next((each for each in exact if each["scope"] == scope), exact[0])["preview"])

    def wishes(self, utterance: str) -> None:
        """Try words that nobody has taught, and give up."""
        self._asks("query", utterance=utterance)
        self._asks("reject")

    def teaches(self, phrase: str, *steps: str) -> None:
        self.wishes(phrase)
        self._asks("define", utterance=phrase)
        self.says(*steps)
        self._asks("finish")
        induce_pending(self.build.community_id)

    def hands_in(self, entry: Entry) -> None:
        submit(entry, self.user)
        judge_pending(entry.submissions.all())
        # A running service's worker may have taken it first.
        while entry.submissions.filter(verdict=Verdict.PENDING).exists():
            time.sleep(0.1)
            judge_pending(entry.submissions.all())

    def _asks(self, kind: str, **fields: object) -> dict[str, Any]:
        return self._conversation.reply_to(read_request({"id": 0, "type": kind, **fields}, BUILD_REQUESTS))
