"""monster.stat-line: a B/X monster becomes our usual one of its vitality, better or worse as it differs."""

import re
from math import log2
from typing import NamedTuple

from crawler.content.reading.stat_lines import StatLine
from crawler.dungeons.plurals import plural_of
from crawler.model.content import Monster
from crawler.model.depth_map import MOST_IN_A_BAND
from crawler.model.dice import highest


class Usual(NamedTuple):
    """For one number of hit dice: B/X's usual monster, and ours of that vitality."""

    armour_class: int
    damage: int
    attack: int
    edge: int
    defence: int
    xp: int


USUAL = {
    0: Usual(7, 3, 3, 0, 3, 15),
    1: Usual(7, 4, 4, 0, 3, 30),
    2: Usual(6, 5, 7, 0, 5, 55),
    3: Usual(6, 6, 8, 0, 5, 70),
    4: Usual(5, 7, 9, 0, 5, 110),
    5: Usual(5, 9, 11, 0, 7, 170),
    6: Usual(4, 11, 13, 0, 8, 280),
    7: Usual(4, 13, 14, 1, 9, 430),
    8: Usual(4, 15, 15, 1, 9, 500),
    9: Usual(3, 17, 16, 1, 10, 700),
    10: Usual(3, 19, 17, 1, 11, 900),
    12: Usual(2, 22, 17, 2, 12, 1600),
    14: Usual(2, 25, 18, 2, 12, 2800),
    16: Usual(1, 28, 18, 2, 12, 3800),
    20: Usual(0, 34, 20, 3, 13, 8000),
}
HP_A_VITALITY = 4  # of those added to the hit dice
AC_A_POINT = 2
TO_HIT_A_POINT = 3
MOST_CHANGE = 2  # to attack, edge or defence
XP_A_STAR = 20  # per cent
RANGE = 40  # feet, of one that shoots
_MOST_VITALITY, _MOST_SPEED, _FEARLESS = 40, 300, 12
_LAST_FULL_STEP = 9  # hit dice, after which B/X's attack bonus grows by halves

_ABILITIES = {
    "venom": r"poison|venom|\bjed",
    "paralyse": r"paraly|petrif|ochrom",
    "drain": r"(?<!blood )drain|vysátí",
    "leech": r"blood",
    "regenerate": r"regener",
    "undead": r"undead|nemrtv",
    "hands": r"weapon|sword|spear|axe\b|club|mace|dagger|bow\b|zbra",
}
_SHOOTS = r"bow\b|sling|javelin|boulder|\brocks?\b|\bluk|\bkuš|\bprak"


def converted(line: StatLine, name: str) -> Monster:
    vitality = min(line.hit_dice + max(line.extra_hp, 0) // HP_A_VITALITY, _MOST_VITALITY)
    usual = USUAL[max(dice for dice in USUAL if dice <= vitality)]
    to_hit = 0 if line.attack_bonus is None else line.attack_bonus - _usual_bonus(line)
    monster = Monster(name, "", "m", vitality, 0, 0, 0)  # for the defaults
    return Monster(
        name=name,
        plural=plural_of(name),
        glyph=next(iter(re.findall("[A-Za-z]", name.removeprefix("the "))), monster.glyph),
        vitality=vitality,
        attack=usual.attack + _change(to_hit / TO_HIT_A_POINT),
        edge=usual.edge + _change(round(log2((line.damage or usual.damage) / usual.damage))),
        defence=usual.defence + _change((usual.armour_class - line.armour_class) / AC_A_POINT),
        xp=usual.xp * (100 + XP_A_STAR * line.stars) // 100,
        morale=line.morale or monster.morale,
        speed=monster.speed if line.speed is None else min(line.speed, _MOST_SPEED),
        number=line.number if line.number and highest(line.number) <= MOST_IN_A_BAND else monster.number,
        range=RANGE if re.search(_SHOOTS, line.words) else 0,
        abilities=_abilities(line),
    )


def _usual_bonus(line: StatLine) -> int:
    dice = max(line.hit_dice + (line.extra_hp > 0), 1)
    return min(dice, (dice + _LAST_FULL_STEP + 1) // 2) - 1


def _change(points: float) -> int:
    return max(-MOST_CHANGE, min(int(points), MOST_CHANGE))


def _abilities(line: StatLine) -> tuple[str, ...]:
    found = [ability for ability, words in _ABILITIES.items() if re.search(words, line.words)]
    talks = "hands" in found and "undead" not in found and line.morale != _FEARLESS
    return (*found, "talker") if talks else tuple(found)
