import re
from pathlib import Path

import pytest

from crawler.model.options import Options
from crawler.rules.core import constants
from crawler.text import rulebook
from crawler.text.rolls import referee_notes
from crawler.text.rulebook.printing import as_markdown
from tests.scenes import Scene
from tests.text.played import commands, played

ROOT = Path(__file__).parents[2]
IDS = set(rulebook.ids())


def text_of(id):
    return " ".join(statement.text for statement in rulebook.entry(id).statements)


def test_every_id_in_the_source_has_an_entry():
    files = [
        path for folder in ("rules", "text/narration") for path in (ROOT / "crawler" / folder).rglob("*.py")
    ]
    source = "".join(path.read_text(encoding="utf-8") for path in [*files, ROOT / "crawler/text/remarks.py"])
    found = set(re.findall(r'"([a-z-]+\.[a-z-]+)"', source))
    found |= set(re.findall(r'(?:\.roll\(|\.check\(|\.pick\(|\bRULE(?:, \w+)* = )\s*"([^"]+)"', source))
    assert {"door.listen", "battle-cry", "save"} <= found <= IDS


def test_every_id_in_played_games_has_an_entry():
    found = set()
    for known, events in commands():
        found |= {note.rule for note in referee_notes(known, events)}
        found |= {rule for it in events for rule, _ in (*getattr(it, "mods", ()), *getattr(it, "chance", ()))}
    assert len(found) > 30 and all(map(rulebook.entry, found))


def test_every_id_of_the_specification_has_an_entry():
    page = ROOT / ".." / "shared" / "rules.md"
    if not page.exists():
        pytest.skip("the specification is not beside this checkout")
    headings = re.findall(r"\*\*`.+?`\*\*|^### `.+", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert {"turn.sequence", "dog.age"} <= set(re.findall("`(.+?)`", " ".join(headings))) <= IDS


def test_figures_come_from_the_engine(monkeypatch):
    monkeypatch.setattr(constants, "SWING_SHUT", 5)
    monkeypatch.setattr(constants, "EARSHOT", 11)
    assert "5 in 6" in text_of("door.shut") and "110 ft" in text_of("door.listen")


def test_no_figure_is_typed_into_the_rulebook():
    for _context, text in rulebook.messages():
        bare = re.sub(r"1/\{.*?\}|\{.*?\}|\b\d?d\d+\b|in 6|Every 6", "", text)  # dice are not figures
        assert not re.search(r"\d", bare), text


def test_every_option_is_shown_with_its_value_in_this_run():
    shown = " ".join(line for page in rulebook.entries() for line in page.options)
    assert all(f"Option {name}:" in shown for name in Options.__struct_fields__)
    known = Scene("####\n#<.#\n####", rest_after=5).known
    assert "rest_after: 5, usually 6" in rulebook.entry("rest.due", known).options[0]


def test_this_partys_chances():
    known = Scene("####\n#<.#\n####").known
    by_hero, together = rulebook.entry("search.secret-door", known).chances
    assert f"{known.people['h2'].name} 2" in by_hero and "61%" in together
    for known, _commands in played():  # in fights, in town, and dead
        assert all(page.statements for page in rulebook.entries(known))


def test_search():
    assert rulebook.search("SECRET  door")[0].id == "search.secret-door"
    assert rulebook.search("save")[0].id == "save"
    assert "light.burn" in [page.id for page in rulebook.search("lántern")]
    assert rulebook.search("xyzzy") == [] and rulebook.entry("xyzzy") is None


def test_the_docs_are_current():
    written = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert written == as_markdown(rulebook.entries()) + "\n", (
        "crawler rules --lang en --markdown > docs/rules.md"
    )


def test_no_figure_of_one_is_given_a_plural():
    assert not re.findall(r"\b1 (?:times|turns|rounds|charges|points)\b", as_markdown(rulebook.entries()))
