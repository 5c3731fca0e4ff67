import json
import re
from pathlib import Path
from statistics import median

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from crawler import abilities
from crawler.cli.main import main
from crawler.content import loader
from crawler.content.reading.stat_lines import read_stat_line
from crawler.dungeons.conversion import converted
from crawler.dungeons.map_file import parse_map
from crawler.dungeons.map_writer import dump_map
from crawler.model.ability import Quality
from crawler.model.content import Content
from crawler.model.errors import BadInput
from crawler.model.world import World
from crawler.rules.combat.estimate import Estimate
from crawler.rules.preparing import prepare

SAMPLE = Path(__file__).parent / "maps" / "stat-lines.toml"
MAP = "name = 'x'\ngrid = '<.>'\n[lore.monsters.mire-wolf]\n"
# Three for each number of hit dice: soft, usual and hard, as B/X has them.
LINES = {
    1: [
        "AC 7, HD 1-1, Att 1 × weapon (1d6)",
        "AC 6, HD 1, Att 1 × weapon (1d6)",
        "AC 4, HD 1+2, Att bite (2d4)",
    ],
    2: [
        "AC 8, HD 2, Att weapon (1d8)",
        "AC 5, HD 2, Att weapon (2d4)",
        "AC 6, HD 2*, Att 3 × claw (1d3 + paralysis)",
    ],
    3: [
        "AC 7, HD 3, Att bite (1d6)",
        "AC 5, HD 3+1, Att weapon (2d4)",
        "AC 6, HD 3*, Att bite (2d6 + poison)",
    ],
    4: [
        "AC 7, HD 4, Att bite (1d8)",
        "AC 5, HD 4+1, Att club (1d10)",
        "AC 5, HD 4, Att 2 × claw (1d4), bite (1d8)",
    ],
    5: [
        "AC 6, HD 5, Att bite (1d10)",
        "AC 5, HD 5, Att 2 × claw (1d4), bite (1d6)",
        "AC 5, HD 5, Att 3 × claw (1d8)",
    ],
    6: [
        "AC 6, HD 6, Att gore (1d6), bite (1d6)",
        "AC 4, HD 6, Att 2 × fist (1d8)",
        "AC 4, HD 6+3, Att 3 × claw (1d8)",
    ],
    7: [
        "AC 6, HD 7, Att bite (2d6)",
        "AC 5, HD 7, Att 2 × claw (1d4), bite (2d8)",
        "AC 2, HD 7, Att 3 × claw (1d8)",
    ],
    8: [
        "AC 6, HD 8, Att bite (2d6)",
        "AC 4, HD 8, Att weapon (2d8)",
        "AC 2, HD 8, Att 2 × claw (1d6), bite (3d8)",
    ],
}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "AC 7 [12], HD 1 (4hp), Att 1 × weapon (1d6), THAC0 19, MV 60' (20'), ML 12",
            (7, 1, 0, 3.5, 60, 12),
        ),
        ("AC 12 [7]; HD 1–1; Atk 1 weapon (1d6−1); Move 9; Save 18; CL/XP B/10", (7, 1, -1, 2.5, 90, None)),
        (
            "AC 14, HD 1/2, Att bite (1d3 + disease), MV 120′ (40′) / 60′ (20′) swimming",
            (5, 0, 0, 2, 120, None),
        ),
        ("Goblin: AAC 9 HD ½ (2hp) ML 6 (8 with chief) MV 12″", (10, 0, 0, None, 120, 6)),
        ("ac: -1, hd: 3+1*, att: 2 x claw (1d4), 1 x bite (1d8), mv: 90’ (30’)", (-1, 3, 1, 9.5, 90, None)),
        (
            "AC 2 [17], HD 9** (40hp), Att [2 × claw (1d6), 1 × bite (2d10)] or breath",
            (2, 9, 0, 18, None, None),
        ),
        ("AC 5, HD 5, #AT 2 claws/1 bite, D 1-8/1-8/1-8, Save F3, ML 9, TT D", (5, 5, 0, 13.5, None, 9)),
        ("AC 6, HD 2, hp 9, #AT 2, D 1-6, SV D12 W13 P14 B15 S16 (2)", (6, 2, 0, 7, None, None)),
        (
            "Armor Class: 13\nHit Dice: 2d8+2\nNo. of Attacks: 1\nDamage: By weapon",
            (6, 2, 2, 3.5, None, None),
        ),
        ("**AC** 7 **HD** 2 **Att** claw x2 (1d4) **MV** 0' **ML** 7", (7, 2, 0, 5, 0, 7)),
        ("AC 9, HD 1 hp, Att 1 × bite (1), ML n/a", (9, 0, 0, 1, None, None)),
        ("TZ 7, KŽ 2, Útok 2 × dráp (1k4), Pohyb 36 m, Morálka 8", (7, 2, 0, 5, 120, 8)),
    ],
)
def test_spellings(text, meant):
    line = read_stat_line(text)
    assert (line.armour_class, line.hit_dice, line.extra_hp, line.damage, line.speed, line.morale) == meant


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        ("a goblin", ["no “AC”", "no “HD”"]),
        ("AC 5, HD 3-7, ML 15", ["“HD 3-7” cannot be read", "“ML 15” cannot be read"]),
        ("AC 5, HD 5 to 12", ["“HD 5 to 12”"]),
        ("AC x, HD 1, AC 4, MV fast", ["“AC” twice", "“AC x”", "“MV fast”"]),
        ("AC 5, HD 1, Att bite (d6), MV 60 " * 99, ["2000 characters"]),
    ],
    ids=lambda value: value[:12],
)
def test_errors(text, errors):
    with pytest.raises(BadInput) as raised:
        read_stat_line(text)
    lines = str(raised.value).splitlines()
    assert len(lines) == len(errors) and all(map(str.__contains__, lines, errors))


