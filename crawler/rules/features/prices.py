"""What a choice at a feature asks of the party."""

from collections import Counter

from crawler.model.errors import Refused
from crawler.model.events.features import VigourChanged
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import Goods
from crawler.model.events.time import LightBurned
from crawler.model.features import Choice, Price
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN, OIL, TORCH
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Referee

CAUSE = "feature"  # of a wound


def check(known: Knowledge, choice: Choice) -> None:
    """A price never fells a hero, and never puts the flame out."""
    price = choice.pay
    if choice.calling and all(hero.calling != choice.calling for hero in known.able):
        raise Refused("That needs {calling:a}.", calling=choice.calling)
    if choice.carrying and choice.carrying not in known.party.pack:
        raise Refused("That needs {item:the} in the pack.", item=choice.carrying)
    arguments.afford(known, price.gold)
    for item, count in Counter(price.items).items():
        arguments.carried(known, item, count)
    if price.light and _fuel(known, price) <= price.light:
        raise Refused("You have not that much light to give.")
    for hero in known.heroes if price.blood or price.life else ():
        if min(hero.hp, hero.max_hp - price.life) <= price.blood:
            raise Refused("{who} has not that much blood to give.", who=hero.id)


def _fuel(known: Knowledge, price: Price) -> int:
    """Turns of flame, lit or in the pack, once the price's items are gone. A spell's light is none."""
    pack = Counter(known.party.pack) - Counter(price.items)
    spare = pack[TORCH] * constants.TORCH_TURNS + pack[OIL] * constants.FLASK_TURNS * (LANTERN in pack)
    return known.party.light_left and known.party.light_left + spare


def pay(ref: Referee, price: Price) -> None:
    heroes = ref.known.heroes
    if price.gold:
        ref.emit(Goods("given", gold=-price.gold))
    for item, count in Counter(price.items).items():
        ref.emit(Goods("given", item, -count))
    if price.light:
        _burn(ref, price.light)
    if price.life:
        ref.emit(VigourChanged(tuple(hero.id for hero in heroes), -price.life))
    for hero in heroes if price.blood else ():
        ref.emit(Hurt(hero.id, price.blood, CAUSE))


def _burn(ref: Referee, turns: int) -> None:
    """Torches go first. What is left over of the last one, or of a flask, feeds the flame."""
    party = ref.known.party
    flame = party.light_left - turns
    while flame <= 0:
        fuel = TORCH if TORCH in party.pack else OIL
        ref.emit(Goods("used", fuel, -1))
        flame += constants.TORCH_TURNS if fuel == TORCH else constants.FLASK_TURNS
    ref.emit(LightBurned(flame))
