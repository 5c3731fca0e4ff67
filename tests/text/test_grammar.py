import gettext
from io import BytesIO, StringIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from crawler.model.errors import BadInput, Refused
from crawler.text import declension, labels, language, nouns
from crawler.text.phrases import band_name, dice_text, explain, hero_title, item_name, name_of, say
from tests.scenes import Scene

CZECH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;\n"

msgid "singular"
msgid_plural "plural"
msgstr[0] "singular"
msgstr[1] "plural"
msgstr[2] "genitive"

msgid "{first} and {last}"
msgstr "{first} a {last}"

msgctxt "the letter in 2d6"
msgid "d"
msgstr "k"

msgctxt "grammar"
msgid "patterns"
msgstr ""
"pán: -,a,ovi,a,e,ovi,em / i,ů,ům,y,i,ech,y\n"
"žena: a,y,e,u,o,e,ou / y,-,ám,y,y,ách,ami\n"
"hrad: -,u,u,-,e,u,em / y,ů,ům,y,y,ech,y\n"
"růže: e,e,i,i,e,i,í / e,-,ím,e,e,ích,emi\n"
"jarní: í,í,í,í,í,í,í / í,ích,ím,í,í,ích,ími\n"

msgctxt "grammar"
msgid "names"
msgstr ""
"m m: m,ma,movi,ma,me,movi,mem\n"
"m um:\n"
"f a: a,y,ě,u,o,ě,ou\n"
"f ka: ka,ky,ce,ku,ko,ce,kou\n"

msgctxt "noun"
msgid "goblin"
msgstr "m: skřet[pán]"

msgctxt "noun"
msgid "giant rat"
msgstr "f: obř[jarní] krys[žena]"

msgctxt "noun"
msgid "spike"
msgstr "i: hřeb[hrad]"

msgctxt "noun"
msgid "set of thieves' tools"
msgstr "ip: paklíč[-,e,i,-,i,i,em / e,ů,ům,e,e,ích,i]"

msgctxt "noun"
msgid "orc"
msgstr "m: ork[nesmysl]"

msgctxt "female noun"
msgid "thief"
msgstr "f: zloděj[ka,ky,ce,ku,ko,ce,kou]"

