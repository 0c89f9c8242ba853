"""What a community has learned: weights, shared and personal, and who chose what.

Everything that names a user is kept under their id, so that it can be deleted with the account.
"""

from collections.abc import Mapping
from itertools import islice
from math import copysign, sqrt
from sys import intern
from typing import TypeVar

from msgspec import Struct, field

from grammar.engine.entries import Learned
from grammar.engine.records import NO_HISTORY, Record, choice, extended

STEP_SIZE = 0.15
PARTICULAR_STEP_SIZE = 0.3
"""For a weight that belongs to one rule, wording or person. It sees few accepts, so it must learn from each."""
PARTICULAR = ("rule.", "scoped.", "whole.")
L1_PENALTY = 1e-4
DAILY_INFLUENCE = 1.0
"""How far one person's accepts may move any one shared weight in a day."""
REMEMBERED_BY_EACH = 10_000
ANSWERS_REMEMBERED = 30_000
REMEMBERED_BY_ALL = 100_000
VOTERS_REMEMBERED = 7

Key = TypeVar("Key")
Item = TypeVar("Item")


def remember(memory: dict[Key, Item], key: Key, item: Item, capacity: int) -> None:
    """Store an item as the newest, and forget the oldest tenth if there are too many."""
    memory.pop(key, None)
    memory[key] = item
    if len(memory) > capacity:
        for oldest in list(islice(memory, capacity // 10 + 1)):
            del memory[oldest]


class Weights(Struct):
    values: dict[str, float] = {}
    squares: dict[str, float] = {}

    def proposed(self, feature: str, slope: float, step_size: float) -> float:
        """How far AdaGrad with an L1 penalty would move a weight."""
        rate = step_size / sqrt(self.squares.get(feature, 0.0) + slope * slope + 1)
        value = self.values.get(feature, 0.0)
        stepped = value + rate * slope
        return copysign(max(abs(stepped) - rate * L1_PENALTY, 0.0), stepped) - value

    def move(self, feature: str, slope: float, distance: float) -> None:
        feature = intern(feature)  # Many people have a weight for it.
        self.values[feature] = self.values.get(feature, 0.0) + distance
        self.squares[feature] = self.squares.get(feature, 0.0) + slope * slope

    def drop(self, feature: str) -> None:
        self.values.pop(feature, None)
        self.squares.pop(feature, None)


class Person(Struct):
    weights: Weights = field(default_factory=Weights)
    day: int = 0
    influence: dict[str, float] = {}
    """How far they have moved each shared weight on that day."""
    clock: int = 0
    """How many of their accepts used a taught rule."""
    uses: dict[int, tuple[int, int]] = {}
    """For each rule, how often they chose it, and their clock when they last did."""
    meanings: dict[int, tuple[int, ...]] = {}
    """For each wording that they defined, the rules from their latest definition."""
    definitions: dict[str, tuple[int, int]] = {}
    """For each pattern, the rule from their latest definition of it, and their clock at the time."""
    records: Record = {}


class Model(Struct):
    shared: Weights = field(default_factory=Weights)
    people: dict[int, Person] = {}
    voters: dict[int, tuple[int, ...]] = {}
    """For each question, the last few people to answer it, latest first."""

    @classmethod
    def starting_from(cls, priors: Mapping[str, float]) -> "Model":
        return cls(Weights(dict(priors)))

    def person(self, user: int) -> Person:
        if user not in self.people:
            self.people[user] = Person()
        return self.people[user]

    def learn(self, lesson: Learned, *, private: bool) -> None:
        person = self.person(lesson.user)
        self._step_shared(person, lesson)
        for feature, slope in lesson.personal.items():
            person.weights.move(feature, slope, person.weights.proposed(feature, slope, PARTICULAR_STEP_SIZE))

        person.clock += 1
        for rule in lesson.rules:
            person.uses[rule] = (person.uses.get(rule, (0, 0))[0] + 1, person.clock)
        for question, verdicts in lesson.verdicts.items():
            for answer, right in verdicts.items():
                chosen = choice(question, answer)
                history = extended(person.records.get(chosen, NO_HISTORY), right)
                remember(person.records, chosen, history, ANSWERS_REMEMBERED)
            if not private:
                others = (voter for voter in self.voters.get(question, ()) if voter != lesson.user)
                remember(self.voters, question, (lesson.user, *others)[:VOTERS_REMEMBERED], REMEMBERED_BY_ALL)

    def records_of_others(self, question: int, user: int) -> list[Record]:
        voters, people = self.voters.get(question, ()), self.people
        return [person.records for voter in voters if voter != user and (person := people.get(voter))]

    def _step_shared(self, person: Person, lesson: Learned) -> None:
        if lesson.day > person.day:
            person.day, person.influence = lesson.day, {}
        for feature, slope in lesson.shared.items():
            step_size = PARTICULAR_STEP_SIZE if feature.startswith(PARTICULAR) else STEP_SIZE
            distance = self.shared.proposed(feature, slope, step_size)
            influence = person.influence.get(feature, 0.0) + distance
            if abs(influence) <= DAILY_INFLUENCE:
                person.influence[intern(feature)] = influence
                self.shared.move(feature, slope, distance)

    def forget(self, user: int, feature_naming_them: str) -> None:
        self.people.pop(user, None)
        self.shared.drop(feature_naming_them)
        for person in self.people.values():
            person.weights.drop(feature_naming_them)
            person.influence.pop(feature_naming_them, None)
        voters = ((question, tuple(each for each in users if each != user)) for question, users in self.voters.items())
        self.voters = {question: users for question, users in voters if users}
