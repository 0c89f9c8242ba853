import asyncio
from concurrent.futures import ThreadPoolExecutor

from accounts import mailboxes
from accounts.mailboxes import LOOK_AGAIN, MAILBOX_EVENTS, Mailbox, PostOffice


def received(events, members):
    """What one member of a group finds, having read nothing while the events came."""

    async def run():
        office, boxes, end = PostOffice(), [Mailbox() for _ in range(members)], {"type": "end"}
        for box in boxes:
            office.join(box, ["group"])
        for event in [*events, end]:
            office.deliver("group", event)
        found = []
        while (event := await boxes[0].receive()) is not end:
            found.append(event)
        for box in boxes:
            office.leave(box)
        assert office.size_of("group") == 0
        return found

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running in this one.
        return thread.submit(asyncio.run, run()).result()


def test_a_slow_reader_keeps_only_the_latest_events_and_is_told_to_catch_up():
    found = received([{"type": "changed", "version": n} for n in range(1_234)], members=1)

    assert len(found) <= MAILBOX_EVENTS
    assert (found[0], found[-1]["version"]) == (LOOK_AGAIN, 1_233)


def test_only_a_crowd_goes_without_dispensable_events(monkeypatch):
    monkeypatch.setattr(mailboxes, "monotonic", lambda: 1_000)
    chatter, needed = {"type": "taught", "dispensable": True}, {"type": "changed"}

    assert received([chatter] * 50, members=30) == [chatter] * 50
    assert received([chatter] * 50 + [needed], members=1_000) == [chatter] * 6 + [needed]