msgctxt "female noun"
msgid "halfling"
msgstr "f: půlčic[růže]"
"""


@pytest.fixture
def known():
    known = Scene("####\n#<.#\n####").known
    for who, name, sex in (("h1", "Gorm", "male"), ("h2", "Vesna", "female"), ("h3", "Jitka", "female")):
        known.people[who].name, known.people[who].sex = name, sex
    return known


@pytest.fixture
def czech(monkeypatch):
    compiled = BytesIO()
    write_mo(compiled, read_po(StringIO(CZECH)), use_fuzzy=True)
    monkeypatch.setattr(language, "_catalogue", gettext.GNUTranslations(BytesIO(compiled.getvalue())))
    monkeypatch.setattr(language, "_code", "cs")


def goblins(count):
    return [f"goblin#{number + 1}" for number in range(count)]


@pytest.mark.parametrize(
    ("template", "details", "said"),
    [
        ("{who:The} {who:hits/hit} {target:a}", {"who": "ogre#", "target": "h1"}, "The ogre hits Gorm"),
        ("{who:A}, {who:the}, {target:a}", {"who": "orc#2", "target": "ogre#"}, "Orc 2, orc 2, the ogre"),
        ("{who:A} {who:misses/miss}", {"who": [*goblins(2), "h2"]}, "Goblins 1 and 2 and Vesna miss"),
        ("{item:a}, {item:the}, {item:plural}", {"item": "torch"}, "a torch, the torch, torches"),
        ("{item:count}", {"item": "torch", "count": 5}, "5 torches"),
        ("{who:his|her|its}", {"who": "h2"}, "her"),
        ("{n} {n:day/days}, {m} {m:day/days}", {"n": 1, "m": 0}, "1 day, 0 days"),
        ("{word:the}", {"word": "{x} [b]\x1b"}, "{x} [b] "),
    ],
)
def test_english(known, template, details, said):
    assert say(known, template, **details) == said


def test_labels(known):
    assert band_name(known, ["goblin"] * 3 + ["orc"]) == "3 goblins and an orc"
    assert (item_name(known, "torch"), item_name(known, "torch", 2)) == ("torch", "2 torches")
    assert hero_title(known, known.people["h1"]) == "dwarf warrior 1"
    assert [name_of(known, who) for who in ("goblin#2", "ogre#", "dog")] == ["goblin 2", "ogre", "the dog"]


def test_problems_are_explained_with_or_without_names(known):
    refusal = Refused("{who} lacks {item:a}.", who="h1", item="torch")
    assert explain(refusal, known) == "Gorm lacks a torch."
    assert explain(BadInput("Line 3: {problem}", problem=refusal)) == "Line 3: h1 lacks torch."


def test_seven_cases(known, czech):
    template = " / ".join(f"{{monster:{case}}}" for case in declension.CASES)
    assert say(known, template, monster="giant-rat").split(" / ") == [
        "obří krysa", "obří krysy", "obří kryse", "obří krysu", "obří kryso", "obří kryse", "obří krysou",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("who", "said"),
    [
        (goblins(1), "Skřet 1 minul; před skřetem 1"),
        (goblins(3), "Skřeti 1, 2 a 3 minuli; před skřety 1, 2 a 3"),
        (goblins(5), "5 skřetů minulo; před 5 skřety"),
        (["giant-rat#1", "giant-rat#2"], "Obří krysy 1 a 2 minuly; před obřími krysami 1 a 2"),
        ("h3", "Jitka minula; před Jitkou"),
        (["h2", "h3"], "Vesna a Jitka minuly; před Vesnou a Jitkou"),
        (["h2", "h1"], "Vesna a Gorm minuli; před Vesnou a Gormem"),
    ],
)
def test_verbs_agree_in_number_and_gender(known, czech, who, said):
    assert say(known, "{who:A} {who:minul|minula|minulo/minuli|minuly}; před {who:ins,a}", who=who) == said


def test_counts_and_things(known, czech):
    template = "{item:count} {item:zmizel|zmizela|zmizelo/zmizeli|zmizely} za {count:den/dny/dní}"
    assert [say(known, template, item="spike", count=count) for count in (1, 2, 5)] == [
        "hřeb zmizel za den", "2 hřeby zmizely za dny", "5 hřebů zmizelo za dní",
    ]  # fmt: skip
    assert say(known, "{item:Nom} {item:je/jsou} tu", item="thieves-tools") == "Paklíče jsou tu"
    assert hero_title(known, known.people["h3"]) == "půlčice zlodějka 1"
    assert band_name(known, ["goblin", "kobold"]) == "skřet a kobold"
    assert dice_text("2d6") == "2k6"


@pytest.mark.parametrize(
    ("name", "sex", "dative"),
    [
        ("Jitka", "female", "Jitce"),
        ("Vesna", "female", "Vesně"),
        ("Radim", "male", "Radimovi"),
        ("Miriam", "female", "Miriam"),
        ("Dum", "male", "Dum"),
        ("Old Tom", "male", "Old Tom"),
    ],
)
def test_names_are_declined_only_where_a_rule_is_safe(czech, name, sex, dative):
    assert f"{nouns.named(name, sex):dat}" == dative


def test_a_malformed_entry_names_its_fault(czech):
    with pytest.raises(ValueError, match="nesmysl"):
        declension.noun_forms("orc")


def test_what_a_catalogue_needs_is_listed(known):
    assert {("noun", "goblin"), ("noun", "dog"), ("female noun", "thief")} <= set(
        nouns.messages(known.content)
    )
    assert {("trick", "attack"), ("action", "attack")} <= set(labels.messages())
