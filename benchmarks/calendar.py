"""The calendar.

On an embedded server. The large calendar has 10,000 events over the five years around today, of which 200 are endless
series that began up to ten years ago: about 100,000 occurrences, in a zone whose clocks change. A preview is a query
over the socket, with its first five candidates. Each command is asked once, so the first look at each series is among
them. Files are timed once.
"""

import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.rows import ROOT, Row, median_ms, milliseconds, percentile
from tests.support.builders import Builder, Refused, unique
from tests.support.calendars import ics, moves_to
from tests.support.servers import Server

SIZES = [(100, 5), (10_000, 200)]
TOPICS = ["budget", "design", "hiring", "launch", "sales", "support", "roadmap", "security", "legal", "travel"]
KINDS = ["review", "call", "sync", "lunch", "workshop", "interview", "demo", "planning"]
PEOPLE = ["Bob", "Percy", "Chris", *(f"Colleague{number}" for number in range(60))]
RULES = ["DAILY", *["WEEKLY"] * 5, "WEEKLY;INTERVAL=2", "WEEKLY;BYDAY=MO,WE", "MONTHLY", "YEARLY"]
ZONE = "America/New_York"
EVERYDAY = [
    "delete Thursday's events",
    "change my 3pm meeting to be 30 minutes after my 10:15am meeting",
    'rename next meeting "Dinner"',
    "move all my future meetings with Bob ahead by 1 hour",
    "move my meeting with Percy to the same time as my meeting with Chris",
    'meeting tomorrow at 3 pm titled "poster"',
    'rename tomorrow at 3 pm to "Session"',
    "cancel the friday meeting",
    "cancel my meeting tomorrow morning",
    "what do I have next week?",
    "when was my last meeting with Chris?",
    "how many meetings do I have in June?",
    "push the design review back 30 minutes",
    "move my first meeting on wednesday to 4",
    "postpone everything today by an hour",
    "extend the budget call by 15 minutes",
    "add yoga every tuesday at 7am",
    "invite Dana to my next sales sync",
    "cancel the meeting",
    "where is my 2pm?",
    "cancel my meeting with Nobody",
    "cancle my lunch tomorow",
    "sing me a song",
]
WITHOUT_A_DATE = [
    "which meeting is the longest",
    "what is my shortest meeting",
    "how many meetings do I have",
    "which meetings are in room 12",
    "how many budget meetings",
    "list meetings except budget",
    "list meetings longer than 45 minutes",
    "how many meetings after 1pm",
    "which meetings are in the afternoon",
    "list meetings on fridays",
    "list past meetings",
    "when is my next meeting at 3am",
    "when was my last meeting longer than 3 hours",
    "cancel my 3 hour meeting",
]
HUNDREDS_OF_EDITS = [
    "postpone everything next week by an hour",
    "cancel everything next week",
    "move all my meetings next week to room 13",
    "cancel all meetings with Bob",
]
TOO_MANY_EDITS = ["cancel all meetings", "postpone all meetings by 10 minutes", "cancel my longest meeting"]


def calendar(events: int, series: int) -> bytes:
    random, today = Random(events), datetime.now(UTC).replace(hour=8, minute=0, second=0)
    lines = []
    for number in range(events):
        days = random.randint(-3_650, 0) if number < series else random.randint(-1_400, 425)
        start = today + timedelta(days=days, minutes=15 * random.randint(0, 40))
        lines.append(
            f"UID:{number}@example.com|SUMMARY:{random.choice(TOPICS)} {random.choice(KINDS)} {number % 97}"
            f"|DTSTART;TZID={ZONE}:{start:%Y%m%dT%H%M%S}|DURATION:PT{random.choice([30, 60])}M"
            f"|DESCRIPTION:{'notes ' * 30}"
            f"|ATTENDEE;CN={random.choice(PEOPLE)}:mailto:someone@example.com|LOCATION:Room {number % 40}"
            + (f"|RRULE:FREQ={random.choice(RULES)}" if number < series else "")
        )
    return bytes(ics(*lines))


def preview(builder: Builder, words: str) -> None:
    with suppress(Refused):
        builder.says(words, draft=True)


def served(server: Server, data: bytes, size: str) -> list[Row]:
    builder = Builder(server, unique("planner"), "calendar")
    http, build, today = builder.http, f"/api/builds/{builder.build}", datetime.now(UTC).date()
    moves_to(builder, ZONE)
    http.get(f"{build}/formats/")  # As the page does on opening, which loads icalendar.
    importing = median_ms(lambda: http.post(f"{build}/import/", files={"file": ("a.ics", data)}).raise_for_status(), 1)
    opening = median_ms(builder.connects, 1)
    previews, undated, large, largest = (
        [milliseconds(partial(preview, builder, words))[0] for words in commands]
        for commands in (EVERYDAY, WITHOUT_A_DATE, HUNDREDS_OF_EDITS, TOO_MANY_EDITS)
    )
    accepts = [milliseconds(builder.says("move my next meeting by 1 minute").accept)[0] for _ in range(9)]
    month = {"start": str(today), "end": str(today + timedelta(days=42))}
    rows = [
        Row("preview", "socket", size, median(previews), goal="≤ 100"),
        Row("preview, p90", "socket", size, percentile(previews, 90), goal="≤ 100"),
        Row("preview, slowest", "socket", size, max(previews)),
        Row("preview with no date", "socket", size, median(undated), goal="≤ 100"),
        Row("preview with no date, slowest", "socket", size, max(undated)),
        Row("preview of a week's or a person's edits", "socket", size, median(large), goal="≤ 100"),
        Row("preview or refusal of editing everything", "socket", size, median(largest), goal="≤ 100"),
        Row("accept", "socket", size, median(accepts)),
        Row("open", "socket", size, opening),
        Row("a month's events", "HTTP", size, median_ms(partial(builder.get, f"{build}/events/", **month))),
        Row("import .ics", "HTTP", size, importing),
        Row("export .ics", "HTTP", size, median_ms(lambda: http.get(f"{build}/export/ics/").raise_for_status(), 1)),
    ]
    builder.leaves()
    return rows


def scripted(file: Path, size: str) -> Row:
    command = [sys.executable, "-m", "naturalize", "run", "-", "--world", "calendar", "--from", str(file)]
    run = partial(subprocess.check_output, command, input=EVERYDAY[0].encode(), cwd=ROOT)
    return Row("run one command on a file, with start-up", "command line", size, median_ms(run, 1))


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for events, series in SIZES:
            file, size = Path(folder, "calendar.ics"), f"{events:,} events"
            file.write_bytes(calendar(events, series))
            rows += [*served(server, file.read_bytes(), size), scripted(file, size)]
    return rows
