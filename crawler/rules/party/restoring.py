"""Giving back hit points and mags, up to the most. Unlike `wounds.heal`, it is no tending of the dying."""

from crawler.model.creatures import Creature, Hero
from crawler.model.events.fights import Healed
from crawler.model.events.heroes import MagsGained
from crawler.model.knowledge import Knowledge
from crawler.rules.core.referee import Referee


def hit_points(ref: Referee, creature: Creature, hp: int) -> None:
    if (hp := min(hp, creature.max_hp - creature.hp)) > 0:
        ref.emit(Healed(creature.id, hp, "magic"))


def mags(ref: Referee, hero: Hero, amount: int) -> None:
    if (amount := min(amount, hero.max_mags - hero.mags)) > 0:
        ref.emit(MagsGained(hero.id, amount))


def hurt_heroes(known: Knowledge) -> list[Hero]:
    """But not down: the fallen need tending."""
    return [hero for hero in known.heroes if 0 < hero.hp < hero.max_hp]


def worst_hurt(known: Knowledge) -> Hero | None:
    return min(hurt_heroes(known), key=lambda hero: hero.hp / hero.max_hp, default=None)
