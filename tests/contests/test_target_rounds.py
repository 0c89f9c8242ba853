import csv
import json

from grammar.engine.limits import Limits
from tests.support.contests import BUILD_TOWER, TOWER, assert_refused, hands_in, planned
from tests.support.servers import eventually
from worlds.voxels.files.blueprint import blueprint
from worlds.voxels.world import VoxelWorld

LONG_WAY = ("add red", "add red top", "add red top")  # 8 words


def test_fewest_words_win_then_the_earliest_and_ties_share_a_rank(venue, clock):
    contest = venue.holds(planned("target", prizes=["=1+1", "A hat"]))
    slow, first, tied, late = contest.admits("slow", "first", "tied", "late")
    clock.passes(hours=1)
    with contest.watched() as hears:
        contest.entered(slow, *LONG_WAY)
        assert [row["words"] for row in eventually(lambda: hears("standings")["results"])] == [8]
    clock.passes(minutes=1)
    contest.entered(first, BUILD_TOWER)
    contest.entered(tied, BUILD_TOWER)
    clock.passes(seconds=1)
    contest.entered(late, BUILD_TOWER)
    clock.passes(hours=1)

    assert contest.results(1, "words", "prize") == [
        (1, first.name, 6, "=1+1"),
        (1, tied.name, 6, "=1+1"),
        (3, late.name, 6, ""),
        (4, slow.name, 8, ""),
    ]
    with venue.server.client() as visitor:
        sheet = list(csv.DictReader(visitor.get(f"{contest.path}results.csv").text.splitlines()))
    assert [(row["user"], row["rank"], row["words"], row["prize"]) for row in sheet[:1]] == [
        (first.name, "1", "6", "'=1+1")
    ]


def test_the_server_judges_its_own_copy_which_later_edits_cannot_reach(venue, clock):
    contest = venue.holds(planned("target"))
    [ada] = contest.admits("ada")
    clock.passes(hours=1)
    entry = contest.entry(ada)
    entry.post(f"{entry.path}submissions/", verdict="accepted", words=1, cells=TOWER)
    assert hands_in(entry)["reason"] == "There is nothing in it."

    entry.does(BUILD_TOWER)
    won = hands_in(entry)
    clock.passes(minutes=5)
    assert hands_in(entry) == won
    entry.does("add blue")
    assert hands_in(entry)["reason"] == "It is not the target: 1 extra."
    entry.http.delete(f"/api/builds/{entry.build}/")
    assert contest.entered(ada, *LONG_WAY).verdict["words"] == 8
    clock.passes(hours=1)

    assert contest.results(1, "words", "submitted_at") == [(1, ada.name, 6, won["submitted_at"])]
    assert [frame["words"] for frame in venue.organiser.get(f"{entry.path}timelapse/")["frames"]] == [BUILD_TOWER]


def test_targets_and_solutions_are_hidden_for_as_long_as_they_could_help(venue, clock):
    contest = venue.holds(planned("target"))
    ada, ben = contest.admits("ada", "ben")
    assert ada.http.get(f"{contest.path}rounds/1/target/").status_code == 404
    assert ada.http.get(f"{contest.path}plan/").status_code == 403
    assert "red" not in ada.http.get(contest.path).text.replace("required", "")
    assert_refused(ada.http.post(f"{contest.path}rounds/1/entries/", json={}), "too_early")
    clock.passes(hours=1)
    assert ada.get(f"{contest.path}rounds/1/target/")["cells"] == TOWER
    entry = contest.entered(ada, BUILD_TOWER)

    for part in ("", "timelapse/", "progress/"):
        assert ben.http.get(entry.path + part).status_code == 404
    assert ben.get(f"{contest.path}rounds/1/ballot/")["count"] == 0
    clock.passes(hours=1)
    contest.results()
    assert ben.get(f"{entry.path}timelapse/")["frames"][0]["words"] == BUILD_TOWER
    assert ben.get(entry.path)["build"] is None


def test_an_organiser_can_fix_the_position_and_limit_the_words(venue, clock):
    contest = venue.holds(planned("target", exact_position=True), planned("target", word_limit=7))
    [ada] = contest.admits("ada")
    clock.passes(hours=1)
    entry = contest.entered(ada, "select top", BUILD_TOWER)

    assert entry.verdict["reason"] == "It is not the target: 1 missing, 1 extra."
    assert entry.get(f"{entry.path}progress/")["ghost"] == {
        "missing": TOWER[:1],
        "extra": [[0, 0, 3, "red"]],
        "wrong": [],
    }
    assert contest.entered(ada, *LONG_WAY, round=2).verdict["reason"] == "It costs 8 words, and the limit is 7."


def test_a_freeze_hides_the_last_minutes_until_the_close(venue, clock):
    contest = venue.holds(planned("target", freeze_minutes=10))
    early, sniper, bystander = contest.admits("early", "sniper", "bystander")
    clock.passes(hours=1)
    contest.entered(early, *LONG_WAY)
    eventually(contest.standings)
    clock.passes(minutes=55)
    assert contest.entered(sniper, BUILD_TOWER).verdict["words"] == 6
    contest.disqualifies(bystander)  # It works the standings out again before it answers.
    assert contest.standings() == [(1, early.name)]
    clock.passes(minutes=5)
    assert contest.results() == [(1, sniper.name), (2, early.name)]


def test_each_of_the_studys_targets_can_be_won_and_one_voxel_off_loses(venue, clock, study_data):
    targets = json.loads((study_data / "data/targets.json").read_text())
    contest = venue.holds(*(planned("target", name=each["name"], target=each["cells"]) for each in targets))
    [ada] = contest.admits("ada")
    clock.passes(hours=1)
    assert len(targets) == 11

    for number, target in enumerate(targets, 1):
        shifted = [[row + 2, col, height, colour] for row, col, height, colour in target["cells"]]
        script = blueprint(VoxelWorld.from_json({"cells": shifted}, Limits())).splitlines()[1:]
        chains = ["; ".join(script[start : start + 4]) for start in range(0, len(script), 4)]
        spoil, fault = [
            ("remove very top of very left of very back of all", "1 missing"),
            ("select very top of very left of very back of all; add red top", "1 extra"),
            ("select very top of very left of very back of all; add teal", "1 the wrong colour"),
        ][number % 3]
        entry = contest.entered(
            ada, *chains, f"select has color [color of all]; {spoil.replace('of all', 'of this')}", round=number
        )
        assert entry.verdict["reason"] == f"It is not the target: {fault}.", target["name"]
        assert entry.get(entry.path)["counted"] is None
        entry.asks("undo")
        assert hands_in(entry)["verdict"] == "accepted", target["name"]
    clock.passes(hours=1)
    assert all(contest.results(number) == [(1, ada.name)] for number in range(1, 12))


def test_a_target_can_come_from_a_vox_file_or_a_design(venue):
    builder = venue.builder("ada")
    builder.does(BUILD_TOWER)
    vox = builder.http.get(f"/api/builds/{builder.build}/export/vox/").content
    read = builder.http.post("/api/targets/", files={"file": ("Tower.VOX", vox)}).json()

    assert (read["name"], len(read["cells"])) == ("Tower", 3)
    assert_refused(builder.http.post("/api/targets/", files={"file": ("tower.vox", vox[:30])}), "bad_file")
    venue.holds(*(planned("target", target=each["cells"]) for each in [read, *builder.get("/api/targets/")]))
