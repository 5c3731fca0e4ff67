"""How abilities are found, written in maps and runs, and described."""

import msgspec
import pytest
from msgspec.structs import replace

from crawler import abilities
from crawler.abilities import abilities_of
from crawler.abilities.venom import Venom
from crawler.content import loader
from crawler.dungeons.map_writer import dump_map
from crawler.model.ability import Quality
from crawler.model.errors import BadInput
from crawler.model.world import World
from crawler.runs.vetting import vet_start
from crawler.text import rulebook
from crawler.text.descriptions import ability_label, describe_monster
from tests.rules.combat.arena import Arena, monster
from tests.scenes import small_map

ADDER = (
    "[lore.monsters.adder]\nname='adder'\nplural='adders'\nglyph='a'\nvitality=6\nattack=1\ndefence=1\nxp=1\n"
)
OWN_VENOM = {"id": "venom", "dice": "2d6", "danger": 8}


def adder(written):
    return small_map("<.>", ADDER + written).content.monsters["adder"]


def test_a_map_gives_an_ability_its_own_numbers():
    read = adder('abilities = ["Fierce", { id = "má jed", dice = "2k6", Danger = 8 }]')
    assert read.abilities == ("fierce", OWN_VENOM)
    assert abilities_of(read)[1] == Venom("2d6", 8)


def test_a_map_is_written_with_them():
    text = dump_map(small_map("<.>", ADDER + 'abilities = ["fierce", { id = "venom", danger = 8 }]'))
    assert msgspec.toml.decode(text)["lore"]["monsters"]["adder"]["abilities"] == [
        "fierce",
        {"id": "venom", "danger": 8},
    ]


def test_the_usual_numbers_grow_with_vitality():
    assert abilities_of(adder('abilities = "venom"')) == (Venom("1d6", 7),)


def test_traits_are_abilities_that_take_effect_in_a_fixed_order():
    read = adder('traits = ["pilfer", "douse", "drain", "paralyse", "venom", "venom"]')
    assert [it.id() for it in abilities_of(read)] == ["venom", "paralyse", "drain", "douse", "pilfer"]


def test_numbers_under_abilities_win_over_a_trait():
    read = adder('traits = ["venom"]\nabilities = [{ id = "venom", danger = 2 }]')
    assert abilities_of(read) == (Venom("1d6", 2),)


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ('"venmo"', "column 14: “venmo” is not known here. Did you mean “venom”?"),
        ('{ id = "venom", dnager = 8 }', "column 30: “dnager” is not known here. Did you mean “danger”?"),
        ('{ id = "venom", danger = 0 }', "“danger” takes a whole number from 1 to 30."),
        ('{ id = "venom", dice = "lots" }', "“lots” is not a number or dice"),
        ('{ id = "fierce", danger = 3 }', "“fierce” takes no numbers."),
        ("{ danger = 3 }", "“id” is missing."),
        ('"venom", { id = "venom" }', "The monster has “venom” already."),
        ("true", "“abilities” takes text in quotes."),
    ],
)
def test_a_slip_in_a_map_is_named(entries, complaint):
    with pytest.raises(BadInput) as error:
        adder(f"abilities = [{entries}]")
    assert complaint in str(error.value)


def test_a_slip_in_the_games_own_monsters_is_named(monkeypatch):
    slip = {"monsters": {"adder": msgspec.to_builtins(monster({"id": "venom", "dnager": 8}))}}
    monkeypatch.setattr(loader, "read", lambda table: slip.get(table, {}))
    with pytest.raises(ValueError, match=r"monsters.toml, \[adder\]: venom: .*dnager"):
        loader.content.__wrapped__()


@pytest.mark.parametrize(
    "entry",
    [
        "__init__",
        "..model",
        {},
        {"id": ["venom"]},
        {"id": "venom", "dice": "x"},
        {"id": "drain", "fatigue": -1},
    ],
)
def test_a_run_with_a_senseless_ability_is_damaged(entry):
    setup = Arena().setup
    content = replace(setup.content, monsters=setup.content.monsters | {"adder": monster(entry)})
    vet_start(World.at_start(setup))
    with pytest.raises(ValueError):
        vet_start(World.at_start(replace(setup, content=content)))


def test_a_monster_is_described_with_its_real_numbers():
    text = describe_monster(Arena(foe=monster("hands", "fierce", OWN_VENOM)).known, "brute")
    assert text.endswith(
        "ft, fierce, venomous. Its hit needs a Constitution save against 8, or does 2d6 more damage"
    )


@pytest.mark.parametrize("ability", abilities.every(), ids=abilities.ids())
def test_every_ability_is_in_the_rulebook_with_its_numbers(ability):
    start = f"{ability_label(ability)} ({', '.join([ability.id(), *ability.__struct_fields__])}): "
    assert any(it.text.lower().startswith(start) for it in rulebook.entry("monster.trait").statements)
    assert all(f"{{{name}}}" in ability.text for name in ability.__struct_fields__)


def test_every_quality_comes_from_some_ability():
    assert {quality for ability in abilities.every() for quality in ability.qualities} == set(Quality)
