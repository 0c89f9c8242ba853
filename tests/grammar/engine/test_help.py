"""Guesses, completions and diagnoses."""

import pytest

from grammar.engine.entries import RuleChanged


@pytest.fixture(autouse=True)
def tower(ada):
    return ada.teaches("red tower 3", "repeat 3 add red top")[0]


def completed(talker, text):
    return talker.language.complete(talker.speaker, text)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("blue towr 4", "blue tower 4"),
        ("selcet lfet", "select left"),
        ("sel left", "select left"),
        ("add blk", "add black"),
        ("Add red.", "add red"),
        ("addred", "add red"),
        ("blue to wer 4", "blue tower 4"),
        ("please add red", "add red"),
        ("blue 4", "blue tower 4"),
        ("tower blue 4", "blue tower 4"),
        ("add red and select top", "add red; select top"),
        ("add red then select up", "add red; select top"),
        ("ad red; select top; blue towr 2", "add red; select top; blue tower 2"),
    ],
)
def test_a_guess_says_how_it_read_the_words(ben, typed, read):
    guess = ben.first(typed)
    assert guess.guess == read
    assert guess.changes == ben.means(read)


def test_a_definition_that_differs_in_one_word_teaches_a_synonym(ada, ben):
    ada.teaches("hop left", "move left")
    ada.teaches("move left 3", "repeat 3 move left")
    assert ben.first("hop back 2").guess == "move back 2"


def test_what_parses_is_never_guessed_at(ben):
    assert [candidate.guess for candidate in ben.asks("add red").candidates] == [None]


def test_completions_are_whole_phrases_that_run_with_their_author(ben):
    best = completed(ben, "green to")[0]
    assert (best.text, best.pattern, best.author) == ("green tower 4", "C tower N", 1)
    for text in ("", "a", "add red; sel", "repeat 3 [", "select very ", "tow", "red tower 7", "add red left "):
        completions = completed(ben, text)
        assert len({each.text for each in completions}) == len(completions) > 0
        assert all(ben.means(each.text + "]" * text.count("[")) for each in completions), completions


def test_words_that_mean_nothing_are_not_continued(ben):
    for text in ("brave gold steeple 4", "mighty green to"):
        assert all(ben.means(each.text) for each in completed(ben, text))


def test_completions_are_ranked_for_the_speaker(ada, ben):
    ada.teaches("red tube 3", "repeat 3 add red left")
    other = ada.neighbour(3)
    ben.picks("red tube 3")
    other.picks("red tower 3")
    assert [completed(each, "blue t")[0].pattern for each in (ben, other)] == ["C tube N", "C tower N"]


def test_a_diagnosis_names_the_parts_the_new_words_and_the_nearest_phrases(ben):
    found = ben.language.diagnose(ben.speaker, "Erect a mighty tower, not wall; add red")
    assert [part.text for part in found.understood] == ["add red"]
    assert found.unknown == ["Erect", "a", "mighty", ",", "wall"]
    nearest = ben.language.diagnose(ben.speaker, "a mighty tower not wall").nearest
    assert nearest[0].pattern == "C tower N"
    assert all(ben.means(each.text) for each in nearest)


@pytest.mark.parametrize("status", ["blocked", "private", "withdrawn"])
def test_a_rule_that_the_speaker_may_not_use_is_in_no_guess_or_completion(ada, ben, tower, status):
    ada.applies(RuleChanged(tower, status))
    assert not ben.asks("blue towr 4").candidates
    offers = [*completed(ben, "blue to"), *completed(ben, ""), *ben.language.diagnose(ben.speaker, "tower").nearest]
    assert not any("tower" in each.text for each in offers)
