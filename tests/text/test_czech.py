"""The shipped Czech declines its nouns and names as a Czech would."""

import pytest
from msgspec.structs import replace

from crawler.content import loader
from crawler.model.errors import BadInput
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.text import nouns
from crawler.text.declension import CASES, name_forms, noun_forms
from crawler.text.labels import label
from crawler.text.language import _, prose, set_language
from crawler.text.phrases import explain
from tools.catalogue import translations

MONSTER_COLUMNS, ITEM_COLUMNS = 16, 32


@pytest.fixture(autouse=True)
def in_czech():
    set_language("cs")


def test_every_noun_declines_and_agrees_with_its_label():
    entries = [key for key in translations() if key[0] in ("noun", nouns.FEMALE)]
    assert entries
    for context, english in entries:
        forms = noun_forms(english, context)
        assert all(word and not set(word) & set("[]/,") for word in forms.singular + forms.plural), english
        if context == "noun" and english != "dog":  # which no label names
            assert prose(english) == forms.singular[0]


@pytest.mark.parametrize(
    ("table", "id", "count", "hint", "expected"),
    [
        ("items", "torch", 1, "acc,count", "pochodeň"),
        ("items", "torch", 3, "acc,count", "3 pochodně"),
        ("items", "torch", 5, "acc,count", "5 pochodní"),
        ("items", "dagger", 1, "loc", "dýce"),
        ("monsters", "goblin", 2, "count", "2 skřeti"),
        ("monsters", "goblin", 2, "acc,count", "2 skřety"),
        ("monsters", "goblin", 6, "ins,count", "6 skřety"),
        ("monsters", "wolf", 3, "count", "3 vlci"),
        ("monsters", "giant-rat", 1, "Acc", "Obří krysu"),
        ("monsters", "giant-rat", 1, "utekl|utekla|uteklo/utekli|utekly", "utekla"),
        ("monsters", "skeleton", 5, "utekl|utekla|uteklo/utekli|utekly", "uteklo"),
    ],
)
def test_cases_counts_and_genders(table, id, count, hint, expected):
    assert format(nouns.kind(loader.content(), table, id, count), hint) == expected


def test_a_woman_has_her_own_calling():
    assert format(nouns.kind(loader.content(), "callings", "ranger", sex="female"), "dat") == "hraničářce"


@pytest.mark.parametrize(
    ("gender", "cases"),
    [
        ("m", "Gorm Gorma Gormovi Gorma Gorme Gormovi Gormem"),
        ("m", "Brok Broka Brokovi Broka Broku Brokovi Brokem"),
        ("m", "Rek Reka Rekovi Reka Reku Rekovi Rekem"),
        ("m", "Zdeněk Zdeňka Zdeňkovi Zdeňka Zdeňku Zdeňkovi Zdeňkem"),
        ("m", "Dunaj Dunaje Dunajovi Dunaje Dunaji Dunajovi Dunajem"),
        ("m", "Pavel Pavla Pavlovi Pavla Pavle Pavlovi Pavlem"),
        ("m", "Honza Honzy Honzovi Honzu Honzo Honzovi Honzou"),
        ("f", "Vesna Vesny Vesně Vesnu Vesno Vesně Vesnou"),
        ("f", "Jitka Jitky Jitce Jitku Jitko Jitce Jitkou"),
        ("f", "Zora Zory Zoře Zoru Zoro Zoře Zorou"),
        ("f", "Kazi Kazi Kazi Kazi Kazi Kazi Kazi"),
    ],
)
def test_personal_names(gender, cases):
    assert name_forms(cases.split()[0], gender).singular == tuple(cases.split())


def test_every_rolled_name_keeps_its_spelling_in_the_nominative():
    for kind, names in loader.read("names").items():
        for name in names:
            assert name_forms(name, "f" if kind == "female" else "m").singular[CASES.index("nom")] == name


@pytest.mark.parametrize(("table", "columns"), [("monsters", MONSTER_COLUMNS), ("items", ITEM_COLUMNS)])
def test_names_fit_their_columns(table, columns):
    names = [prose(kind.name) for kind in getattr(loader.content(), table).values()]
    assert [name for name in names if len(name) > columns] == []


def test_a_problem_within_a_problem_is_czech_too():
    inner = BadInput("“{key}” takes {count} numbers in square brackets.", key="at", count=2)
    outer = BadInput(
        "{source}, line {line}, column {column}: {problem}", source="a", line=3, column=1, problem=inner
    )
    assert explain(outer) == "a, řádek 3, sloupec 1: Do „at“ patří 2 čísla v hranatých závorkách."


@pytest.fixture
def known():
    return game.begin(prepare("česky"))[0].known


def told(known, english, **details):
    return nouns.say(known, _(english), **details)


@pytest.mark.parametrize(
    ("who", "damage", "expected"),
    [
        (["goblin#1"], 14, "Skřet 1 ztrácí 14 životů."),
        (["goblin#1"], 2, "Skřet 1 ztrácí 2 životy."),
        (["goblin#1", "goblin#2"], 14, "Skřeti 1 a 2 ztrácejí po 14 životech."),
        ([f"goblin#{number}" for number in range(5)], 1, "5 skřetů ztrácí po 1 životě."),
    ],
)
def test_a_wound_that_each_takes_is_told_as_each_ones(known, who, damage, expected):
    assert told(known, "{who:A} {who:takes/take} {damage}.", who=who, damage=damage) == expected


def test_a_woman_is_an_elfka_hranicarka_and_a_levacka(known):
    hero = replace(known.heroes[0], race="elf", calling="ranger", sex="female")
    assert (nouns.race_of(known.content, hero), nouns.calling_of(known.content, hero)) == (
        "elfka",
        "hraničářka",
    )
    assert [label("hand", "left", sex) for sex in ("female", "male")] == ["levačka", "levák"]
    assert label("alignment", hero.alignment, "female") == label("alignment", hero.alignment)


def test_ids_to_choose_from_are_shown_by_their_names(known):
    shown = nouns.say(known, "{tricks}; {spells}", tricks=("quiet", "track"), spells=("sleep", "light"))
    assert shown == "ticho, stopuj; spánek, světlo"
