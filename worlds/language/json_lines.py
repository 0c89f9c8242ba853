"""Reads a log of JSON lines, plain or gzipped."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from io import BufferedReader
from typing import Any, TypeVar

from grammar.engine.errors import Refusal

Entry = TypeVar("Entry")

LONGEST_LINE_BYTES = 8_000_000
GZIP_MAGIC = b"\x1f\x8b"


def read_json_lines(file: BufferedReader, entry: Callable[[int, Any], Entry]) -> Iterator[Entry]:
    """`entry` of each line's number and value. Blank lines are passed over, and a broken one is refused by number."""
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MAGIC) else file
    try:
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE_BYTES), b""), 1):
            if line.strip():
                yield entry(number, json.loads(line))
    except (EOFError, OSError, zlib.error) as error:
        raise Refusal("bad_log", f"The log is damaged or cut short: {error}.") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        problem = f"it has no {error}" if isinstance(error, KeyError) else error
        raise Refusal("bad_log", f"Line {number} is not a log entry: {problem}.") from error