def test_ascending_and_descending_make_one_monster():
    lines = ("AC 3, HD 2, THAC0 15", "AC 16, HD 2, AB +4", "AAC 16, HD 2, THAC0 15 [+4]")
    (monster,) = {converted(read_stat_line(line), "x") for line in lines}
    usual = converted(read_stat_line("AC 6, HD 2, THAC0 18"), "x")
    assert (monster.attack, monster.defence) == (usual.attack + 1, usual.defence + 1)


def test_a_map_needs_only_the_line_and_its_keys_win():
    stats = "stats = 'AC 7, HD 2, Att bite (1d6 + poison), MV 150, ML 8'\n"
    wolf = parse_map(MAP + stats).content.monsters["mire-wolf"]
    assert (wolf.name, wolf.plural, wolf.glyph, wolf.abilities) == (
        "mire wolf",
        "mire wolves",
        "m",
        ("venom",),
    )
    dungeon = parse_map(MAP + stats + "Morale = 11\nabilities = [{id = 'venom', danger = 9}, 'animal']")
    own = dungeon.content.monsters["mire-wolf"]
    assert (own.morale, own.speed, own.abilities) == (11, 150, ({"id": "venom", "danger": 9}, "animal"))
    assert parse_map(dump_map(dungeon)) == dungeon


def dangers(dice):
    """What two of each cost a party that is a match for them: those converted, and the middle one of ours."""
    made = {f"x{n}": converted(read_stat_line(line), "x") for n, line in enumerate(LINES[dice])}
    known = World.at_start(prepare("1", level=(dice + 1) // 2)).known
    estimate = Estimate(replace(known, content=loader.content().extended(Content(monsters=made))))
    ours = [
        id
        for id, it in loader.content().monsters.items()
        if it.vitality == dice and it.attack > dice and not abilities.has(it, Quality.HAS_A_TRICK)
    ]
    costs = {id: estimate.cost_of_band([id] * 2) for id in (*made, *ours)}
    return [costs[id] for id in made], median(costs[id] for id in ours)


@pytest.mark.parametrize("dice", LINES)
def test_it_is_about_as_dangerous_as_ours_of_its_vitality(dice):
    made, ours = dangers(dice)
    assert ours / 2 < median(made) < ours * 2
    assert made == sorted(made)


def test_map_check_shows_the_monsters_and_weighs_the_lairs():
    def check(*words):
        return CliRunner().invoke(main, ["map", "check", str(SAMPLE), *words]).stdout

    assert re.search(r"owlbear: vitality 5, attack \d+/.* Not used: Save F3\.", check())
    assert "x 7, y 1: 4 bog sneaks." in check()
    young, old = (json.loads(check("--json", "--level", level)) for level in "16")
    assert [it["vitality"] for it in young["monsters"]] == [1, 5, 3]
    assert young["lairs"][1]["cost"] > young["lairs"][0]["cost"] > old["lairs"][0]["cost"]
