import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from crawler.cli.main import main
from crawler.content import loader
from crawler.content.reading import equipment, other_names
from crawler.model.errors import BadInput
from crawler.model.options import Options
from crawler.parties.companies import COMPANIES
from crawler.parties.creation import rescore
from crawler.parties.party_file import open_party, read_party
from crawler.parties.typed_scores import typed_scores
from crawler.rules.preparing import prepare
from crawler.ui.menus.prompt import as_number

CONTENT = loader.content()
SHEETS = Path(__file__).parent / "sheets"


def read(lines, calling="fighter"):
    return read_party(f"[[hero]]\nname = 'Ulf'\nclass = '{calling}'\n{lines}", "p", CONTENT, Options())


def hero(lines, calling="fighter"):
    return read(lines, calling).company.heroes[0]


def checked(name):
    return json.loads(CliRunner().invoke(main, ["party", "check", str(SHEETS / name), "--json"]).stdout)


def test_four_ordinary_sheets():
    found = checked("basic.toml")
    morgan, agathe, quill, durgan = found["heroes"]
    assert [it["class"] for it in found["heroes"]] == ["warrior", "cleric", "wizard", "warrior"]
    assert morgan["gear"] == ["runed-broadsword", "chain", "shield", "short-bow"]
    assert (morgan["hp"], morgan["alignment"], durgan["race"]) == (13, "lawful good", "dwarf")
    assert (agathe["name"], agathe["scores"]["intelligence"]) == ("Sister Agathe", 16)
    assert list(quill["scores"].values()) == [4, 9, 6, 13, 3] and quill["spells"] == ["sleep", "ember-dart"]
    assert found["gold"] == 24 and {"10' pole": 1, "arrows": 20, "dagger": 1}.items() <= found["pack"].items()
    dropped = " ".join(line for it in found["heroes"] for line in it["dropped"])
    assert all(word in dropped for word in ("AC", "Wisdom 9", "thac0", "saves", "languages", "Read Magic"))


def test_czech_sheets():
    heroes = checked("czech.toml")["heroes"]
    assert [(it["class"], it["race"], it["sex"]) for it in heroes] == [
        ("warrior", "human", "male"),
        ("cleric", "dwarf", "female"),
        ("thief", "halfling", "male"),
    ]
    assert (heroes[0]["gear"], heroes[0]["hp"]) == (["broadsword", "leather", "shield"], 19)


def test_the_sheet_in_the_guide():
    guide = (Path(__file__).parents[2] / "docs" / "parties.md").read_text("utf-8")
    company = read_party(
        re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)[1], "p", CONTENT, Options()
    ).company
    assert [(it.calling, it.gear["armour"]) for it in company.heroes] == [
        ("warrior", "chain"),
        ("cleric", "leather"),
    ]


@pytest.mark.parametrize("name", COMPANIES)
def test_our_own_files_need_no_converting(name):
    assert open_party(name, CONTENT, Options()).remarks() == []


@pytest.mark.parametrize(
    ("written", "item", "count"),
    [
        ("Torches ×6", "torch", 6),
        ("6x torches", "torch", 6),
        ("12 Iron Spikes", "spike", 12),
        ("Oil (3 flasks)", "oil", 3),
        ("1 week of iron rations", "food", 7),
        ("Standard rations, 7 days", "food", 7),
        ("Thieves’ tools", "thieves-tools", 1),
        ("2 potions of healing", "healing-potion", 2),
        ("Sword, short", "short-sword", 1),
        ("Sword (two-handed)", "two-handed-sword", 1),
        ("+1 mace", "runed-mace", 1),
        ("Long sword (1d8)", "broadsword", 1),
        ("Leather armor (AC 7)", "leather", 1),
        ("3 daggers", "dagger", 3),
        ("Shield +1", "runed-shield", 1),
        ("Shortbow", "short-bow", 1),
        ("2-handed sword", "two-handed-sword", 1),
        ("10 ft pole", None, 1),
        ("10′ pole", None, 1),
        ("Hammer (small)", None, 1),
        ("pike", "spear", 1),
    ],
)
def test_equipment(written, item, count):
    number, name = equipment.counted(written)
    assert (equipment.find_item(name, CONTENT.items), number * equipment.days_of(name)) == (item, count)


def test_every_other_name_leads_to_something_of_ours():
    names = other_names.written()
    for table in ("callings", "races", "items"):
        assert names[table].keys() <= getattr(CONTENT, table).keys()
    assert {id for spell in names["spell"] for id in spell["ours"]} <= CONTENT.spells.keys()


def test_what_cannot_be_worn_goes_into_a_given_pack():
    party = read("gear = ['plate', 'dagger', '2 torches']\n[pack]\ntorch = 1\nrope = 2", "magic-user")
    assert party.company.heroes[0].gear == {"weapon": "dagger"}
    assert party.company.pack == {"torch": 3, "own-rope": 2, "plate": 1}
    assert "cannot use it" in " ".join(map(str, party.remarks()))


