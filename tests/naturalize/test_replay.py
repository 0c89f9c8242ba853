import gzip
import json
import subprocess
import sys
from itertools import islice

import pytest
from click.testing import CliRunner

from naturalize.commands.replay import command

LINES = 6_000


def replayed(folder, name, data):
    (folder / name).write_bytes(data)
    trace = folder / f"{name}.trace"
    result = CliRunner().invoke(command, [str(folder / name), "--trace", str(trace)])
    assert result.exit_code == 0, result.exception
    return result.stdout, trace.read_text().splitlines()


@pytest.fixture(scope="module")
def study(study_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("replay")
    with gzip.open(study_data / "data/voxels/community.jsonl.gz") as log:
        lines = list(islice(log, LINES))
    return folder, lines, *replayed(folder, "start.jsonl.gz", gzip.compress(b"".join(lines)))


def test_the_start_of_the_study_is_mostly_ranked_as_its_builders_chose(study, study_data):
    folder, _, report, _ = study
    judge = [sys.executable, study_data / "judge/score", folder / "start.jsonl.gz", folder / "start.jsonl.gz.trace"]
    score = json.loads(subprocess.check_output(judge))
    assert score["right_first"] > 94
    assert score["right_in_first_5"] > 98.5
    assert "The paper" in report


def test_a_log_cut_short_gives_the_start_of_the_trace(study):
    folder, lines, _, whole = study
    _, start = replayed(folder, "cut.jsonl", b"".join(lines[:2_500]))
    assert len(start) > 1_000
    assert start == whole[: len(start)]


def test_an_older_log_saved_on_windows(tmp_path):
    body = json.dumps([["add red", "(: add red here)"]])
    commands = ['(:q "dab red")', f'(:def "dab red" {json.dumps(body)})', "", '(:q "DAB blue")']
    lines = [json.dumps({"id": "a", "log": each}) if each else "" for each in commands]
    _, trace = replayed(tmp_path, "old.jsonl", "\r\n".join(lines).encode("utf-8-sig"))
    assert json.loads(trace[-1]) == {"line": 4, "candidates": ["(: add blue here)"]}


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"id": "a"}\n{oops', "Line 2"), (gzip.compress(b"\n" * 99)[:-9], "cut")],
    ids=["line", "gzip"],
)
def test_a_damaged_log_is_refused_by_its_cause(tmp_path, data, cause):
    (tmp_path / "log").write_bytes(data)
    done = subprocess.run(
        [sys.executable, "-m", "naturalize", "replay", tmp_path / "log"], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
