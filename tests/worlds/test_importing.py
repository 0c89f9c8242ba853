"""Files into and out of a build, over HTTP."""

import json
import subprocess
import sys

import pytest

from tests.support.builders import refused
from tests.support.servers import ROOT


def upload(builder, name, data, build=None):
    return builder.http.post(f"/api/builds/{build or builder.build}/import/", files={"file": (name, data)})


def export(builder, extension):
    return builder.http.get(f"/api/builds/{builder.build}/export/{extension}/")


def world_file(*cells):
    return json.dumps({"cells": cells}).encode()


def test_an_import_is_laid_over_the_build_as_one_step_that_can_be_undone(ada):
    ada.does("add red; add red top")

    answer = upload(ada, "Hut.JSON", world_file([0, 0, 0, "blue"], [0, 0, 1, "red"], [5, 5, 5, "gold"]))

    assert (answer.status_code, answer.json()) == (201, {"changed": 2, "problems": []})
    assert ada.hears("built")["words"] == "import Hut.JSON"
    assert ada.hears("seat")["seat"]["recent"] == ["add red; add red top", "import Hut.JSON"]
    assert ada.colours() == {"blue": 1, "red": 1, "gold": 1}
    ada.asks("undo")
    assert ada.colours() == {"red": 2}
    ada.asks("redo")
    assert ada.colours() == {"blue": 1, "red": 1, "gold": 1}


def test_a_real_scene_goes_in_and_comes_out_the_same(ada, ben, study_data):
    upload(ada, "scene.vox", (study_data / "data/vox/test_multiple_model_scene.vox").read_bytes())
    saved = export(ada, "vox")
    upload(ben, "again.vox", saved.content)

    assert saved.headers["Content-Disposition"] == 'attachment; filename="my-build.vox"'
    assert len(ada.cells()) > 10_000
    assert ben.cells() == ada.cells()


def test_every_listed_format_can_be_exported(ada):
    ada.does("add red")
    formats = {each["extension"]: each["opens"] for each in ada.get(f"/api/builds/{ada.build}/formats/")}

    assert formats == {"vox": True, "glb": False, "png": False, "nat": False, "json": True}
    beginnings = [export(ada, extension).content[:4] for extension in formats]
    assert beginnings == [b'{"ce', b"VOX ", b"glTF", b"\x89PNG", b"# Re"]


def test_the_exported_script_rebuilds_the_world_from_the_core_language(ada):
    ada.teaches("red post 3", "repeat 3 add red top")
    ada.does("repeat 4 select right", "#ff8800 post 5", "add blue front", "select has color red", "move bot")
    upload(ada, "far.json", world_file([-2048, 2047, 9, "gold"]))

    command = [sys.executable, "-m", "naturalize", "run", "--core", "-"]
    rebuilt = subprocess.run(command, input=export(ada, "nat").content, cwd=ROOT, capture_output=True, check=True)

    assert json.loads(rebuilt.stdout) == {key: ada.world[key] for key in ("cells", "selected")}


@pytest.mark.parametrize(
    ("name", "data", "complaint"),
    [
        ("notes.txt", lambda: b"hello", "The files for voxels are .json, .vox"),
        ("picture.png", lambda: b"\x89PNG", "saved, but not opened"),
        ("cut.vox", lambda: b"VOX \x96\0\0\0MAIN\0\0\0\0\xff\0\0\0", "truncated"),
        ("empty.vox", lambda: b"", "empty"),
        ("far.json", lambda: world_file([0, 0, 9000, "red"]), "edge of the world"),
        ("huge.json", lambda: b" " * 16_000_001, "16,000,000 bytes"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why_and_changes_nothing(ada, name, data, complaint):
    answer = upload(ada, name, data())

    assert answer.status_code in (400, 413)
    assert complaint in answer.json()["message"]
    assert ada.world["version"] == 0


def test_a_file_is_never_part_of_a_phrase(ada):
    upload(ada, "hut.json", world_file([1, 1, 1, "red"]))
    with refused("not_a_command"):
        ada.asks("define", utterance="add hut", steps=1)

    ada.asks("define", utterance="add hut")
    assert upload(ada, "hut.json", world_file([2, 2, 2, "red"])).json()["code"] == "not_a_command"


def test_files_are_for_those_with_a_seat(ada, ben):
    assert upload(ben, "hut.json", world_file([1, 1, 1, "red"]), build=ada.build).status_code == 404
    assert ben.http.get(f"/api/builds/{ada.build}/export/json/").status_code == 404
