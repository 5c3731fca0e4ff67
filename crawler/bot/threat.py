"""What the bot makes of the estimate of a fight, and of the party's wounds."""

from collections.abc import Iterable

from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.estimate import Estimate, spell_damage
from crawler.rules.doors.forecast import usual_band

# Shares of the party's hit points that winning should cost.
EASY, HARD, TOO_STRONG, DEADLY = 0.11, 0.28, 0.55, 0.8
BY_MAGIC = 1.2  # how much more a party can take on with all its wizard's mags than with none


def with_magic(known: Knowledge, cost: float) -> float:
    """The estimate is for weapons alone."""
    mags = max(
        (it.mags / it.max_mags for it in known.able if it.calling == "wizard" and it.max_mags), default=0
    )
    return cost / (1 + BY_MAGIC * mags)


def cost_of_noise(estimate: Estimate, kinds: Iterable[str]) -> float:
    """Of kinds heard through a door, in the numbers that such monsters usually keep."""
    return estimate.cost_of_band(usual_band(estimate.known, tuple(kinds)))


def worst_round(estimate: Estimate, kind: str) -> float:
    """The hit points that one such monster takes in a round, by its attack or by its best spell."""
    content = estimate.known.content
    spells = [content.spells[name] for name in content.monsters[kind].spells]
    by_spell = [spell_damage(spell) * (spell.area or 1) / spell.casting for spell in spells]
    return max([estimate.against(kind).taken, *by_spell])


def health(known: Knowledge) -> float:
    heroes = known.heroes
    return sum(hero.hp for hero in heroes) / sum(hero.max_hp for hero in heroes)


def badly_hurt(hero: Hero) -> bool:
    return 3 * hero.hp <= hero.max_hp
