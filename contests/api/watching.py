"""A contest's websocket, which only tells: new standings, and that something else has changed."""

from accounts.models import User
from contests.models import Contest
from grammar.engine.errors import Refusal
from worlds.replies import Message, error
from worlds.sockets import RequestConsumer


class ContestConsumer(RequestConsumer):
    access_error = Contest.DoesNotExist
    admits_visitors = True

    async def open(self, **route: int) -> list[str]:
        self.contest_id, self.news = route["contest_id"], []
        contest = await self.run(self._visible_contest)
        return [contest.group, contest.community.access_group]

    def catch_up(self) -> None:
        self._visible_contest()
        self.news.append({"type": "state"})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.tell({"id": None, **error(Refusal("bad_message", "This socket takes no requests."))})

    async def contest_standings(self, event: Message) -> None:
        await self.send(event["text"])

    async def contest_changed(self, event: Message) -> None:
        await self.refresh()

    def _visible_contest(self) -> Contest:
        viewer = User.objects.filter(pk=self.user_id, is_active=True).first()
        return Contest.objects.visible_to(viewer).select_related("community").get(pk=self.contest_id)
