"""What a community has learned: weights, shared and personal, and who chose what.

Everything that names a user is kept under their id, so that it can be deleted with the account.
"""

from collections.abc import Mapping
from math import copysign, sqrt
from typing import TypeVar

from msgspec import Struct, field

from grammar.engine.entries import Learned

STEP_SIZE = 0.1
L1_PENALTY = 1e-4
DAILY_INFLUENCE = 0.5
"""How far one person's accepts may move any one shared weight in a day."""
REMEMBERED_BY_EACH = 10_000
REMEMBERED_BY_ALL = 100_000
VOTERS_REMEMBERED = 7
SCOPE_CHOICES_REMEMBERED = 3

Key = TypeVar("Key")
Item = TypeVar("Item")


def remember(memory: dict[Key, Item], key: Key, item: Item, capacity: int) -> None:
    """Store an item as the newest, and forget the oldest if there are too many."""
    memory.pop(key, None)
    memory[key] = item
    if len(memory) > capacity:
        del memory[next(iter(memory))]


class Weights(Struct):
    values: dict[str, float] = {}
    squares: dict[str, float] = {}

    def proposed(self, feature: str, slope: float) -> float:
        """How far AdaGrad with an L1 penalty would move a weight."""
        rate = STEP_SIZE / sqrt(self.squares.get(feature, 0.0) + slope * slope + 0.01)
        value = self.values.get(feature, 0.0)
        stepped = value + rate * slope
        return copysign(max(abs(stepped) - rate * L1_PENALTY, 0.0), stepped) - value

    def move(self, feature: str, slope: float, distance: float) -> None:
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
    choices: dict[int, tuple[int, ...]] = {}
    """For each wording, the rules that they last meant by it."""
    definitions: dict[str, int] = {}
    """For each pattern, the rule from their latest definition of it."""
    scopes: dict[str, str] = {}
    """Under each heading, whether they wanted the scope, as `y` and `n` with the latest first."""


class Model(Struct):
    shared: Weights = field(default_factory=Weights)
    people: dict[int, Person] = {}
    choices: dict[int, dict[int, tuple[int, ...]]] = {}
    """For each wording, what its last few speakers meant by it. One voice each, so that nobody outvotes the rest."""
    scopes: dict[str, dict[int, bool]] = {}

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
            person.weights.move(feature, slope, person.weights.proposed(feature, slope))

        person.clock += 1
        for rule in sorted({rule for rules in lesson.choices.values() for rule in rules}):
            person.uses[rule] = (person.uses.get(rule, (0, 0))[0] + 1, person.clock)
        for wording, rules in lesson.choices.items():
            remember(person.choices, wording, rules, REMEMBERED_BY_EACH)
            if not private:
                _vote(self.choices, wording, lesson.user, rules)
        for heading, wanted in lesson.scopes.items():
            history = ("y" if wanted else "n") + person.scopes.get(heading, "")
            remember(person.scopes, heading, history[:SCOPE_CHOICES_REMEMBERED], REMEMBERED_BY_EACH)
            if not private:
                _vote(self.scopes, heading, lesson.user, wanted)

    def _step_shared(self, person: Person, lesson: Learned) -> None:
        if lesson.day > person.day:
            person.day, person.influence = lesson.day, {}
        for feature, slope in lesson.shared.items():
            distance = self.shared.proposed(feature, slope)
            influence = person.influence.get(feature, 0.0) + distance
            if abs(influence) <= DAILY_INFLUENCE:
                person.influence[feature] = influence
                self.shared.move(feature, slope, distance)

    def forget(self, user: int, feature_naming_them: str) -> None:
        self.people.pop(user, None)
        self.shared.drop(feature_naming_them)
        for person in self.people.values():
            person.weights.drop(feature_naming_them)
            person.influence.pop(feature_naming_them, None)
        _withdraw_votes(self.choices, user)
        _withdraw_votes(self.scopes, user)


def _vote(polls: dict[Key, dict[int, Item]], key: Key, user: int, vote: Item) -> None:
    votes = dict(polls.get(key, ()))  # a copy, as other threads may be counting the old one
    remember(votes, user, vote, VOTERS_REMEMBERED)
    remember(polls, key, votes, REMEMBERED_BY_ALL)


def _withdraw_votes(polls: dict[Key, dict[int, Item]], user: int) -> None:
    for key, votes in list(polls.items()):
        if user in votes:
            polls[key] = {voter: vote for voter, vote in votes.items() if voter != user}
            if not polls[key]:
                del polls[key]
