import csv
from io import StringIO

from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.spreadsheets import csv_response


def cells(*row):
    text = csv_response("ours.csv", ["a"], [row]).content.decode("utf-8-sig")
    return list(csv.reader(StringIO(text, newline="")))[1]


def test_formulas_stay_text_and_numbers_stay_numbers():
    written = cells("=1+1", " @SUM(A1)", "-2+3", "\t=1", -3, "left 3", None)
    assert written == ["'=1+1", "' @SUM(A1)", "'-2+3", "'\t=1", "-3", "left 3", ""]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text("=+-@ \t\r\n\",;'aé"), min_size=1))
def test_any_text_comes_back_in_its_own_cell(row):
    for written, original in zip(cells(*row), row, strict=True):
        assert written in (original, f"'{original}")
        assert not written.lstrip().startswith(tuple("=+-@"))
