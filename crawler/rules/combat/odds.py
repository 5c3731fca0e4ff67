"""The exact odds of a blow, for the screen and the bot."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from crawler.model.ability import Ability
from crawler.model.creatures import Creature
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import numbers
from crawler.rules.combat.ranks import is_missile
from crawler.rules.core import hooks
from crawler.rules.core.referee import total_of

# An open-ended d6, as far as five sixes running; what lies beyond is under one in 40,000.
_DIE = {6 * sixes + face: 6.0 ** -(sixes + 1) for sixes in range(6) for face in range(1, 6)}
# The chance that one such die is so far ahead of another.
_AHEAD = {by: sum(chance * _DIE.get(mine - by, 0) for mine, chance in _DIE.items()) for by in range(-34, 35)}


class Odds(NamedTuple):
    hit: float
    damage: float  # on average, misses included


class Attack(Struct, frozen=True):
    number: int
    edge: int = 0
    missile: bool = False


class Defence(Struct, frozen=True):
    number: int
    abilities: tuple[Ability, ...] = ()


def attack_of(known: Knowledge, creature: Creature, weapon: str = "") -> Attack:
    number, edge = numbers.attack(known, creature, weapon), numbers.edge(known, creature, weapon)
    return Attack(total_of(number), total_of(edge), is_missile(known, weapon))


def defence_of(known: Knowledge, creature: Creature) -> Defence:
    return Defence(total_of(numbers.defence(known, creature)), numbers.abilities_of_defender(known, creature))


def between(attack: Attack, defence: Defence, extra: int = 0) -> Odds:
    return _with_a_lead(
        attack.number + extra - defence.number, attack.edge, attack.missile, defence.abilities
    )


@lru_cache(maxsize=16384)
def _with_a_lead(lead: int, edge: int, missile: bool, abilities: tuple[Ability, ...]) -> Odds:
    hits = [(chance, lead + ahead) for ahead, chance in _AHEAD.items() if lead + ahead > 0]
    damage = sum(chance * _damage(margin + edge, missile, abilities)[0] for chance, margin in hits)
    return Odds(sum(chance for chance, _ in hits), damage)


_damage = lru_cache(maxsize=16384)(numbers.damage)


def blow(known: Knowledge, attacker: Creature, defender: Creature, weapon: str = "", extra: int = 0) -> Odds:
    """In the coming round, if it is fought, with `extra` points in the attacker's favour."""
    attack = attack_of(known, braced(known, attacker), weapon)
    return between(attack, defence_of(known, braced(known, defender)), extra)


def braced(known: Knowledge, creature: Creature) -> Creature:
    """As they will be once a round of blows has begun."""
    changed = hooks.BRACED(known, known, creature)
    return changed[0] if changed else creature
