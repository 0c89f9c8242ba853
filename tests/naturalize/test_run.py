import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from naturalize.cli import main

ROOT = Path(__file__).parents[2]


def run(script, *options):
    return CliRunner().invoke(main, ["run", "-", *map(str, options)], input=script)


def test_a_script_runs_without_django():
    command = [sys.executable, "-X", "importtime", "-m", "naturalize", "run", "examples/palm_tree.nat", "--core"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert len(json.loads(done.stdout)["cells"]) == 7
    assert "django" not in done.stderr


def test_core_leaves_out_the_starter_phrasebook():
    assert json.loads(run("left 3").stdout) == {"cells": [], "selected": [[0, 3, 0]]}
    failed = run("add red\nleft 3", "--core")
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "line 2: “left 3” was not understood" in failed.stderr


@pytest.mark.parametrize("name", ["saved.json", "SAVED.VOX"])
def test_a_saved_world_can_be_built_on(tmp_path, name):
    run("add #102030", "--core", "--to", tmp_path / name)
    cells = json.loads(run("add blue top", "--core", "--from", tmp_path / name).stdout)["cells"]
    assert cells == [[0, 0, 0, "#102030"], [0, 0, 1, "blue"]]


@pytest.mark.parametrize(("name", "start"), [("a.glb", b"glTF"), ("a.png", b"\x89PNG"), ("a.nat", b"# Rebuild")])
def test_a_world_can_be_exported(tmp_path, name, start):
    assert run("add red", "--core", "--to", tmp_path / name).exit_code == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("option", "name", "cause"),
    [
        ("--from", "old.json", "not a JSON file"),
        ("--from", "old.png", "saved, but not opened"),
        ("--from", "absent.json", "No such file"),
        ("--to", "new.obj", ".json, .vox"),
        ("--to", "absent/new.json", "No such file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(tmp_path, option, name, cause):
    for old in ("old.json", "old.png"):
        (tmp_path / old).write_text("{")
    failed = run("add red", "--core", option, tmp_path / name)
    assert failed.exit_code == 1
    assert name in failed.stderr
    assert cause in failed.stderr


def test_a_failed_run_leaves_an_earlier_file_alone(tmp_path):
    (saved := tmp_path / "saved.json").write_text("earlier")
    assert run("add red\nnonsense", "--core", "--to", saved).exit_code == 1
    assert saved.read_text() == "earlier"
