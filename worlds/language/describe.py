"""Says a formula in the core language, with brackets wherever the words could be read another way."""

from collections.abc import Collection
from weakref import WeakKeyDictionary

from grammar.engine.formulas import Formula, Term
from worlds.language.interpreter import malformed, whole_number

_NAMED_SETS = {"this": "this", "prev": "previous", "*": "all", "nothing": "nothing"}
_OPERATORS = ("and", "or", "+", "-")
_REMEMBERED_CHARACTERS = 2_000


class Describer:
    """A domain subclasses this, and overrides `own` for the formulas that are its own."""

    def __init__(self, relations: Collection[str]) -> None:
        self.relations = relations
        self._said: WeakKeyDictionary[Term, str] = WeakKeyDictionary()

    def own(self, formula: Formula) -> str:
        raise malformed(formula, "something that the core language can say")

    def words(self, formula: Formula) -> str:
        if isinstance(formula, str):
            return _NAMED_SETS.get(formula) or self.own(formula)
        # A query's candidates share most of their parts, with each other and with the rules that they came from.
        words = self._said.get(formula)
        if words is None:
            words = self._compound(formula)
            if len(words) <= _REMEMBERED_CHARACTERS:
                self._said[formula] = words
        return words

    def _compound(self, formula: Term) -> str:
        match formula.parts:
            case (":s", *steps):
                return "; ".join(map(self.words, steps))
            case (":blk" | ":blkr" as scope, *steps):
                return f"{'return ' if scope == ':blkr' else ''}{{{'; '.join(map(self.words, steps))}}}"
            case (":isolate", body):
                return f"isolate [{self.words(body)}]"
            case (":loop" | ":if" | ":while" | ":foreach" as control, head, body):
                keyword = "repeat" if control == ":loop" else control[1:]
                return f"{keyword} {self.operand(head)} [{self.words(body)}]"
            case (":", "noop" | "select" | "remove" as verb, *members) if len(members) <= 1:
                return " ".join([verb, *map(self.words, members)])
            case (":", "update", str(relation), values):
                return f"update {relation} {self.words(values)}"
            case ("number", str(digits)):
                return str(whole_number(digits))
            case (str(operator), left, right) if operator in _OPERATORS:
                chained = isinstance(left, Term) and left.parts[0] == operator
                return f"{self.words(left) if chained else self.operand(left)} {operator} {self.operand(right)}"
            case ("not", members):
                return f"not {self.operand(members)}"
            case ("argmax" | "argmin" as extreme, str(relation), members):
                return f"{extreme} {relation} {self.operand(members)}"
            case (Term(parts=("reverse", str(relation))), members):
                return f"{relation} of {self.operand(members)}"
            case (str(relation), values) if relation in self.relations:
                return f"has {relation} {self.operand(values)}"
        return self.own(formula)

    def operand(self, formula: Formula) -> str:
        words = self.words(formula)
        return f"[{words}]" if " " in words else words
