"""The odds of a threat as the orders stand, for the screen and the bot."""

from crawler.model.creatures import Foe, Hero, Order
from crawler.model.dice import average
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Threat
from crawler.rules.combat import odds
from crawler.rules.combat.blows import Force
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import kinds, pending
from crawler.rules.core.referee import total_of
from crawler.rules.house import all_out, battle_cry
from crawler.rules.party import wounds


def blow(
    known: Knowledge, foe: Foe, hero: Hero, force: Force, order: Order, estimate: Estimate | None = None
) -> odds.Odds:
    """At a hero who is under this order."""
    shift = 0 if order.action == "guard" or hero.debt else order.shift
    defence = force.defence + all_out.GUARD_BONUS * (order.action == "guard") - max(hero.debt, 0)
    if shift < 0:
        defence -= shift
    elif order.action == "attack":
        defence -= all_out.PRICE * shift
    defence += battle_cry.DEFENCE * order.cry
    hit, damage = (estimate or Estimate(known)).blow(foe, hero, extra=force.attack - defence)
    return odds.Odds(hit, damage * force.times)


def spell(known: Knowledge, hero: Hero, threat: Threat) -> odds.Odds:
    """That the hero's save fails, and the damage, which a save halves."""
    cast = pending.spell_of(known, threat)
    harms = cast.effect == "harm"
    bonus = total_of(wounds.save_modifiers(known, hero, "dexterity" if harms else "intelligence"))
    fails = min(max((cast.danger - 1 - bonus) / 10, 0), 1) if cast.danger else 1
    return odds.Odds(fails, average(cast.dice) * (1 + fails) / 2 if harms else 0)


def is_a_blow(threat: Threat) -> bool:
    return threat.kind in kinds.BLOWS
