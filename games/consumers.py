"""The game's websocket, with a handler for each request. The handlers run off the event loop."""

from functools import partial, singledispatchmethod
from typing import Any

from games import messages, services
from games.models import Game
from games.play import Play, state_from
from grammar.engine.errors import Refusal
from worlds.messages import Request, Undo
from worlds.replies import Message
from worlds.sockets import RequestConsumer


class GameConsumer(RequestConsumer):
    requests = messages.GAME_REQUESTS
    access_error = Game.DoesNotExist

    _play: Play | None = None
    _told_revision = -1

    async def open(self, **route: Any) -> list[str]:
        self.news = []
        game = await self.run(partial(services.open_game, self.user_id))
        return [game.group]

    def catch_up(self) -> None:
        self._current()

    async def reply_to(self, request: Request) -> Message:
        return await self.run(partial(self._reply_to, request))

    async def game_changed(self, event: Message) -> None:
        if event["revision"] > self._told_revision:
            await self.refresh()

    def _reply_to(self, request: Request) -> Message:
        play = self._current()
        try:
            return self._handle(request, play)
        except Exception as error:
            if isinstance(error, services.StaleError) or not isinstance(error, Refusal):
                self._play = None  # It may have learned from a round that was never stored.
            raise

    def _current(self) -> Play:
        """Loaded again only when another connection has changed the game, or a change of ours has failed."""
        mine = Game.objects.filter(pk=self.user_id, player__is_active=True)
        revision = mine.values_list("revision", flat=True).get()
        if self._play is None or self._play.game.revision != revision:
            self._play = Play(mine.get())
        if self._play.game.revision != self._told_revision:
            self.news.append(messages.state(self._play))
            self._told_revision = self._play.game.revision
        return self._play

    def _changed(self, kind: str, play: Play, **fields: object) -> Message:
        self._play, self._told_revision = play, play.game.revision
        return messages.with_game(kind, play, **fields)

    @singledispatchmethod
    def _handle(self, request: Request, play: Play) -> Message:
        raise NotImplementedError(request.type)

    @_handle.register
    def _query(self, request: messages.Query, play: Play) -> Message:
        ranked = services.ask(play, request.utterance)
        return self._changed("candidates", play, candidates=ranked, revision=play.game.revision)

    @_handle.register
    def _pick(self, request: messages.Pick, play: Play) -> Message:
        if request.revision != play.game.revision:
            raise services.StaleError
        scrolls = services.pick(play, request.utterance, state_from(request.result))
        return self._changed("picked", play, scrolls=scrolls, solved=not play.moves)

    @_handle.register
    def _undo(self, request: Undo, play: Play) -> Message:
        return self._changed("changed", services.undo(play))

    @_handle.register
    def _glossary(self, request: messages.Glossary, play: Play) -> Message:
        return messages.glossary(play)

    @_handle.register
    def _share(self, request: messages.Share, play: Play) -> Message:
        services.share(play, shares=request.shares)
        return self._changed("changed", play)

    @_handle.register
    def _reset(self, request: messages.Reset, play: Play) -> Message:
        return self._changed("changed", services.reset(play.game, learner=request.learner, warm=request.warm))
