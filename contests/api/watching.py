"""A contest's websocket, which only tells: new standings, and that something else has changed."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from accounts.models import User
from accounts.news import listen_on_this_loop, user_group
from contests.models import Contest
from worlds.fairness import in_thread
from worlds.sockets import ACCESS_LOST


class ContestConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        user = self.scope["user"]
        self.viewer = user if isinstance(user, User) else None
        self.contest = Contest(pk=self.scope["url_route"]["kwargs"]["contest_id"])
        if await self._still_admitted():
            listen_on_this_loop()
            self.groups = [self.contest.group, *([user_group(self.viewer.pk)] if self.viewer else [])]
            for group in self.groups:
                await self.channel_layer.group_add(group, self.channel_name)
            await self.accept()
            await self.send('{"type":"state"}')

    async def dispatch(self, message: Any) -> None:
        """Of what a user's group carries, only a change of access matters here."""
        match message["type"]:
            case "contest.standings":
                await self.send(message["text"])
            case "contest.changed":
                await self.send(message["text"])
                await self._still_admitted()
            case "access.changed":
                await self._still_admitted()
            case "websocket.connect" | "websocket.disconnect":
                await super().dispatch(message)

    async def _still_admitted(self) -> bool:
        def admitted() -> bool:
            viewer = self.viewer and User.objects.filter(pk=self.viewer.pk, is_active=True).first()
            return Contest.objects.visible_to(viewer).filter(pk=self.contest.pk).exists()

        if await in_thread(self.viewer.pk if self.viewer else 0, admitted):
            return True
        await self.close(ACCESS_LOST)
        return False
