"""The phrases that people keep saying and nobody has defined."""

from typing import NamedTuple

from django.db.models import Count, Sum

from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.rules import Rule
from grammar.engine.speakers import Speaker
from grammar.models import Community
from grammar.replicas import language_of

MOST_CHECKED = 100
DELETED_AT_ONCE = 500


class _Archivist(Speaker):
    """Also reads blocked phrases, so that the list neither shows them nor invites anyone to teach them again."""

    def sees(self, rule: Rule) -> bool:
        return rule.status in ("shared", "blocked")


class Wanted(NamedTuple):
    phrase: str
    people: int
    times: int


def wanted_phrases(community: Community, *, count: int, least_people: int) -> list[Wanted]:
    """Those said by most people first. Any that have been taught since are dropped, so they are parsed only once."""
    phrases = community.misses.values_list("phrase").annotate(people=Count("*"), said=Sum("times"))
    commonest = phrases.filter(people__gte=least_people).order_by("-people", "-said", "phrase")[:MOST_CHECKED]
    wanted: list[Wanted] = []
    taught = []
    for each in map(Wanted._make, commonest):
        if _is_understood(language_of(community), each.phrase):
            taught.append(each.phrase)
        else:
            wanted.append(each)
        if len(wanted) == count:
            break
    if taught:
        community.misses.filter(phrase__in=taught).delete()
    return wanted


def drop_taught_phrases(community: Community, language: Language) -> None:
    """For when many rules have arrived at once."""
    phrases = community.misses.values_list("phrase", flat=True).distinct()
    taught = [phrase for phrase in phrases if _is_understood(language, phrase)]
    for start in range(0, len(taught), DELETED_AT_ONCE):
        community.misses.filter(phrase__in=taught[start : start + DELETED_AT_ONCE]).delete()


def _is_understood(language: Language, phrase: str) -> bool:
    try:
        return any(True for _ in language.parser(_Archivist(id=-1), phrase).chart.roots())
    except Refusal:
        return False
