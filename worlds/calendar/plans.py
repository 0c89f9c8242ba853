"""What was said about an event, such as `tomorrow at 3 for an hour with Bob`, and how an event is made to fit it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from grammar.engine.errors import Refusal
from worlds.calendar.draft import CalendarDraft
from worlds.calendar.entries import Event
from worlds.calendar.texts import folded
from worlds.calendar.values import MIDNIGHT, NOON, PARTS, Clock, Days, Length, Moment, Part, Repetition

UNTITLED = "Meeting"
USUAL_LENGTH = Length(seconds=3600)
LONGEST_TEXT = 1_000
_ONE_DAY = Length(days=1)
_LATE_AFTERNOON = 16 * 60

FIELDS: dict[str, dict[type, str]] = {
    "date": {Days: "days"},
    "start": {Days: "days", Clock: "start", Moment: "start", Part: "part"},
    "end": {Days: "last_day", Clock: "end", Moment: "end"},
    "duration": {Length: "length"},
    "title": {str: "title"},
    "location": {str: "location"},
    "attendee": {str: "attendees"},
    "without": {str: "uninvited"},
    "repeat": {Repetition: "repetition"},
    "allday": {int: "all_day"},
    "follows": {Moment: "follows"},
    "precedes": {Moment: "precedes"},
    "gap": {Length: "gap"},
    "in": {Length: "wait"},
}
"""What can be said of an event, and for each type of value the attribute of `Plan` that it goes to."""


@dataclass(slots=True)
class Plan:
    days: list[Days] = field(default_factory=list)
    last_day: Days | None = None
    start: Clock | Moment | None = None
    end: Clock | Moment | None = None
    part: Part | None = None
    length: Length | None = None
    title: str | None = None
    location: str | None = None
    attendees: list[str] = field(default_factory=list)
    uninvited: list[str] = field(default_factory=list)
    repetition: Repetition | None = None
    all_day: int | None = None
    follows: Moment | None = None
    precedes: Moment | None = None
    gap: Length | None = None
    wait: Length | None = None

    @classmethod
    def of(cls, details: Iterable[Any], draft: CalendarDraft) -> Plan:
        plan = cls()
        for detail in details:
            if not isinstance(detail, tuple):
                raise Refusal("wrong_value", f"Expected details such as `friday at 3pm`, and found {detail}.")
            plan._take(*detail)
        plan.days.sort()
        plan.attendees.sort()
        if plan.wait:
            then = draft.wall.shifted(draft.wall.now, plan.wait)
            plan._take("start", Moment(then - then % 60) if plan.wait.seconds else Days.only(draft.wall.day(then)))
        return plan

    def _take(self, name: str, value: object) -> None:
        attribute = FIELDS[name].get(type(value))
        if attribute is None:
            raise Refusal("wrong_value", f"An event's {name} cannot be {value}.")
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            raise Refusal("text_too_long", f"An event's {name} can have {LONGEST_TEXT:,} characters.")
        if isinstance(held := getattr(self, attribute), list):
            held.append(value)
        elif held is None:
            setattr(self, attribute, value)
        else:
            raise Refusal("not_one_value", f"That gives an event more than one {name}.")

    @property
    def says_when(self) -> bool:
        times = self.days, self.last_day, self.start, self.end, self.part, self.length, self.follows, self.precedes
        return any(times) or self.all_day is not None

    def start_minutes(self, clock: Clock, draft: CalendarDraft, near: int | None = None) -> int:
        """A bare hour is settled by a part of the day or an end, if one was said, and is otherwise a choice."""
        morning, evening = clock.minutes, clock.minutes + NOON
        if not clock.bare:
            return morning
        if self.part:
            return morning if self.part is PARTS["morning"] else evening
        if isinstance(self.end, Clock) and not self.end.bare:
            return evening if (self.end.minutes - morning - 1) % MIDNIGHT >= NOON else morning
        late_first = morning < 8 * 60 or (near is not None and near >= _LATE_AFTERNOON and morning < 10 * 60)
        return ((evening, morning) if late_first else (morning, evening))[draft.choices.pick(2, about=clock)]


def new_events(plan: Plan, draft: CalendarDraft) -> list[Event]:
    """One for each day that was named."""
    wall, events = draft.wall, []
    for days in plan.days or [Days.only(wall.today)]:
        first, each = days.first, replace(plan, days=[])
        first = plan.repetition.first_from(first) if plan.repetition else first
        if days.last > days.first and not plan.last_day and (plan.repetition or not (plan.start or plan.part)):
            each.last_day = days
        timed = plan.start or plan.part or plan.end or plan.follows or plan.precedes
        in_days = (each.last_day and not plan.repetition) or (plan.length and not plan.length.seconds)
        if in_days and not timed:
            each.all_day = 1
        next_hour = min(wall.minutes(wall.now) // 60 + 1, 23) * 60
        start = wall.at(first, next_hour if first == wall.today and not timed else PARTS["morning"].usual)
        events.append(fitted(Event("", start, wall.shifted(start, USUAL_LENGTH), False, UNTITLED), each, draft))
    return events


def fitted(event: Event, plan: Plan, draft: CalendarDraft) -> Event:
    """Whatever the plan does not speak of stays as it is, the event's length included."""
    if len(plan.days) > 1:
        raise Refusal("not_one_value", "An event can be moved to only one day.")
    if sum(map(bool, (plan.start, plan.follows, plan.precedes))) > 1:
        raise Refusal("not_one_value", "That gives an event more than one start.")
    if plan.repetition:
        event = event._replace(rule=plan.repetition.rule, until=plan.last_day.last if plan.last_day else None)
        first = plan.days[0].first if plan.days else draft.wall.day(event.start)
        plan = replace(plan, days=[Days.only(plan.repetition.first_from(first))], last_day=None)
    if plan.says_when:
        event = _timed(event, plan, draft)
    if event.end < event.start:
        raise Refusal("ends_before_start", f"That would make “{event.title}” end before it starts.")
    if event.until and event.until < draft.wall.day(event.start):
        raise Refusal("ends_before_start", "That series would end before it starts.")
    return event._replace(
        title=event.title if plan.title is None else plan.title,
        location=event.location if plan.location is None else plan.location,
        attendees=_attendees(event.attendees, plan),
    )


