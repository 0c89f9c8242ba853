"""A build's websocket: hands each request over to the conversation."""

import asyncio
from functools import partial
from typing import Any

from django.db import OperationalError

from grammar.definitions import induced_rules
from grammar.moderation.offers import save_offers
from worlds.conversation import Conversation
from worlds.messages import BUILD_REQUESTS, Request
from worlds.models import Seat
from worlds.replies import Message
from worlds.sockets import RequestConsumer

INDUCTION_WAIT_SECONDS = 5


class BuildConsumer(RequestConsumer):
    requests = BUILD_REQUESTS
    access_error = Seat.DoesNotExist

    async def open(self, **route: Any) -> list[str]:
        self.conversation = await self.run(partial(Conversation, route["build_id"], self.user_id))
        self.news = self.conversation.news
        build = self.conversation.build
        return [build.group, build.community.group, build.community.access_group]

    async def disconnect(self, code: int) -> None:
        if hasattr(self, "conversation"):  # A refused connection has none.
            await self.run(save_offers)

    def catch_up(self) -> None:
        self.conversation.catch_up()

    async def reply_to(self, request: Request) -> Message:
        reply = await self.run(partial(self.conversation.reply_to, request))
        return await self._once_induced(reply) if reply["type"] == "queued" else reply

    async def build_changed(self, event: Message) -> None:
        if not self.conversation.has_heard_of(event["version"], event["user"], event["revision"]):
            await self.refresh()

    async def community_news(self, event: Message) -> None:
        build = self.conversation.build
        pinned = build.embargo is not None and build.embargo.pins_language
        if event["community"] == build.community_id and not pinned and event["author"] not in self.conversation.muted:
            await self.tell(event["news"])

    async def _once_induced(self, queued: Message) -> Message:
        """Watches the row, as news from the worker could be lost."""
        clock = asyncio.get_running_loop().time
        deadline, pause = clock() + INDUCTION_WAIT_SECONDS, 0.02
        while clock() < deadline:
            await asyncio.sleep(pause)
            try:
                rules = await self.run(partial(induced_rules, queued["definition"]))
            except OperationalError:
                break  # The definition is stored, so this must not look like a failure.
            if rules is not None:
                return {**queued, "type": "defined", "rules": rules}
            pause = min(pause * 1.3, 0.2)
        return queued
