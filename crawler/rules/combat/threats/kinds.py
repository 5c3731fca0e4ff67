"""Which threats a monster makes, what each does, and which classes answer it."""

from functools import lru_cache

from crawler import abilities
from crawler.model.ability import Ability, Quality
from crawler.model.content import Monster
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Answer, ThreatKind
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of

RULE, ANSWER_RULE, SWITCH = "combat.threat", "combat.answer", "threats"

SHOWN = 4  # in 6, before each round
SECOND_SHOWN, SECOND_FROM = 3, 3  # in 6, and from this many foes
OPEN = -1  # to the defence of a foe that is making one
FAST = 90  # feet a turn, from which a monster rushes

CRUSH_ATTACK, CRUSH_TIMES = 3, 2  # added to the attack; times the damage
RUSH_ATTACK = 2
GRASP_ATTACK, GRASP_ROUNDS = 3, 2
VOLLEY_SHOTS = 3
SPELL_DANGER, SPELL_AREA = 3, 1  # more than the spell's own
BLOWS: dict[ThreatKind, tuple[int, int]] = {
    "crush": (CRUSH_ATTACK, CRUSH_TIMES),
    "rush": (RUSH_ATTACK, 1),
    "grasp": (GRASP_ATTACK, 1),
    "snuff": (0, 1),
    "volley": (0, 1),
}

COVER_DEFENCE = 2
PIN_WORKS, BACKSTAB_WORKS, TURN_WORKS = 5, 4, 5  # in 6
BACKSTAB_ATTACK = 4
BREAK_MAGS = 1
TURNED_ROUNDS = 1
ANSWER_OF: dict[str, Answer] = {
    "warrior": "cover",
    "ranger": "pin",
    "thief": "backstab",
    "wizard": "break",
    "cleric": "turn",
}
SERVES: dict[Answer, tuple[ThreatKind, ...]] = {
    "cover": ("crush", "rush", "grasp", "snuff"),
    "pin": ("rush", "grasp", "snuff", "volley", "call", "steal"),
    "backstab": ("crush", "volley", "spell", "call", "steal"),
    "break": ("spell", "volley", "snuff", "call"),
    "turn": ("spell", "grasp"),  # and every threat of the dead
}
_IN_SIX = {"pin": PIN_WORKS, "backstab": BACKSTAB_WORKS, "turn": TURN_WORKS}


def of_monster(monster: Monster) -> tuple[ThreatKind, ...]:
    """From its numbers and its abilities. Any monster can crush, if it has nothing better."""
    return _kinds(abilities.abilities_of(monster), bool(monster.range), bool(monster.spells), monster.speed)


@lru_cache(maxsize=1024)
def _kinds(has: tuple[Ability, ...], shoots: bool, casts: bool, speed: int) -> tuple[ThreatKind, ...]:
    kinds: list[ThreatKind] = [kind for ability in has for kind in ability.threats]
    if casts:
        kinds.append("spell")
    if shoots:
        kinds.append("volley")
    if speed >= FAST:
        kinds.append("rush")
    return tuple(dict.fromkeys([*kinds, "crush"]))


def is_dead(monster: Monster) -> bool:
    return abilities.has(monster, Quality.LIFELESS)


def serves(answer: Answer, kind: ThreatKind, monster: Monster) -> bool:
    return kind in SERVES[answer] or (answer == "turn" and is_dead(monster))


def roll_for(known: Knowledge, hero: Hero) -> tuple[chances.Chance, int]:
    """What the hero's answer needs, and the sides of its die. Covering needs no roll."""
    answer = ANSWER_OF[hero.calling]
    if answer == "cover":
        return chances.Chance(1), 1
    if answer == "break":
        return chances.casting(known, hero), 100
    mods = tuple(chances.magic(known, ANSWER_RULE, hero))
    return chances.Chance(_IN_SIX[answer] + total_of(mods), mods), 6


def chance_of(known: Knowledge, hero: Hero) -> float:
    chance, sides = roll_for(known, hero)
    return min(max(chance.target / sides, 0), 1)
