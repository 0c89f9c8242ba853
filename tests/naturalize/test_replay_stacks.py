import gzip
import json
import re

import pytest
from click.testing import CliRunner

from naturalize.cli import main
from tests.support.tongues import game_of
from worlds.stacks.game import options_at


def rows_of(player, seed, tasks=8):
    return [{"player": player, **played._asdict(), "scrolls": seed} for played in game_of(seed=seed, tasks=tasks)]


@pytest.fixture
def replay(tmp_path):
    def written(name, rows):
        (tmp_path / name).write_bytes(rows if isinstance(rows, bytes) else "\n".join(map(json.dumps, rows)).encode())
        return str(tmp_path / name)

    def replay(rows, *options, warm=None):
        options += ("--warm-start", written("warm", warm)) if warm else ()
        trace = tmp_path / "trace"
        result = CliRunner().invoke(
            main, ["replay", written("games", rows), "--world=stacks", f"--trace={trace}", *options]
        )
        result.trace = [] if result.exit_code else [json.loads(line) for line in trace.read_text().splitlines()]
        return result

    return replay


def figures(result, label):
    [row] = [line for line in result.stdout.splitlines() if line.startswith(f"│ {label} ")]
    return dict(
        zip(["top 10", "top 20", "top 50", "all", "scrolls"], map(float, re.findall(r"[\d.]+", row)), strict=False)
    )


@pytest.fixture
def study(study_data):
    lines = gzip.decompress((study_data / "data/stacks/players.jsonl.gz").read_bytes()).splitlines()
    return list(map(json.loads, lines))


def test_the_studys_players_are_understood_better_than_in_the_paper(replay, study):
    result = replay(study)

    for model in ("full", "full+pragmatics"):
        assert figures(result, model)["all"] == pytest.approx(figures(result, f"{model}, paper")["all"], abs=3)
    ours = figures(result, "default")
    assert ours["all"] >= 50
    assert ours["top 20"] >= 75
    assert ours["scrolls"] <= 3.2
    assert len(result.trace) == len(study)


def test_the_best_players_are_understood_without_spaces_and_better_from_a_warm_start(replay, study):
    best = [row for row in study if row["player"] < "p020"]
    unspaced = [{**row, "utterance": row["utterance"].replace(" ", "")} for row in best]

    assert figures(replay(unspaced, "--model=default"), "default")["all"] >= 60
    assert figures(replay(best, warm=study), "default, warm start")["all"] >= 80


def test_the_trace_has_every_result_of_every_round_in_the_order_of_the_lines(replay):
    ada, ben = rows_of("ada", 2), rows_of("ben", 1)
    mixed = [row for pair in zip(ada, ben, strict=True) for row in pair]
    trace = replay(mixed).trace

    assert [line["line"] for line in trace] == list(range(1, 17))
    for line, row in zip(trace, mixed, strict=True):
        assert sorted(line["ranked"]) == sorted(json.loads(json.dumps(options_at(row["before"]).results)))
    assert [line["ranked"] for line in trace[::2]] == [line["ranked"] for line in replay(ada, "--model=default").trace]


def test_a_ranking_owes_nothing_to_its_own_pick_or_later_ones(replay):
    rows = rows_of("ada", 1)
    changed = [*rows[:4], {**rows[4], "after": rows[4]["before"]}]
    assert replay(changed, warm=changed).trace == replay(rows, warm=rows).trace[:5]


def test_a_warm_start_leaves_out_the_player_measured(replay):
    ada, ben = rows_of("ada", 1), rows_of("ben", 2, tasks=20)
    assert replay(ada, warm=ada).trace == replay(ada).trace
    assert replay(ada, warm=ada + ben).trace == replay(ada, warm=ben).trace != replay(ada).trace


def test_a_log_may_be_gzipped_or_saved_on_windows(replay):
    rows = rows_of("ada", 1)
    saved = ("\r\n".join(map(json.dumps, rows)) + "\r\n\r\n").encode("utf-8-sig")
    assert replay(saved).trace == replay(gzip.compress(saved)).trace == replay(rows).trace != []


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"before": [["pink"]]}, "pink"),
        ({"after": [["red"] * 9]}, "no one action leads"),
        ({"utterance": None}, "utterance"),
    ],
)
def test_a_bad_round_is_refused_by_line(replay, fault, message):
    first, second = rows_of("ada", 1, tasks=2)
    result = replay([first, second | fault])
    assert result.exit_code == 1
    assert re.search(f"Line 2 .*{message}", result.stderr)


def test_an_empty_log_and_a_warm_start_of_the_papers_models_are_refused(replay):
    assert "no rounds" in replay(b"\n").stderr
    assert "Only the default" in replay(rows_of("ada", 1), "--model=full", warm=rows_of("ben", 2)).stderr
