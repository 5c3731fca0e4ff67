"""The exact odds of a blow, for the screen and the bot."""

from functools import lru_cache
from typing import NamedTuple

from crawler.model.ability import Ability
from crawler.model.creatures import Creature
from crawler.model.knowledge import Knowledge
from crawler.rules import points
from crawler.rules.combat import numbers
from crawler.rules.combat.ranks import is_missile
from crawler.rules.referee import total_of

# An open-ended d6, as far as five sixes running; what lies beyond is under one in 40,000.
_DIE = {6 * sixes + face: 6.0 ** -(sixes + 1) for sixes in range(6) for face in range(1, 6)}


class Odds(NamedTuple):
    hit: float
    damage: float  # on average, misses included


@lru_cache(maxsize=4096)
def odds_at(lead: int, edge: int, missile: bool = False, defences: tuple[Ability, ...] = ()) -> Odds:
    """For an attack number that is `lead` above the defence number."""
    hits = [
        (chance * other, lead + mine - theirs)
        for mine, chance in _DIE.items()
        for theirs, other in _DIE.items()
        if lead + mine > theirs
    ]
    damage = sum(
        p * max(margin + edge - numbers.stopped(margin + edge, missile, defences), 1) for p, margin in hits
    )
    return Odds(sum(p for p, _ in hits), damage)


def blow(known: Knowledge, attacker: Creature, defender: Creature, weapon: str = "", extra: int = 0) -> Odds:
    """In the coming round, if it is fought, with `extra` points in the attacker's favour."""
    attacker, defender = _braced(known, attacker), _braced(known, defender)
    lead = total_of(numbers.attack(known, attacker, weapon)) - total_of(numbers.defence(known, defender))
    edge = total_of(numbers.edge(known, attacker, weapon))
    return odds_at(
        lead + extra, edge, is_missile(known, weapon), numbers.abilities_of_defender(known, defender)
    )


def _braced(known: Knowledge, creature: Creature) -> Creature:
    return next(iter(points.BRACED(known.options, known, creature)), creature)
