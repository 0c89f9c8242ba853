"""CSV downloads that a spreadsheet opens as they were meant."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_LIKE_A_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def csv_response(filename: str, header: Sequence[str], rows: Iterable[Iterable[object]]) -> HttpResponse:
    """Pass numbers as numbers: text that a spreadsheet would run, `-3` included, gets an apostrophe before it."""
    text = StringIO()
    csv.writer(text).writerow(map(_inert, header))
    # All text is quoted, as some locales also split cells at the `;` that phrases are full of.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return HttpResponse(
        text.getvalue().encode("utf-8-sig"),  # Without the byte-order mark, Excel reads another encoding.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell
