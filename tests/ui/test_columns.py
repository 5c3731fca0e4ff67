"""Wide letters and combining marks are cut, padded and wrapped by the columns that they fill."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from crawler.text.columns import padded, wrapped
from crawler.ui.paint.rows import cut, fit, laid_over, text_of, width_of, wrap
from crawler.ui.paint.side import company
from crawler.ui.paint.status import status
from tests.scenes import Scene

ACUTE = "e\u0301"
HALL = "########\n#<.....#\n########"
LETTERS = st.lists(st.sampled_from(["a", "b", "龍", "宮", ACUTE, "ž", "🐉"]), max_size=16)


def by_column(letters):
    """Each column's letter, and nothing for the second half of a wide one."""
    return [part for letter in letters for part in (letter, "")[: cell_len(letter)]]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(LETTERS, st.integers(0, 20), st.integers(1, 20))
def test_a_cut_keeps_the_letters_of_just_those_columns(letters, start, size):
    columns = by_column(letters)
    wanted = columns[start : start + size]
    if wanted and columns[start + size : start + size + 1] == [""]:
        wanted[-1] = " "
    if wanted[:1] == [""]:
        wanted[0] = " "
    assert text_of(cut([("".join(letters), "text")], start, start + size)) == "".join(wanted)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(LETTERS, st.integers(2, 9))
def test_a_long_word_fills_each_row_and_keeps_its_accents(letters, width):
    rows = [text_of(row) for row in wrap([("".join(letters), "text")], width)]
    assert "".join(rows) == "".join(letters)
    assert all(cell_len(row) <= width and not row.startswith("\u0301") for row in rows)
    assert all(cell_len(row) >= width - 1 for row in rows[:-1])


def test_accents_wrap_like_plain_letters():
    words = "the three elves delve here ever deeper"
    assert wrapped(words.replace("e", ACUTE), 16, "  ", "    ") == [
        line.replace("e", ACUTE) for line in ("  the three", "    elves delve", "    here ever", "    deeper")
    ]


def test_padding_and_fitting_count_columns():
    assert (padded("龍", 4), padded(ACUTE, 3, right=True)) == ("龍  ", f"  {ACUTE}")
    assert text_of(fit([("龍宮龍宮", "text")], 6)) == "龍宮 …"


def test_what_is_beside_a_box_stays_in_its_columns():
    [row] = laid_over([[("龍宮龍宮abcd", "text")]], [[("[]", "text")]], 3, 0, clear_from=1)
    assert text_of(row) == "龍 [] 宮abcd"


@pytest.mark.parametrize(("name", "plain"), [("龍宮" * 4, "x" * 16), (ACUTE * 12, "x" * 12)])
def test_a_name_is_laid_out_like_any_other_of_its_width(name, plain):
    def drawn(text):
        known = Scene(HALL).known
        known.people["h1"].name, known.chart.name = text, text * 3
        rows = [*company(known, 30, roomy=False), status(known, 80), status(known, 50)]
        assert [width_of(row) for row in rows[-2:]] == [80, 50]
        return [text_of(row).replace(text, plain) for row in rows]

    assert drawn(name) == drawn(plain)
