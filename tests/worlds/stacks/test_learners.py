import string
from random import Random
from statistics import fmean

import numpy as np
import pytest

from tests.support.tongues import ENGLISH, TONGUES, game_of
from worlds.stacks import lexicon, paper
from worlds.stacks.game import COLOURS, Round, options_at
from worlds.stacks.learners import LEARNERS, ranking
from worlds.stacks.lexicon import Lexicon
from worlds.stacks.listener import Listener
from worlds.stacks.lore import Lore
from worlds.stacks.replay import positions, rankings

ROW = (("red",), ("cyan",), ("brown",), ("red",), ("orange",))


def accuracy(rounds, learner=None, skip=0):
    return fmean(place == 0 for place in positions(rounds, rankings(learner or Listener(), rounds))[skip:])


def taught(rounds, learner):
    for played in rounds:
        learner.learn(played)
    return learner


def reworded(rounds, change):
    return [played._replace(utterance=change(played.utterance)) for played in rounds]


def test_the_papers_worked_example_of_pragmatics():
    red, cyan = np.array([0.8, 0.1, 0.1]), np.array([0.6, 0.2, 0.2])
    pragmatics = paper.Pragmatics(actions=3, beta=1, epsilon=0)
    for literal in (red, cyan):
        pragmatics.observe(literal, meant=np.zeros(3))  # Nothing is picked, which leaves P(z) uniform.

    assert pragmatics.listen(red) == pytest.approx([0.46, 0.27, 0.27], abs=0.005)
    assert pragmatics.listen(cyan) == pytest.approx([0.24, 0.38, 0.38], abs=0.005)


def test_a_new_word_is_taken_to_mean_something_new():
    without_red = ((), *ROW[1:3], (), ROW[4])
    learner = taught([Round("remove red", ROW, without_red)] * 2, Listener())
    row = (("red",), ("cyan",), ("red",), ("brown",), ("brown",))
    red_removed = ((), ("cyan",), (), ("brown",), ("brown",))

    assert ranking(learner, "remove red", row)[0] == red_removed
    assert ranking(learner, "remove cyan", row)[0] != red_removed


@pytest.mark.parametrize("language", TONGUES)
def test_any_language_is_learned(language):
    rounds = game_of(TONGUES[language], seed=3)
    shuffled = Random(0).sample([played.utterance for played in rounds], len(rounds))
    nonsense = [played._replace(utterance=words) for played, words in zip(rounds, shuffled, strict=True)]

    assert accuracy(rounds, skip=20) > 0.75
    assert accuracy(nonsense, skip=20) < 0.35


@pytest.mark.parametrize("name", ["full+pragmatics", "default"])
def test_no_word_is_built_in(name):
    rounds = game_of(tasks=25)
    expected = list(rankings(LEARNERS[name](), rounds))
    for letters in (Random(4).sample(string.ascii_lowercase, 26), map(chr, range(0x430, 0x430 + 26))):
        cipher = str.maketrans(string.ascii_lowercase, "".join(letters))
        assert list(rankings(LEARNERS[name](), reworded(rounds, lambda s, c=cipher: s.translate(c)))) == expected


def test_case_and_spacing_change_nothing():
    rounds = game_of(tasks=15)
    sloppy = reworded(rounds, lambda words: f" {words.upper()}\t".replace(" ", " \N{NO-BREAK SPACE}"))
    assert list(rankings(Listener(), sloppy)) == list(rankings(Listener(), rounds))


def test_word_order_tells_the_added_colour_from_the_one_beneath():
    learner = taught(game_of(seed=5), Listener())
    row = (("red",), ("cyan",), ("red",), ("cyan",))

    assert ranking(learner, "put red on blue", row)[0] == (("red",), ("cyan", "red")) * 2
    assert ranking(learner, "put blue on red", row)[0] == (("red", "cyan"), ("cyan",)) * 2


def test_a_warm_start_knows_others_words_and_can_unlearn_them():
    lore = Lore([Lexicon(game_of(seed=seed)).lesson() for seed in (1, 2, 3)])
    rounds = game_of(seed=4, tasks=20)
    swapped = reworded(rounds, lambda words: words.replace("red", "?").replace("blue", "red").replace("?", "blue"))

    assert accuracy(rounds, Listener(lore)) > accuracy(rounds) + 0.1
    assert ranking(taught(swapped, Listener(lore)), "remove red", ROW)[0] == (ROW[0], (), *ROW[2:])


def test_a_warm_start_leaves_no_trace_in_what_is_learned():
    rounds = game_of(seed=4, tasks=15)
    warm, cold = taught(rounds, Listener(Lore([Lexicon(game_of()).lesson()]))), taught(rounds, Listener())
    assert (warm.notes(), warm.lexicon.lesson()) == (cold.notes(), cold.lexicon.lesson())


@pytest.mark.parametrize("name", LEARNERS)
def test_a_restored_learner_is_the_same_learner(name):
    rounds = game_of(ENGLISH, tasks=110 if name == "default" else 10)
    original, copy = taught(rounds[:-3], LEARNERS[name]()), LEARNERS[name]()
    copy.restore(rounds[:-3], original.notes())

    scores = [taught(rounds[-3:], each).scores("put red on last", options_at(ROW)) for each in (original, copy)]
    assert scores[0].tolist() == scores[1].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", LEARNERS)
def test_any_play_keeps_the_scores_finite_even_when_memory_is_full(name, monkeypatch):
    monkeypatch.setattr(lexicon, "MOST_CUES", 200)
    monkeypatch.setattr(paper, "MOST_FEATURES", 20)
    random, learner, state = Random(6), LEARNERS[name](), ROW
    for _ in range(60):
        if random.random() < 0.4:
            state = tuple(tuple(random.choices(COLOURS, k=random.randrange(3))) for _ in range(random.randrange(9)))
        words = "".join(random.choices("ab 1.\n红😀\u200d\u0301", k=random.choice([0, 1, 8, 300])))
        assert np.isfinite(learner.scores(words, options_at(state))).all()
        played = Round(words, state, random.choice(options_at(state).results))
        learner.learn(played)
        state = random.choice(played[1:])
