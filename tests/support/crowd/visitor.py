"""A builder light enough to run by the thousand, who keeps a ledger of what the server has acknowledged."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

PATIENCE_SECONDS = 60
RETRY_SECONDS = 0.5


class Candidate(msgspec.Struct):
    preview: str
    formula: str
    guess: str | None
    rules: list[msgspec.Raw]


class Reply(msgspec.Struct):
    type: str
    id: int | None = None
    code: str = ""
    version: int = 0
    stack: list[str] = []
    candidates: list[Candidate] = []


@dataclass
class Record:
    """What a whole crowd has seen."""

    milliseconds: dict[str, list[float]] = field(default_factory=partial(defaultdict, list))
    refusals: Counter = field(default_factory=Counter)
    errors: Counter = field(default_factory=Counter)


class Visitor:
    def __init__(self, place, record):
        self.place, self.record = place, record
        self.accepted = []
        """The version, the words and the number of rules cited, for each accept."""
        self.defined = []
        self._socket = self._reading = None
        self._replies = asyncio.Queue()

    async def connect(self):
        self._socket = await connect(
            f"ws://127.0.0.1:{self.place.port}/ws/builds/{self.place.build}/",
            additional_headers={"Authorization": f"Token {self.place.token}"},
            max_size=None,
            ping_interval=None,
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
        )
        self.stack = msgspec.json.decode(await self._socket.recv(decode=False), type=Reply).stack
        self._replies = asyncio.Queue()
        self._reading = asyncio.create_task(self._read(self._socket, self._replies))

    def disconnect(self):
        if self._socket:
            self._socket.transport.abort()
        self._socket = None

    async def ask(self, kind, *, since=None, done=lambda: False, **fields):
        """The reply, after as many reconnections as it takes. None if `done` then shows that it had gone through."""
        start = since or perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    if self._socket is None:
                        await self.connect()
                        if done():
                            return None
                    await self._socket.send(msgspec.json.encode({"id": 1, "type": kind, **fields}), text=True)
                    reply = await self._replies.get()
                except (OSError, WebSocketException):
                    reply = None
                if reply and reply.code != "server_error":
                    break
                self.record.errors[reply.code if reply else "disconnected"] += 1
                self.disconnect()
                await asyncio.sleep(RETRY_SECONDS)
        self.record.milliseconds[kind].append(1_000 * (perf_counter() - start))
        if reply.code:
            self.record.refusals[reply.code] += 1
        return reply

    async def say(self, utterance, **options):
        return (await self.ask("query", utterance=utterance, **options)).candidates

    async def accept(self, utterance, candidate):
        reply = await self.ask("accept", preview=candidate.preview)
        if reply.type == "accepted":
            self.accepted.append((reply.version, candidate.guess or utterance, len(candidate.rules)))

    async def define(self, phrase, steps):
        """Name the last few steps. Returns when `finish` was sent, or None if the phrase was refused."""
        reply = await self.ask("define", utterance=phrase, steps=steps, done=lambda: self.stack)
        if reply and reply.code:
            return None
        sent = perf_counter()
        reply = await self.ask("finish", done=lambda: not self.stack)
        if reply and reply.code:
            await self.ask("cancel")
            return None
        self.defined.append(" ".join(phrase.split()))
        return sent

    @staticmethod
    async def _read(socket, replies):
        try:
            while True:
                message = msgspec.json.decode(await socket.recv(decode=False), type=Reply)
                if message.id:
                    replies.put_nowait(message)
        except WebSocketException:
            replies.put_nowait(None)


async def connected(places, record):
    visitors = [Visitor(place, record) for place in places]
    for first in range(0, len(visitors), 20):
        await asyncio.gather(*(visitor.connect() for visitor in visitors[first : first + 20]))
    return visitors
