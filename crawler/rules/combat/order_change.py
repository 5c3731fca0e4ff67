"""What a new order does to a hero's other order, and to a spell half cast."""

from msgspec.structs import replace

from crawler.model.creatures import Hero, Order
from crawler.model.events.fights import Ordered
from crawler.rules.combat.ranks import order_of


def ordered(hero: Hero, order: Order, standing: bool = False) -> Ordered:
    """A standing order replaces this round's, unless it is a change of manner: a cry or a shift."""
    this_round = None
    if standing and hero.order and (order.cry, order.shift) != (hero.standing.cry, hero.standing.shift):
        this_round = replace(hero.order, cry=order.cry, shift=order.shift)
    same_spell = (this_round or order).what == order_of(hero).what
    return Ordered(hero.id, order, standing, hero.casting if same_spell else 0, this_round)
