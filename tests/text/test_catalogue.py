"""The Czech catalogue is whole, well formed, and compiled."""

import ast
import gettext
import re
from itertools import product
from string import Formatter

import pytest
from babel.messages import Message

from crawler.text.declension import CASES
from tools import catalogue
from tools.catalogue import forms
from tools.messages import AREAS, PACKAGE, Found, find, in_python

HINTS = {*CASES, "the", "a", "plural", "count"}


@pytest.fixture(scope="module")
def messages():
    return find()


@pytest.fixture(scope="module")
def czech():
    return catalogue.translations()


@pytest.mark.parametrize("area", AREAS)
def test_every_message_has_czech(area, messages, czech):
    ours = [found for found in messages if found.area == area]
    assert ours
    if lacking := catalogue.untranslated(ours, czech):
        advice = "Run `make catalogue`, translate these, and run it again:"
        pytest.fail("\n".join([advice, *map(catalogue.describe, lacking)]), pytrace=False)


def test_the_compiled_catalogue_is_fresh(czech):
    fresh = (catalogue.FOLDER / catalogue.COMPILED).read_bytes() == catalogue.compiled(czech)
    assert fresh, "crawler.mo is older than the .po files. Run `make catalogue`."


def fields(*templates):
    """With those inside a hint. Such a hint is given once for each word that the inner fields may be."""
    found = set()
    for _text, name, hint, _conversion in (part for it in templates for part in Formatter().parse(it)):
        if name is not None:
            found |= fields(hint) | {(name, filled) for filled in fillings(hint)}
    return found


def fillings(hint):
    parts = Formatter().parse(hint)
    words = ([text + word for word in re.split("[/|]", inner or "")] for text, _name, inner, _as in parts)
    return map("".join, product(*words))


def is_grammar(hint):
    return (
        bool(re.fullmatch(r"[^/]*(/[^/]*){1,2}|[^/]*\|[^/]*", hint)) or set(hint.lower().split(",")) <= HINTS
    )


def faults(english, translated, takes_hints=True):
    """What would go wrong in filling a translation with the details of its English."""
    try:
        given, used = fields(*english), fields(*translated)
    except ValueError as error:
        return [str(error)]
    names = {name for name, _hint in given}
    shown = {name for name, hint in given if "/" not in hint}
    wrong = [f"{{{name}}} is lost" for name in shown - {name for name, _hint in used}]
    for name, hint in used - given:
        if name not in names:
            wrong.append(f"{{{name}}} is unknown")
        elif hint and not (takes_hints and is_grammar(hint)):
            wrong.append(f"{{{name}:{hint}}} is no hint here")
    return wrong


def filled_by_format():
    """The templates in `_("…").format(…)`, whose details are plain text and numbers."""
    templates = set()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Attribute(attr="format", value=ast.Call(args=arguments)):
                    templates |= {it.value for it in arguments if isinstance(it, ast.Constant)}
    return templates


def test_every_translation_takes_the_details_of_its_english(czech):
    plain = filled_by_format()
    wrong = {
        english: found
        for (_context, english), message in czech.items()
        if (found := faults(forms(message.id), forms(message.string), english not in plain))
    }
    assert not wrong


@pytest.mark.parametrize(
    "translated",
    [
        "{who} mine {targte}.",
        "{who} mine.",
        "{who} mine {target:akk}.",
        "{who mine {target}.",
        "{who} mine {target:{who:acc/lok}}.",
        "{who} mine {target:{whom:acc/loc}}.",
    ],
)
def test_a_slip_in_a_placeholder_is_noticed(translated):
    assert faults(["{who:The} misses {target}."], [translated])


def test_hints_may_differ_only_where_they_are_understood():
    english, translated = ["{who:The} missed {target}."], ["{who:Nom} {who:minul|minula} {target:acc,a}."]
    assert not faults(english, translated)
    assert faults(english, translated, takes_hints=False)


def test_messages_are_found_in_code_and_in_data(messages):
    areas = {found.key: found.area for found in messages}
    assert len(areas) == len(messages)
    assert areas[None, "The party has no dog."] == "problems"
    assert areas[None, "{first} and {last}"] == "narration"
    for key in ("noun", "goblin"), ("content", "Treasury"), ("noun", "heron crown"), ("noun", "lost relic"):
        assert areas[key] == "content"
    assert ("content", "Zdislava") not in areas


def test_every_kind_of_mark_is_found_even_inside_an_f_string():
    code = (
        """f"{_('a')} {_(b)}", N_("c"), ngettext("d", "ds", n), pgettext("strip", "e"), Refused("f", g="h")"""
    )
    assert [(it.area, it.context, it.english, it.plural) for it in in_python(code, "ui/screen.py")] == [
        ("screens", None, "a", None),
        ("screens", None, "c", None),
        ("screens", None, "d", "ds"),
        ("screens", "strip", "e", None),
        ("problems", None, "f", None),
    ]


def test_an_update_keeps_what_moved_and_drops_what_is_gone(tmp_path):
    moved, gone = Found("screens", "a.py", None, "Rest"), Found("screens", "a.py", None, "Gone")
    old = {moved.key: Message("Rest", "Odpočinek"), gone.key: Message("Gone", "Pryč")}
    catalogue.update("screens", [moved, gone], old, tmp_path)

    now = [moved._replace(area="narration"), Found("screens", "a.py", None, "a turn", "turns")]
    czech = catalogue.translations(tmp_path)
    for area in ("screens", "narration"):
        catalogue.update(area, now, czech, tmp_path)

    czech = catalogue.translations(tmp_path)
    assert {key: message.string for key, message in czech.items()} == {moved.key: "Odpočinek"}
    assert catalogue.untranslated(now, czech) == now[1:]
    assert "Rest" not in (tmp_path / "screens.po").read_text(encoding="utf-8")


def test_the_compiled_catalogue_counts_in_czech(tmp_path):
    path = tmp_path / "crawler.mo"
    turns = Message(("turn", "turns"), ("směna", "směny", "směn"))
    path.write_bytes(catalogue.compiled({(None, "turn"): turns}))
    with path.open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    words = [compiled.ngettext("turn", "turns", count) for count in (0, 1, 2, 4, 5, 22)]
    assert words == ["směn", "směna", "směny", "směny", "směn", "směn"]


def test_words_that_a_stored_run_may_hold_are_kept():
    czech = {
        ("content", "Old room"): Message("Old room", "Stará síň", context="content"),
        (None, "Old menu"): Message("Old menu", "Stará nabídka"),
    }
    assert [found.key for found in catalogue.with_retired([], czech)] == [("content", "Old room")]
