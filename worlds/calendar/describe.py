"""Says the calendar's formulas in the words of its core language."""

from grammar.engine.formulas import Formula, Term, term
from worlds.calendar.interpreter import text_of
from worlds.calendar.relations import RELATIONS
from worlds.calendar.selectors import RANKS
from worlds.language.describe import Describer

_DETAILS = {"date": "on", "duration": "for", "title": "titled", "location": "at", "attendee": "with"}
_DETAILS |= {"without": "without", "repeat": "repeating", "in": "in"}
_CONDITIONS = {"after": "after", "before": "before", "since": "since", "until": "until", "with": "with"}
_CONDITIONS |= {
    "mentioning": "mentioning",
    "overlapping": "overlapping",
    "longer": "longer than",
    "shorter": "shorter than",
}
_NTH = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}


class CalendarDescriber(Describer):
    def words(self, formula: Formula) -> str:
        match formula:
            case Term(parts=("and" | "call" | "title" | "location", *_)) if (which := self._which(formula)) is not None:
                return f"events {which}".strip()
        return super().words(formula)

    def operand(self, formula: Formula) -> str:
        plain = isinstance(formula, Term) and formula.parts[0] in ("text", "day", "clock", "length", "every")
        return self.words(formula) if plain else super().operand(formula)

    def own(self, formula: Formula) -> str:
        match formula.parts if isinstance(formula, Term) else ():
            case (":given", *_, body):
                return self.words(body)
            case (":", "create", details):
                return f"create event {self._details(details)}".strip()
            case (":", "set" | "copy" as verb, details):
                return f"{'set' if verb == 'set' else 'copy to'} {self._details(details)}"
            case (":", "move" | "extend" as verb, Term(parts=("earlier", length))):
                return f"{verb} {self.words(length)} earlier"
            case (":", "move" | "extend" as verb, length):
                return f"{verb} by {self.words(length)}"
            case ("call", str(rank), members, *count) if rank == "one" or rank in RANKS:
                which = self._which(members)
                if which is None:
                    return " ".join([rank, *map(self.words, count), "of", self.operand(members)])
                noun = [*map(self.words, count), "events"] if count else ["event"]
                return " ".join(["the", *[rank] * (rank != "one"), *noun, which]).strip()
            case ("text", atom):
                return '"{}"'.format(text_of(atom).replace("\\", "\\\\").replace('"', '\\"'))
            case ("day", "the", str(nth)):
                return f"the {nth[:-2]}{_NTH.get(int(nth[:-2]), 'th')}"
            case ("day" | "clock" | "length" | "part", *words):
                return " ".join(map(str, words))
            case ("every", *words):
                return " ".join(["every", *map(str, words)])
            case ("through", Term(parts=("day", "today")), Term(parts=("+", _, length))):
                return f"the next {self.words(length)}"
            case ("through", first, last):
                return f"{self.words(first)} through {self.words(last)}"
            case ("week", day):
                return f"the week of {self.words(day)}"
        return super().own(formula)

    def _which(self, formula: Formula) -> str | None:
        """What follows the noun, if the set is one that a noun phrase can name."""
        match formula.parts if isinstance(formula, Term) else formula:
            case "*":
                return ""
            case ("and", left, right):
                one, other = self._which(left), self._which(right)
                return None if one is None or other is None else f"{one} {other}".strip()
            case ("title" | "location" as field, Term(parts=("text", _)) as text):
                return f"{_DETAILS[field]} {self.words(text)}"
            case ("call", "fitting", details):
                return self._details(details)
            case ("call", "after" | "before" as side, Term(parts=("detail", "end", time))):
                return f"ending {side} {self.words(time)}"
            case ("call", str(name), Term(parts=("detail" | "details", *_)) as details) if name in _CONDITIONS:
                return f"{name} {self._details(details).removeprefix('on ').removeprefix('at ')}"
            case ("call", str(name), values) if name in _CONDITIONS:
                return f"{_CONDITIONS[name]} {self.words(values)}"
        return None

    def _details(self, formula: Formula) -> str:
        match formula.parts if isinstance(formula, Term) else ():
            case ("details", Term(parts=("detail", "start", start)), Term(parts=("detail", "end", end))):
                return f"from {self.words(start)} to {self.words(end)}"
            case ("details", *details):
                return " ".join(filter(None, map(self._details, details)))
            case ("details", day, Term(parts=("detail", "start", Term(parts=("part", "pm"))))):
                return f"{self._details(day)} pm"
            case ("detail", "start", Term(parts=("part", part))):
                return f"in the {part}"
            case ("detail", "start", Term(parts=("clock", *_)) as time):
                return f"at {self.words(time)}"
            case ("detail", "start", values):
                return f"[{self.words(values)}]"
            case ("detail", "end", Term(parts=(kind, *_)) as end):
                return f"ending {'on' if kind == 'day' else 'at'} {self.words(end)}"
            case ("detail", "allday", _):
                return "all day"
            case ("detail", "gap", length):
                return self.words(length)
            case ("detail", "follows" | "precedes" as side, Term(parts=(_, members))):
                return f"{'after' if side == 'follows' else 'before'} {self.operand(members)}"
            case ("detail", "attendee" | "without" as field, Term(parts=("or", *people))):
                return " ".join(self._details(term("detail", field, person)) for person in people)
            case ("detail", str(field), values) if field in _DETAILS:
                return f"{_DETAILS[field]} {self._days(values)}"
        return super().own(formula)

    def _days(self, formula: Formula) -> str:
        match formula:
            case Term(parts=("+", Term(parts=("day", *_)) as day, length)):
                return f"{self.words(length)} from {self.words(day)}"
            case Term(parts=("-", Term(parts=("day", "today")), length)):
                return f"{self.words(length)} ago"
        return self.words(formula)


DESCRIBER = CalendarDescriber([relation.name for relation in RELATIONS])
