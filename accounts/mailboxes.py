"""Hands events to the sockets of this process.

Channels' layers would do the same at several times the cost for each socket, and one of them without any bound.
"""

import asyncio
from collections.abc import Iterable
from time import monotonic
from typing import Any, TypeAlias

Event: TypeAlias = dict[str, Any]

LOOK_AGAIN: Event = {"type": "news.missed"}
"""Makes a socket check its access and catch up from the database, so it can stand in for any events that were lost."""
MAILBOX_EVENTS = 100
DISPENSABLE_DELIVERIES_A_SECOND = 500
DISPENSABLE_BURST_SECONDS = 10


class Mailbox:
    """One socket's waiting events. However slowly it reads them, there are only so many."""

    def __init__(self) -> None:
        self.groups: set[str] = set()
        self._events: asyncio.Queue[Event] = asyncio.Queue(MAILBOX_EVENTS)

    def put(self, event: Event) -> None:
        if self._events.full():
            while not self._events.empty():
                self._events.get_nowait()
            self._events.put_nowait(LOOK_AGAIN)
        self._events.put_nowait(event)

    async def receive(self) -> Event:
        return await self._events.get()


class PostOffice:
    def __init__(self) -> None:
        self._members: dict[str, set[Mailbox]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._paid_until: dict[str, float] = {}

    def join(self, mailbox: Mailbox, groups: Iterable[str]) -> None:
        self._loop = asyncio.get_running_loop()
        mailbox.groups.update(groups)
        for group in mailbox.groups:
            self._members.setdefault(group, set()).add(mailbox)

    def leave(self, mailbox: Mailbox) -> None:
        for group in mailbox.groups:
            self._members[group].remove(mailbox)
            if not self._members[group]:
                del self._members[group]
                self._paid_until.pop(group, None)

    def size_of(self, group: str) -> int:
        return len(self._members.get(group, ()))

    def deliver(self, group: str, event: Event) -> None:
        """From any thread."""
        if self._loop and group in self._members:
            self._loop.call_soon_threadsafe(self._deliver, group, event)

    def wake_everyone(self) -> None:
        """From any thread."""
        if self._loop and self._members:
            self._loop.call_soon_threadsafe(self._wake_everyone)

    def _deliver(self, group: str, event: Event) -> None:
        if group in self._members and (not event.get("dispensable") or self._affords(group)):
            for mailbox in self._members[group]:
                mailbox.put(event)

    def _wake_everyone(self) -> None:
        for mailbox in set().union(*self._members.values()):
            mailbox.put(LOOK_AGAIN)

    def _affords(self, group: str) -> bool:
        """Telling everyone what everyone does costs the square of the crowd, and soon nobody could read it all."""
        now = monotonic()
        paid_until = max(self._paid_until.get(group, 0), now - DISPENSABLE_BURST_SECONDS)
        if paid_until > now:
            return False
        self._paid_until[group] = paid_until + self.size_of(group) / DISPENSABLE_DELIVERIES_A_SECOND
        return True


post_office = PostOffice()
