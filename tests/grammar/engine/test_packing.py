from itertools import combinations
from random import Random
from typing import NamedTuple

from grammar.engine.packing import best_maximal_packing


class Match(NamedTuple):
    start: int
    end: int
    weight: int


def is_packing(matches):
    return all(one.end <= other.start or other.end <= one.start for one, other in combinations(matches, 2))


def maximal_packings(matches):
    for size in range(len(matches) + 1):
        for chosen in combinations(matches, size):
            if is_packing(chosen) and not any(is_packing([*chosen, more]) for more in matches if more not in chosen):
                yield sorted(chosen)


def test_the_dynamic_program_equals_brute_force():
    random = Random(1)
    for _ in range(600):
        starts = random.choices(range(8), k=random.randint(0, 8))
        matches = sorted({Match(start, start + random.randint(1, 4), random.randint(-5, 5)) for start in starts})
        every = list(maximal_packings(matches))
        best = best_maximal_packing(matches, lambda match: match.weight)
        assert best in every
        assert sum(match.weight for match in best) == max(sum(match.weight for match in each) for each in every)
