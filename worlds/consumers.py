"""A build's websocket: decode, hand over to the conversation, encode."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts.news import listen_on_this_loop, user_group
from grammar.definitions import induced_rules
from grammar.engine.errors import Refusal
from worlds import replies
from worlds.conversation import Conversation
from worlds.fairness import check_rate, in_thread
from worlds.messages import read_message, read_request
from worlds.models import Seat
from worlds.replies import Message

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

INDUCTION_WAIT_SECONDS = 5
ACCESS_LOST = 4403


class BuildConsumer(AsyncWebsocketConsumer):
    conversation: Conversation

    async def dispatch(self, message: Any) -> None:
        # Channels would first tidy database connections on the one thread that all sockets share. We use none there.
        try:
            await getattr(self, get_handler_name(message))(message)
        except Seat.DoesNotExist:
            await self.close(ACCESS_LOST)

    async def connect(self) -> None:
        user_id = getattr(self.scope["user"], "pk", None)
        if user_id is None:
            await self.close(ACCESS_LOST)
            return
        build_id = self.scope["url_route"]["kwargs"]["build_id"]
        self.conversation = await in_thread(user_id, partial(Conversation, build_id, user_id))
        listen_on_this_loop()
        # Joined before the state is read, so that no change falls between the two.
        self.groups = [self.conversation.build.group, self.conversation.build.community.group, user_group(user_id)]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        await self._catch_up()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        request_id = None
        try:
            message = read_message(text_data)
            request_id = message.get("id")
            reply = await self._reply_to(message)
        except Refusal as refusal:
            reply = replies.error(refusal)
        except Seat.DoesNotExist:
            raise
        except Exception:
            logger.exception("A request failed in %s", self.conversation.build)
            reply = replies.error(Refusal("server_error", "Something went wrong on the server. Try again."))
        await self._send_news()
        await self._send({"id": request_id, **reply})

    async def build_changed(self, event: Message) -> None:
        if not self.conversation.has_heard_of(event["version"], event["user"], event["revision"]):
            await self._catch_up()

    async def access_changed(self, event: Message) -> None:
        await self._catch_up()

    async def community_news(self, event: Message) -> None:
        if event["community"] == self.conversation.build.community_id:
            await self._send(event["news"])

    async def _reply_to(self, message: Message) -> Message:
        check_rate(self.conversation.user_id, "request")
        request = read_request(message)
        check_rate(self.conversation.user_id, request.type)
        reply = await self._run(partial(self.conversation.reply_to, request))
        return await self._once_induced(reply) if reply["type"] == "queued" else reply

    async def _once_induced(self, queued: Message) -> Message:
        """Watches the row, as news from the worker could be lost."""
        clock = asyncio.get_running_loop().time
        deadline, pause = clock() + INDUCTION_WAIT_SECONDS, 0.02
        while clock() < deadline:
            await asyncio.sleep(pause)
            rules = await self._run(partial(induced_rules, queued["definition"]))
            if rules is not None:
                return {**queued, "type": "defined", "rules": rules}
            pause = min(pause * 1.3, 0.2)
        return queued

    async def _catch_up(self) -> None:
        await self._run(self.conversation.catch_up)
        await self._send_news()

    async def _run(self, work: Callable[[], Result]) -> Result:
        return await in_thread(self.conversation.user_id, work)

    async def _send_news(self) -> None:
        while self.conversation.news:
            await self._send(self.conversation.news.pop(0))

    async def _send(self, message: Message) -> None:
        await self.send(msgspec.json.encode(message).decode())
