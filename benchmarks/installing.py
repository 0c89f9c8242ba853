"""Installing, backing up and restoring

A wheel built from the last commit, and that commit by its git URL, are each installed into a new environment outside
the checkout, with no Node on the `PATH`. Each must then serve the page with its script, and build the palm tree both
with `naturalize run` and over a socket. Backups are of a new installation, and of one that holds the study's community.
Times include starting Python, and for installs they depend on the network and on pip's cache.
"""

import json
import os
import re
import subprocess
import venv
from functools import partial
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from benchmarks.crowd.study import study_backup
from benchmarks.rows import ROOT, Row, milliseconds
from tests.support.backing import own_postgres_and_redis
from tests.support.builders import Builder
from tests.support.lessons import teach_palm_tree
from tests.support.servers import Process, Server


def measure() -> list[Row]:
    with TemporaryDirectory() as name:
        return [*_installs(Path(name)), *_backups(Path(name))]


def _seconds(work):
    return milliseconds(work)[0] / 1_000


def _installs(folder):
    tools = folder / "tools"
    tools.mkdir()
    for tool in "git", "sh":
        (tools / tool).symlink_to(which(tool))
    run = partial(subprocess.run, cwd=folder, env={**os.environ, "PATH": str(tools)}, check=True)
    url = f"git+{ROOT.as_uri()}"

    def new_python(name):
        venv.create(folder / name, with_pip=True, symlinks=True)
        return folder / name / "bin/python"

    build = partial(run, [new_python("builder"), "-m", "pip", "wheel", "--quiet", "--no-deps", url])
    yield Row("build the wheel", "command line", "", _seconds(build), "s")
    [wheel] = folder.glob("naturalize-*.whl")
    yield Row("size of the wheel", "command line", "", wheel.stat().st_size / 1e6, "MB")

    for source, target in ("wheel", wheel), ("git URL", url):
        python = new_python(source.replace(" ", "-"))
        install = partial(run, [python, "-m", "pip", "install", "--quiet", target])
        yield Row("install", "command line", source, _seconds(install), "s")
        script = [python.with_name("naturalize"), "run", ROOT / "examples/palm_tree.nat"]
        assert {cell[3] for cell in json.loads(run(script, capture_output=True).stdout)["cells"]} == {"brown", "green"}
        server = Server(folder / f"data from {source}", PATH=str(tools))
        server.command, server.directory = [python.with_name("naturalize")], folder
        yield Row("first start", "command line", source, _seconds(server.start), "s")
        try:
            _use(server)
        finally:
            server.kill()


def _use(server):
    with server.client() as http:
        [script] = re.findall(r'<script type="module"[^>]* src="([^"]+)"', http.get("/").text)
        assert "javascript" in http.get(script).headers["Content-Type"]
    ada = Builder(server, "ada", "voxels")
    teach_palm_tree(ada)
    assert ada.colours().keys() == {"brown", "green"}
    ada.leaves()


def _backups(folder):
    empty = folder / "new.zip"
    Process(folder / "data from wheel").manage("backup", str(empty))
    with own_postgres_and_redis() as (postgres, redis):
        databases = {"SQLite": {}, "PostgreSQL": {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}}
        for kind, settings in databases.items():
            process = Process(folder / kind, **settings)
            for size, backup in ("a new installation", empty), ("the study's community", study_backup()):
                restore = partial(process.manage, "restore", "--replace", str(backup))
                yield Row(f"restore to {kind}", "command line", size, _seconds(restore), "s")
                back_up = partial(process.manage, "backup", str(folder / "again.zip"))
                yield Row(f"back up {kind}", "command line", size, _seconds(back_up), "s")
