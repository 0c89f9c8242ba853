"""What every websocket shares: a signed-in user, rate limits, and one reply to each request, even a wrong one."""

import logging
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any, ClassVar, TypeVar

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.utils import await_many_dispatch
from django.conf import settings
from pydantic import TypeAdapter

from accounts.mailboxes import Mailbox, post_office
from accounts.news import user_group
from accounts.sockets import is_still_signed_in
from grammar.engine.errors import Refusal
from worlds import replies
from worlds.fairness import check_rate, in_thread
from worlds.messages import Request, read_message, read_request
from worlds.metrics import OPEN_SOCKETS, REQUEST_SECONDS
from worlds.replies import Message

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

ACCESS_LOST = 4403
VISITOR = 0
"""The user id that all who are not signed in share."""
MOST_VISITORS = 2_000


class RequestConsumer(AsyncWebsocketConsumer):
    requests: ClassVar[TypeAdapter[Request]]
    access_error: ClassVar[type[Exception]]
    """Raised anywhere, it closes the socket."""
    admits_visitors: ClassVar[bool] = False

    user_id: int
    news: list[Message]
    """To be sent before the next reply."""

    async def open(self, **route: Any) -> list[str]:
        """Check access, set `news`, and return the groups to listen to besides the user's own."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Add to `news` whatever this connection has not been told. Runs off the event loop."""
        raise NotImplementedError

    async def reply_to(self, request: Request) -> Message:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send, self._mailbox = scope, send, Mailbox()
        try:
            with OPEN_SOCKETS.track_inprogress(), suppress(StopConsumer):
                sources: list[Any] = [receive, self._mailbox.receive]
                await await_many_dispatch(sources, self.dispatch)
        finally:
            post_office.leave(self._mailbox)

    async def dispatch(self, message: Any) -> None:
        # Channels would first tidy database connections on the one thread that all sockets share. We use none there.
        try:
            await getattr(self, get_handler_name(message))(message)
        except self.access_error:
            await self.close(ACCESS_LOST)

    async def connect(self) -> None:
        user_id = getattr(self.scope["user"], "pk", None) or VISITOR
        if user_id == VISITOR and not self.admits_visitors:
            await self.close(ACCESS_LOST)
            return
        self.user_id = user_id
        if not self._may_connect():
            await self.close()
            return
        post_office.join(self._mailbox, [user_group(user_id)])
        # Joined before the state is read, so that no change falls between the two.
        post_office.join(self._mailbox, await self.open(**self.scope["url_route"]["kwargs"]))
        await self.accept()
        await self.refresh()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        start, request_id, kind = perf_counter(), None, "unread"
        try:
            message = read_message(text_data)
            request_id = message.get("id")
            check_rate(self.user_id, "request")
            request = read_request(message, self.requests)
            kind = request.type
            check_rate(self.user_id, kind)
            reply = await self.reply_to(request)
        except Refusal as refusal:
            reply = replies.error(refusal)
        except self.access_error:
            raise
        except Exception:
            logger.exception("A request failed", extra={"user": self.user_id, "kind": kind})
            reply = replies.error(Refusal("server_error", "Something went wrong on the server. Try again."))
        await self._send_news()
        await self.tell({"id": request_id, **reply})
        seconds, outcome = perf_counter() - start, reply["code"] if reply["type"] == "error" else "ok"
        REQUEST_SECONDS.labels(kind, outcome).observe(seconds)
        logger.info("Replied", extra={"user": self.user_id, "kind": kind, "outcome": outcome, "seconds": seconds})

    async def access_changed(self, event: Message) -> None:
        await self.refresh()

    async def credentials_changed(self, event: Message) -> None:
        if self.user_id != VISITOR and not await is_still_signed_in(self.scope):
            await self.close(ACCESS_LOST)

    async def news_missed(self, event: Message) -> None:
        await self.refresh()
        await self.credentials_changed(event)

    async def community_news(self, event: Message) -> None:
        """A user's group carries it to all their sockets, and only those in the community pass it on."""

    async def refresh(self) -> None:
        await self.run(self.catch_up)
        await self._send_news()

    async def run(self, work: Callable[[], Result]) -> Result:
        return await in_thread(self.user_id, work)

    async def tell(self, message: Message) -> None:
        await self.send(msgspec.json.encode(message).decode())

    def _may_connect(self) -> bool:
        if self.user_id == VISITOR:
            return post_office.size_of(user_group(VISITOR)) < MOST_VISITORS
        try:
            check_rate(self.user_id, "connect")
        except Refusal:
            return False
        return not settings.RATE_LIMITS or post_office.size_of(user_group(self.user_id)) < settings.SOCKETS_EACH

    async def _send_news(self) -> None:
        while self.news:
            await self.tell(self.news.pop(0))
