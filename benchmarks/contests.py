"""Contests.

On an embedded server. The large contest's entrants, rules, citations and submissions are written straight to the
database, with every citation a different pair of person and rule, which is the slowest case. Then one more entrant
really plays: the time to reach watchers runs from sending their accept or submission to its arrival at the last of 100
sockets, and is the worst of 5. Targets are boxes of voxels in 3 colours. Other figures are medians of 9.
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from benchmarks.rows import Row, median_ms, milliseconds
from tests.support.contests import BUILD_TOWER, Contest, Venue, hands_in, planned
from tests.support.servers import Server, eventually

WATCHERS, CHANGES = 100, 5
CROWDS = [(10, 100), (1_000, 100_000)]
TARGET_SIDES = [3, 21]

FILL = """
import random, uuid
from django.db import transaction
from django.utils import timezone
from contests.boards import refresh_all
chance, contest = random.Random(0), Contest.objects.get(pk={contest})
with transaction.atomic():
    users = User.objects.bulk_create([User(username=f"crowd{contest}-{{n}}") for n in range({entrants})])
    entrants = Entrant.objects.bulk_create([Entrant(contest=contest, user=user) for user in users])
    model = contest.community.rules.first()
    copy = dict(community=model.community, definition=model.definition, symbols=[], status="shared")
    rules = Rule.objects.bulk_create([Rule(author=chance.choice(users), **copy) for _ in range(3 * len(users))])
    Citation.objects.bulk_create(
        Citation(rule=rule, user=user, use=uuid.uuid4(), own=False)
        for user in users for rule in chance.sample(rules, {citations} // len(users))
    )
    golf = contest.rounds.get(number=2)
    entries = Entry.objects.bulk_create([Entry(round=golf, entrant=entrant) for entrant in entrants])
    done = dict(verdict="accepted", last_definition=0, submitted_at=timezone.now())
    Submission.objects.bulk_create(
        Submission(entry=entry, source=str(n), words=chance.randint(50, 300), **done)
        for entry in entries for n in range(5)
    )
refresh_all(contest)
"""


def opened(venue: Venue, *rounds: dict[str, object]) -> Contest:
    contest = venue.holds(*({**each, "opens_at": 0} for each in rounds))
    venue.organiser.get(contest.path)
    return contest


def crowd(server: Server, entrants: int, citations: int) -> list[Row]:
    size = f"{entrants:,} entrants, {citations:,} citations"
    with closing(Venue(server)) as venue, ExitStack() as sockets:
        contest = opened(venue, planned("language", use_cap=None), planned("target"))
        teacher, player = contest.admits("teacher", "player")
        teacher.teaches("dot", "add red top")
        server.shell(FILL.format(contest=contest.id, entrants=entrants, citations=citations))
        watchers = [sockets.enter_context(contest.watched()) for _ in range(WATCHERS)]
        entry = contest.entry(player, round=2)
        entry.does(BUILD_TOWER)

        def reaching_watchers(prepare: Callable[[], Callable[[], object]]) -> float:
            taken = []
            for _ in range(CHANGES):
                change = prepare()
                start = time.perf_counter()
                change()
                for hears in watchers:
                    hears("standings")
                taken.append(1_000 * (time.perf_counter() - start))
            return max(taken)

        def submission() -> Callable[[], object]:
            entry.does("noop")
            return partial(entry.post, f"{entry.path}submissions/")

        def close() -> None:
            venue.organiser.post(f"{contest.path}rounds/1/end-phase/", phase="open")
            eventually(lambda: contest.phase(1) == "closed")

        def getting(path: str) -> float:
            return median_ms(lambda: player.http.get(contest.path + path).raise_for_status())

        cited, submitted = reaching_watchers(lambda: player.says("dot").accept), reaching_watchers(submission)
        return [
            Row("language standings", "HTTP", size, getting("rounds/1/standings/"), goal="≤ 200"),
            Row("target standings", "HTTP", size, getting("rounds/2/standings/"), goal="≤ 200"),
            Row("contest page", "HTTP", size, getting("")),
            Row(f"a citation reaches {WATCHERS} watchers", "socket", size, cited, goal="≤ 2,000"),
            Row(f"a submission is judged and reaches {WATCHERS} watchers", "socket", size, submitted, goal="≤ 2,000"),
            Row("close a language round", "HTTP", size, *milliseconds(close)),
            Row("disqualify, and recompute", "HTTP", size, *milliseconds(partial(contest.disqualifies, teacher))),
            Row("results as CSV", "HTTP", size, getting("results.csv")),
        ]


def target(server: Server, side: int) -> list[Row]:
    extend = "; ".join(f"repeat {side - 1} [select this or {way}]" for way in ("back", "left"))
    layers = [f"{{{extend}; add {('red', 'green', 'blue')[n % 3]}}}; select top" for n in range(side)]
    with closing(Venue(server)) as venue:
        model = venue.builder("model")
        model.does(*layers)
        contest = opened(venue, planned("target", target=model.world["cells"]))
        entry = contest.entry(*contest.admits("player"))
        entry.does("select left", *layers)
        size = f"{side**3:,} voxels, {side + 1} steps"
        progress = median_ms(lambda: entry.http.get(f"{entry.path}progress/").raise_for_status())
        [judging] = milliseconds(partial(hands_in, entry))
        assert entry.get(entry.path)["counted"]
        return [
            Row("ghost and word count", "HTTP", size, progress),
            Row("hand in, to the verdict", "HTTP", size, judging),
        ]


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        rows = [row for size in CROWDS for row in crowd(server, *size)]
        return rows + [row for side in TARGET_SIDES for row in target(server, side)]