def _attendees(names: tuple[str, ...], plan: Plan) -> tuple[str, ...]:
    """To uninvite `Al` takes out `Al Smith` only if nobody is called just that."""
    known, leaving = set(map(folded, names)), set()
    for out in map(folded, plan.uninvited):
        leaving |= {out} if out in known else {name for name in known if out in name}
    joining = (name for name in plan.attendees if folded(name) not in known)
    return tuple(name for name in (*names, *joining) if folded(name) not in leaving)


def _timed(event: Event, plan: Plan, draft: CalendarDraft) -> Event:
    wall = draft.wall
    was = wall.day(event.start)
    day = plan.days[0].counterpart(was) if plan.days else was
    has_time = plan.start or plan.part or plan.follows or plan.precedes or (plan.length and plan.length.seconds)
    if plan.all_day or (event.all_day and plan.all_day is None and not has_time):
        start = wall.at(day)
        length = plan.length or (Length(days=(wall.day(event.end) - was).days) if event.all_day else _ONE_DAY)
        end = wall.at(plan.last_day.last, MIDNIGHT) if plan.last_day else wall.shifted(start, length)
        return event._replace(start=start, end=max(end, start + 1) if end >= start else end, all_day=True)

    if event.all_day:
        usual = wall.at(was, PARTS["morning"].usual)
        event = event._replace(start=usual, end=wall.shifted(usual, USUAL_LENGTH), all_day=False)
    length = plan.length or Length(seconds=event.end - event.start)
    start = _start(event, plan, day, length, draft)
    return event._replace(start=start, end=_end(plan, start, length, draft))


def _start(event: Event, plan: Plan, day: date, length: Length, draft: CalendarDraft) -> int:
    wall, gap = draft.wall, plan.gap or Length()
    minutes = wall.minutes(event.start)
    if plan.follows:
        return wall.shifted(plan.follows.seconds, gap)
    if plan.precedes:
        return wall.shifted(plan.precedes.seconds, -gap + -length)
    match plan.start:
        case Moment(seconds):
            return wall.at(day, wall.minutes(seconds)) if plan.days else seconds
        case Clock() as clock:
            return wall.at(day, plan.start_minutes(clock, draft, near=minutes))
    if plan.part and not (event.id and minutes in plan.part):
        return wall.at(day, plan.part.usual)
    return wall.shifted(event.start, Length(days=(day - wall.day(event.start)).days))


def _end(plan: Plan, start: int, length: Length, draft: CalendarDraft) -> int:
    wall = draft.wall
    day = plan.last_day.last if plan.last_day else wall.day(start)
    match plan.end:
        case Moment(seconds):
            return seconds
        case Clock(minutes, bare):
            # Only an event that is told when to start, or to end at midnight, runs on into the next day.
            step, reach = NOON if bare else MIDNIGHT, 2 * MIDNIGHT if plan.start or not minutes else MIDNIGHT
            ends = [wall.at(day, each) for each in range(minutes, reach, step)]
            return next((end for end in ends if end > start), ends[0])
    end = wall.shifted(start, length)
    return wall.at(day, wall.minutes(end)) if plan.last_day else end


def shifted(event: Event, by: Length, draft: CalendarDraft) -> Event:
    """An all-day event has no time of day, so it moves only by whole days."""
    wall = draft.wall
    if event.all_day:
        by = Length(by.months, by.days + int(by.seconds / (60 * MIDNIGHT)))
        return fitted(event, Plan([Days.only(wall.day(wall.shifted(event.start, by)))]), draft)
    start = wall.shifted(event.start, by)
    return event._replace(start=start, end=start + event.end - event.start)
