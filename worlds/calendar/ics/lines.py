"""A file's unfolded lines, and the components that they form."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from icalendar.parser import Contentline, unescape_backslash

_NAME_END = re.compile("[;:]")
_HEAD_AND_VALUE = re.compile(r'((?:[^":]++|"[^"]*")*+):(.*)')


class Line(NamedTuple):
    parameters: Mapping[str, str]
    value: str

    @property
    def text(self) -> str:
        return str(unescape_backslash(self.value))


def name_of(line: str) -> str:
    return _NAME_END.split(line, 1)[0].strip().upper()


def value_of(line: str) -> str:
    return line.partition(":")[2].strip().upper()


def parsed(line: str) -> Line:
    if not (found := _HEAD_AND_VALUE.match(line)):
        raise ValueError(f"its {name_of(line)} line cannot be read")
    return Line(_parameters(found[1]), found[2].strip())


@lru_cache(maxsize=1_024)
def _parameters(head: str) -> Mapping[str, str]:
    parameters = Contentline(f"{head}:").parts()[1].items()
    return {name: value if isinstance(value, str) else ",".join(value) for name, value in parameters}


def own_lines(component: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each line with its name, which is empty for those of inner components, such as an alarm's own SUMMARY."""
    depth = 0
    for line in component:
        name = name_of(line)
        depth += name == "BEGIN"
        yield name if depth == 1 else "", line
        depth -= name == "END"


def properties(component: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, line in own_lines(component):
        found.setdefault(name, []).append(line)
    return found
