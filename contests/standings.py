"""Works out a round's standings from its submissions, votes, marks or citations."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from statistics import mean
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet

from contests.access import admitted_to
from contests.models import Entrant, Entry, Format, Mark, Measure, Round, Scoring, Submission, Tally, Verdict
from contests.rows import Row
from contests.scoring.ranking import influence, points
from grammar.indexes import ranked
from grammar.models import Citation, Rule, RuleStatus


class _Result(NamedTuple):
    entrant: int
    order: tuple[Any, ...]
    """The least is the best."""
    figures: dict[str, Any]
    category: str = ""


def standings_of(round: Round) -> list[Row]:
    names = dict(admitted_to(round).values_list("pk", "user__username"))
    results = sorted(_FORMATS[round.format](round, set(names)), key=lambda result: result.entrant)
    return [
        Row(
            rank=rank,
            entrant=result.entrant,
            user=names[result.entrant],
            passed=rank <= (round.pass_rank or rank),
            prize=round.prizes[rank - 1] if rank <= len(round.prizes) and result.figures.get("points") != 0 else "",
            category=category,
            **result.figures,
        )
        for category in round.categories or [""]
        for rank, result in ranked([each for each in results if each.category == category], lambda each: each.order)
    ]


def entries_in(round: Round) -> QuerySet[Entry]:
    """Those that are in the running."""
    accepted = Submission.objects.filter(entry=OuterRef("pk"), verdict=Verdict.ACCEPTED)
    return round.entries.filter(Exists(accepted), entrant__in=admitted_to(round))


def uses_in(round: Round, until: datetime) -> list[Sequence[int]]:
    """`(author, rule, user, times)` among all entrants, since a disqualification can change who is admitted."""
    community = round.contest.community_id
    entrants = dict(Entrant.objects.filter(contest=round.contest_id, user__isnull=False).values_list("user", "pk"))
    rules = Rule.objects.filter(community=community, status=RuleStatus.SHARED)
    authors = {rule: entrants.get(author) for rule, author in rules.values_list("pk", "author")}
    citations = Citation.objects.filter(
        rule__in=rules, stands=True, own=False, created_at__gte=round.opens_at, created_at__lt=until
    )
    return [
        (author, rule, entrants[user], times)
        for rule, user, times in citations.values_list("rule", "user").annotate(Count("pk"))
        if user in entrants and (author := authors.get(rule))
    ]


def _target(round: Round, admitted: set[int]) -> Iterator[_Result]:
    submissions = Submission.objects.counting_first(round).filter(submitted_at__lte=round.counted_until)
    waiting = set(admitted)
    for entrant, entry, words, at in submissions.values_list("entry__entrant", "entry", "words", "submitted_at"):
        if entrant in waiting:
            waiting.remove(entrant)
            yield _Result(entrant, (words, at), {"entry": entry, "words": words, "submitted_at": at})


def _themed(round: Round, admitted: set[int]) -> Iterator[_Result]:
    """There are none until the close, as they would give away names and sway the vote."""
    if not round.closed:
        return
    entries = list(entries_in(round))
    votes = Counter(round.votes.values_list("entry", flat=True))
    marks, most_votes = defaultdict(list), Counter[str]()
    for entry_id, value in Mark.objects.filter(entry__round=round).values_list("entry", "value"):
        marks[entry_id].append(value)
    for entry in entries:
        most_votes[entry.category] = max(most_votes[entry.category], votes[entry.pk])
    for entry in entries:
        marked = None if round.scoring == Scoring.VOTES else marks[entry.pk]
        voted = None if round.scoring == Scoring.JUDGES else votes[entry.pk]
        score = points(marked, voted, most_votes[entry.category])
        figures = {
            "entry": entry.pk,
            "points": float(score),
            "votes": voted,
            "mean_mark": mean(marked) if marked else None,
        }
        yield _Result(entry.entrant_id, (-score,), figures, entry.category)


def _language(round: Round, admitted: set[int]) -> Iterator[_Result]:
    uses = Tally.objects.get(round=round).uses if round.closed else uses_in(round, round.counted_until)
    for entrant, earned in influence(uses, admitted, round.use_cap).items():
        index = earned.reach if round.rank_by == Measure.REACH else earned.h_index
        yield _Result(entrant, (-index, -earned.citations), earned._asdict())


_FORMATS: dict[str, Callable[[Round, set[int]], Iterator[_Result]]] = {
    Format.TARGET: _target,
    Format.THEMED: _themed,
    Format.LANGUAGE: _language,
}
