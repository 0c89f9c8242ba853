"""A plan is a round as its organiser describes it: the fields of `Round` that they set, and its target's cells."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from django.utils import timezone

from contests.models import Format, Round, Scoring
from grammar.engine.errors import Refusal

Plan: TypeAlias = dict[str, Any]

_DEADLINES = ("ends_at", "closes_at")
_NAMES = {"opens_at": "opening time", "requires": "condition of entry", "rank_by": "ranking"}


def check_plans(plans: Sequence[Plan], *, has_judges: bool) -> None:
    for index, plan in enumerate(plans):
        if problem := _problem(plan, plans[:index], has_judges=has_judges):
            raise Refusal("bad_round", f"“{plan['name']}” {problem}.")


def check_change(round: Round, plan: Plan) -> None:
    """Once a round has opened, its rules are fixed. Only its name, its prizes and deadlines still to come are not."""
    now = timezone.now()
    if not round.opened:
        if plan["ends_at"] <= now:
            raise Refusal("bad_round", f"“{plan['name']}” would already have ended.")
        return
    for field, value in plan.items():
        was = target_of(round) if field == "target" else getattr(round, field)
        movable = field in _DEADLINES and min(was, value) > now
        if value != was and not (movable or field == "name" or (field == "prizes" and not round.closed)):
            if field in _DEADLINES:
                raise Refusal("round_begun", f"A deadline of “{round.name}” cannot be moved into or out of the past.")
            setting = _NAMES.get(field, field.replace("_", " "))
            raise Refusal("round_begun", f"“{round.name}” has opened, so you cannot change its {setting}.")


def target_of(round: Round) -> Any:
    return round.target.cells if round.format == Format.TARGET else None


def _problem(plan: Plan, earlier: Sequence[Plan], *, has_judges: bool) -> str | None:
    themed = plan["format"] == Format.THEMED
    if plan["ends_at"] <= plan["opens_at"]:
        return "must end after it opens"
    if themed and plan["closes_at"] <= plan["ends_at"]:
        return "needs time for voting: it must close after building ends"
    if plan["format"] == Format.TARGET and not plan["target"]:
        return "needs a target"
    if themed and not plan["categories"]:
        return "needs at least one category"
    if len({category.casefold() for category in plan["categories"]}) < len(plan["categories"]):
        return "names a category twice"
    if themed and plan["scoring"] != Scoring.VOTES and not has_judges:
        return "is scored by judges, so name at least one"
    if (required := plan["requires"]) is not None:
        if not 1 <= required <= len(earlier):
            return "can only require a round that is listed before it"
        condition = earlier[required - 1]
        if condition["closes_at"] > plan["opens_at"]:
            return f"cannot open before “{condition['name']}” closes, as that decides who is admitted"
    return None
