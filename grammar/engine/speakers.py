"""Who is speaking, which decides the rules that they may use."""

from dataclasses import dataclass

from grammar.engine.rules import Rule


@dataclass(frozen=True, slots=True)
class Speaker:
    id: int
    friends: frozenset[int] = frozenset()
    muted: frozenset[int] = frozenset()
    horizon: int | None = None
    """A position in the language's log. Rules that others shared after it are not seen."""

    def sees(self, rule: Rule) -> bool:
        if rule.author == self.id:
            return rule.status in ("shared", "private")
        return (
            rule.status == "shared"
            and rule.author not in self.muted
            and (self.horizon is None or rule.shared_at <= self.horizon)
        )
