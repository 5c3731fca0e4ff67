"""A file that is not what was asked for gets one message, which says what it is and what would do."""

import gzip
import io
import zipfile

import pytest

from crawler.content.loader import content
from crawler.content.places import EXAMPLES
from crawler.content.reading import file_types
from crawler.dungeons.loading import load_map
from crawler.lessons.lesson_file import LessonReader
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties.party_file import load_party
from crawler.rules.preparing import prepare

MAP = "name = 'Cellar'\ngrid = '<..>'\n"
PARTY = "[[hero]]\nname = 'Ota'\nclass = 'thief'\nrace = 'elf'\n"
LESSON = f'title = "One"\nmap = """\n{MAP}"""\n[[step]]\nsay = "Look."\n'
READERS = {
    "map": lambda path: load_map(str(path), "1"),
    "party": lambda path: load_party(str(path), content(), Options()),
    "lesson": lambda path: LessonReader(str(path), ()).lesson(),
}


def zipped(name):
    with zipfile.ZipFile(stored := io.BytesIO(), "w") as archive:
        archive.writestr(name, MAP)
    return stored.getvalue()


def complaint(reader, stored, tmp_path):
    (path := tmp_path / "given.toml").write_bytes(stored if isinstance(stored, bytes) else stored.encode())
    with pytest.raises(BadInput) as refusal:
        READERS[reader](path)
    return str(refusal.value)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("stored", "seems"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a picture"),
        ('<?xml version="1.0"?>\n<svg width="9"/>', "a picture"),
        (b"%PDF-1.7\n%\xe2\xe3", "a PDF document"),
        (zipped("map.toml"), "an archive"),
        (gzip.compress(MAP.encode(), mtime=0), "an archive"),
        (zipped("[Content_Types].xml"), "an office document"),
        (r"{\rtf1\ansi name}", "an office document"),
        ('<?xml version="1.0"?>\n<map width="3"/>', "XML"),
        ("\ufeff<dungeon>\n</dungeon>", "XML"),
        ("\n<!DOCTYPE html>\n<html>", "a web page"),
        (b"\x7fELF\x02\x01\x01\0", "binary data"),
        ((EXAMPLES / "last-stand.jsonl").read_bytes(), "a saved run"),
        ("", "is empty"),
        ("\ufeff \r\n\r\n", "is empty"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_another_type_of_file(reader, stored, seems, tmp_path):
    assert f"{seems}. A {reader} is " in complaint(reader, stored, tmp_path)


@pytest.mark.parametrize(
    ("reader", "text", "seems"),
    [
        ("party", '{"hero": []}', "JSON"),
        ("party", '[\n  {"name": "Ota"}]', "JSON"),
        ("lesson", '{"title": "One"}', "JSON"),
        ("party", "name;class;race\r\nOta;thief;elf\r\n", "a table of cells"),
        ("party", MAP, "a map file"),
        ("party", LESSON, "a lesson file"),
        ("map", PARTY, "a party file"),
        ("map", LESSON, "a lesson file"),
        ("lesson", MAP, "a map file"),
    ],
)
def test_text_of_another_kind(reader, text, seems, tmp_path):
    assert f"looks like {seems}. A {reader} is " in complaint(reader, text, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_wide_encodings(encoding, tmp_path):
    assert "UTF-16 or UTF-32. Save it as UTF-8" in complaint("party", PARTY.encode(encoding), tmp_path)


def test_a_run_is_let_through_where_one_is_wanted():
    file_types.check_type("run", (EXAMPLES / "last-stand.jsonl").read_bytes(), file_types.RUN)
    with pytest.raises(BadInput, match="looks like TOML"):
        file_types.check_type("run", MAP.encode(), file_types.RUN)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("name = “Cellar”\ngrid = '<>'", "line 1, column 8: “"),
        ("grid = '<>'\nname = „Sklep“", "line 2, column 8: „"),
        ("name = \"Cellar”\ngrid = '<>'", "line 1, column 15: ”"),
        ('name = \'Cellar’\ngrid = "<>"\n', "line 1, column 15: ’"),
        ("name = 'Cellar’\ngrid = '<>'\n", "line 1, column 15: ’"),
        ("name = 'A'\ngrid = '''\n<>\n’’’\ngoal = \"x\"", "line 4, column 1: ’"),
        ("name = 'A'\nwandering = [\n  ‘orc’,\n]", "line 3, column 3: ‘"),
    ],
)
def test_curly_quotes_are_named(text, place, tmp_path):
    assert f"{place} is a curly quote" in complaint("map", text, tmp_path)


def test_curly_quotes_within_text_are_not_blamed(tmp_path):
    assert "not valid TOML" in complaint("map", "name = 'The “Cellar”' oops", tmp_path)


def test_a_purse_too_full_for_veterans(tmp_path):
    (path := tmp_path / "rich.toml").write_text(f"gold = 1000000000\n{PARTY}")
    assert prepare("a", party=str(path)).company.gold == 10**9
    with pytest.raises(BadInput, match="too much gold: at level 2 it may bring 999999400 at most"):
        prepare("a", party=str(path), level=2)


def test_what_is_pasted_with_its_wrapping(tmp_path):
    assert "Remove its ``` lines" in complaint("party", f"```toml\n{PARTY}```", tmp_path)
    assert "not valid JSON" in complaint("map", '// exported\n{"rects": []}', tmp_path)


def test_a_word_is_not_taken_for_an_archives_signature():
    file_types.check_type("map", b"#" * 256 + b"mustard", file_types.MAP)
