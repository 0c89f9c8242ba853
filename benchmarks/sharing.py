"""Files, the time-lapse and the gallery.

Over HTTP on an embedded server, and through `naturalize run` with its start-up. The builds are balls of voxels in 16
colours at random, so that little in them can be merged. Files are timed once; the rest are medians of 9.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random

import httpx

from benchmarks.rows import ROOT, Row, median_ms
from tests.support.builders import Builder, unique
from tests.support.servers import Server

RADII = [3, 29]
ITEMS, LIKES_EACH = 5_000, 20
HISTORY_STEPS = 1_000

FILL_GALLERY = f"""
from django.db import transaction
community = Community.objects.get(slug="voxels")
people = User.objects.bulk_create([User(username=f"fan{{n}}") for n in range({LIKES_EACH})])
with transaction.atomic():
    for _ in range({ITEMS}):
        build = Build.objects.create(community=community, owner=people[0], bytes_until_checkpoint=0)
        item = Item.objects.create(build=build, author=people[0], version=0, size=0, listed=True, timelapse=False)
        Like.objects.bulk_create([Like(item=item, user=user) for user in people])
"""


def ball(radius: int) -> list[list[object]]:
    random, span = Random(radius), range(-radius, radius + 1)
    inside = (cell for cell in product(span, repeat=3) if sum(at * at for at in cell) <= radius**2)
    return [[*cell, f"#{random.randrange(16):x}08080"] for cell in inside]


def files(server: Server, cells: list[list[object]]) -> list[Row]:
    builder, size, rows = Builder(server, unique("filer"), "voxels"), f"{len(cells):,} voxels", []
    http, build = builder.http, f"/api/builds/{builder.build}"

    def timed(feature: str, request: Callable[[], httpx.Response]) -> httpx.Response:
        answers: list[httpx.Response] = []
        rows.append(Row(feature, "HTTP", size, median_ms(lambda: answers.append(request().raise_for_status()), 1)))
        return answers[0]

    world = json.dumps({"cells": cells}).encode()
    http.get(f"{build}/formats/")  # As the page does on opening, which loads the formats' libraries.
    timed("import .json", partial(http.post, f"{build}/import/", files={"file": ("ball.json", world)}))
    saved = {
        extension: timed(f"export .{extension}", partial(http.get, f"{build}/export/{extension}/")).content
        for extension in ("json", "vox", "glb", "png", "nat")
    }
    empty = builder.post("/api/communities/voxels/builds/", name="Empty")["id"]
    timed("import .vox", partial(http.post, f"/api/builds/{empty}/import/", files={"file": ("ball.vox", saved["vox"])}))
    key = timed("publish", partial(http.put, f"{build}/publication/", json={"title": "Ball"})).json()["item"]["key"]
    timed("open a gallery item's world", partial(http.get, f"/api/gallery/{key}/world/"))
    timed("remix", partial(http.post, f"/api/gallery/{key}/remixes/"))
    builder.leaves()

    def rebuild() -> None:
        command = [sys.executable, "-m", "naturalize", "run", "--core", "-"]
        assert json.loads(subprocess.check_output(command, input=saved["nat"], cwd=ROOT))["cells"] == cells

    return [*rows, Row("run the exported script", "command line", size, median_ms(rebuild, 1))]


def time_lapses(server: Server) -> Iterator[Row]:
    builder = Builder(server, unique("maker"), "voxels")
    for steps in range(1, HISTORY_STEPS + 1):
        builder.does("red tower 9; left")
        if steps in (10, HISTORY_STEPS):
            fetch = partial(builder.get, f"/api/builds/{builder.build}/timelapse/")
            yield Row("time-lapse", "HTTP", f"{steps:,} steps", median_ms(fetch))
    builder.leaves()


def gallery(server: Server, size: str) -> Iterator[Row]:
    with server.client() as http:
        for order in ("newest", "liked"):
            page = partial(http.get, "/api/gallery/", params={"order": order, "page_size": 24})
            assert page().json()["results"]
            yield Row(f"list the gallery, {order} first", "HTTP", size, median_ms(page))


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        rows = [row for radius in RADII for row in files(server, ball(radius))]
        rows += [*time_lapses(server), *gallery(server, f"{len(RADII)} items")]
        server.shell(FILL_GALLERY)
        return [*rows, *gallery(server, f"{ITEMS:,} items, {ITEMS * LIKES_EACH:,} likes")]
