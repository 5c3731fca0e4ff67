import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from crawler.content.reading.document import MAX_CHARACTERS, Document
from crawler.content.writing import to_toml
from crawler.model.errors import BadInput

TRICKY = '''\
a = "x # [not] a = comment" # b = 1
"quoted key".inner = 2.5
when = 1979-05-27 07:32:00
long = """
[[c]] \\""" ""
"""
list = [ # ]
  [1, 2], { k = 'v' },
]
[[c]]
[[c.d]]
[[c]]
[[c.d]]
[[ c.d ]]
e = 7
'''


class Note(Struct):
    text: str = ""
    done: bool = False


@pytest.mark.parametrize(
    ("trail", "line", "column"),
    [
        (("a",), 1, 5),
        (("Quoted Key", "inner"), 2, 22),
        (("list", 0, 1), 8, 7),
        (("list", 1, "k"), 8, 17),
        (("c", 1), 12, 1),
        (("c", 1, "d", 1, "e"), 15, 5),
        (("c", 1, "d", 1, "left-out"), 14, 1),
    ],
)
def test_every_value_has_its_line_and_column(trail, line, column):
    details = Document(TRICKY, "file").error(trail, "").details
    assert (details["line"], details["column"]) == (line, column)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ntext = oops", "line 2, column 8: This is not valid TOML"),
        ("text = '''never closed", "not valid TOML"),
        ("text = " + "9" * 5000, "not valid TOML"),
        ("text = 0x" + "f" * 5000, "takes text"),
        ("text = " + "[" * 5000, "nest 16 deep"),
        ("a." * 5000 + "a = 1", "nest 16 deep"),
        (" " * (MAX_CHARACTERS + 1), "too long"),
        ("done = 1", "true or false"),
        ("done = true\nDONE = false", "spelt in two ways"),
        ("  txet = ''", "line 1, column 3: “txet” is not known here. Did you mean “text”?"),
        ('"\\u001b[2J" = 1', "“ [2J” is not known"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(BadInput) as refusal:
        Document(text, "file").read(Note)
    assert message in str(refusal.value)


def test_capital_switches_are_read_but_text_is_left_alone():
    assert Document("Text = 'a = True'\nDONE = True", "file").read(Note) == Note("a = True", True)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text())
def test_any_text_survives_writing(text):
    written = to_toml(Note(text))
    assert tomllib.loads(written).get("text", "") == text
    assert Document(written, "file").read(Note).text == text