def test_a_list_with_no_arms_leaves_the_kit():
    assert hero("gear = ['rope']").gear == hero("").gear != hero("gear = []").gear


def test_a_slip_is_not_carried_by_name_unless_asked():
    with pytest.raises(BadInput, match=r"line 4, column 20: “chian mail” .* Did you mean “chain mail”"):
        read("weapons = ['mace', 'chian mail']")
    assert "own-pear" in read("carried = 'pear'").company.pack


def test_a_slip_in_a_key_is_not_dropped():
    with pytest.raises(BadInput, match="“levl” is not known"):
        read("levl = 3")
    assert "eyes = grey" in str(read("eyes = 'grey'").remarks()[0])


@pytest.mark.parametrize("xp", [0, 2000, 3999, 900000])
def test_xp_stays_within_the_level(xp):
    table = CONTENT.callings["warrior"].xp
    assert table[1] <= hero(f"level = 2\nxp = {xp}").xp < table[2]


def test_our_own_xp_is_not_scaled_for_a_rope_or_a_full_stop():
    assert hero("race = 'human'\nxp = 5000\ngear = 'rope'", "warrior.").xp == 5000


def test_pasted_and_blank_values():
    text = "[[hero]]\nname = 'Old\xa0Ulf'\nclass = 'fighter'\ngear = ''"
    (ulf,) = read_party(text, "p", CONTENT, Options()).company.heroes
    assert (ulf.name, ulf.gear) == ("Old Ulf", hero("").gear)


def test_a_thing_carried_by_name_lasts_through_a_run(tmp_path):
    out, party = str(tmp_path / "run.jsonl"), str(SHEETS / "basic.toml")
    words = ["script", "--map", "barrow", "--party", party, "--out", out]
    played = CliRunner().invoke(main, words, input="drop 10' pole\nwait\n")
    assert played.exit_code == 0 and len(played.stdout.splitlines()) >= 2
    assert (
        "Morgan Ironwolf: “10' pole” is carried by name" in played.stderr and "not known" not in played.stderr
    )
    assert CliRunner().invoke(main, ["verify", out]).exit_code == 0
    assert prepare("1", party=party).content.items["own-10-pole"].name == "10' pole"


@pytest.mark.parametrize("text", ["16 9 14 7 8", "Str 16, dex 9 CON: 14 int7 cha=8", "+ž í +č ý á"])
def test_typed_scores(text):
    assert list(typed_scores(text, as_number).values()) == [16, 9, 14, 7, 8]


@pytest.mark.parametrize("text", ["1 2 3 4 5 6", "str 22", "wis 9", "luck 3", "9 9 9 9 x"])
def test_typed_scores_that_are_refused(text):
    with pytest.raises(BadInput):
        typed_scores(text, as_number)


def test_typed_scores_give_what_a_file_would():
    typed, written = hero("", "mage"), hero("con = 3\nint = 21", "mage")
    rescore(CONTENT, typed, written.scores)
    assert typed == written


@pytest.mark.parametrize(
    "written",
    [
        "Fighter 3",
        "fighter (3)",
        "Fighter, level 3",
        "Level 3 Fighter",
        "3rd-level fighter",
        "bojovník 3. úrovně",
    ],
)
def test_a_class_may_bring_its_level(written):
    assert (hero("", written).calling, hero("", written).level) == ("warrior", 3)
    assert hero("level = '3rd'", written).level == 3
    with pytest.raises(BadInput, match=r"line 4.*“level”"):
        hero("level = 2", written)


def test_a_level_in_the_class_that_is_too_high_is_pointed_at():
    with pytest.raises(BadInput, match="line 3"):
        hero("", "Fighter 40")


@pytest.mark.parametrize(
    "scores", ["{ S = 13, I = 15, W = 9, D = 14, C = 10, Ch = 12 }", "'S13 I15 W9 D14 C10 Ch12'"]
)
def test_scores_by_their_initials(scores):
    assert hero(f"scores = {scores}\nD = 3") == hero("str = 13\nint = 15\ndex = 14\ncon = 10\ncha = 12")


@pytest.mark.parametrize("scores", ["scores = [9, 11, 7, 17, 10, 13]", "stats = '9 11 7 17 10 13'"])
def test_scores_with_no_names_are_told_how_to_name_them(scores):
    with pytest.raises(BadInput, match=r"line 4.*Name each score.*STR 9"):
        hero(scores)


def test_sheets_in_plain_text_are_told_what_to_write(tmp_path):
    (path := tmp_path / "party.txt").write_text("Brother Aldous\nLevel 2 Cleric\nSTR 12  WIS 16\nHP: 9\n")
    with pytest.raises(BadInput, match=r'looks like plain text.*\[\[hero]].*name = "Morgan"'):
        open_party(str(path), CONTENT, Options())
