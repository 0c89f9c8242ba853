"""Finds the definitions that an entrant must pay for."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from contests.models import Round
from contests.scoring.words import Lesson
from grammar.engine import rules
from grammar.engine.bodies import read_step
from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from grammar.engine.tokens import words_of
from grammar.models import Community, Definition, Rule
from grammar.replicas import language_of
from worlds.voxels.domain import VOXELS


class StoredPhrasebook:
    """Whatever everyone could use as the round opened is free. The rest is paid for, wherever it was taught."""

    def __init__(self, round: Round, user_id: int | None, last_definition: int) -> None:
        self._free = frozenset(round.target.free_rules)
        self._taught: defaultdict[int, list[tuple[int, datetime]]] = defaultdict(list)
        community = round.contest.community_id
        own = Definition.objects.filter(community=community, author=user_id or 0, pk__lte=last_definition)
        for rule, id, created_at in own.order_by("-pk").values_list("rules", "pk", "created_at"):
            self._taught[rule].append((id, created_at))
        self._language = language_of(Community.objects.get(pk=community))

    def pattern(self, rule: int) -> rules.Pattern:
        return self._language.grammar.taught[rule].pattern

    def lesson(self, rule: int, before: int | None) -> Lesson | None:
        """The entrant's latest way of teaching the rule, so that finding a shorter body for a phrase pays off."""
        if rule in self._free:
            return None
        latest = next((each for each in self._taught[rule] if before is None or each[0] < before), None)
        return _lesson(*latest or Rule.objects.values_list("definition", "definition__created_at").get(pk=rule))


@dataclass(frozen=True, slots=True)
class _Reader(Speaker):
    """Sees some rules, whatever has become of them, and no others."""

    rule_ids: frozenset[int] = frozenset()

    def sees(self, rule: rules.Rule) -> bool:
        return not rule.taught or rule.id in self.rule_ids


@lru_cache(maxsize=5_000)
def _lesson(definition_id: int, created_at: datetime) -> Lesson:
    definition = Definition.objects.select_related("community").get(pk=definition_id, created_at=created_at)
    language = language_of(definition.community)
    reader = _Reader(-1, rule_ids=frozenset(definition.builds_on.values_list("pk", flat=True)))
    body = [_words_behind(step["words"], step["formula"], language, reader) for step in definition.steps]
    gives = list(definition.rules.values_list("pk", flat=True))
    return Lesson(definition_id, definition.phrase, body, gives, reader.rule_ids)


def _words_behind(words: str, formula: str, language: Language, reader: _Reader) -> str:
    """The step's words if, with the rules on record, they do mean its formula. Otherwise the formula in core words.

    That closes the gap left by a phrase which is withdrawn between its use in a body and the body's induction.
    """
    with suppress(Refusal):
        derivation = read_step(language.parser(reader, words), read(formula)).derivation
        if words_of(" ".join(derivation.words())) == words_of(words):
            return words
    return VOXELS.describe(read(formula))
