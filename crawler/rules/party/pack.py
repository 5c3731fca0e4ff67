"""Gear, the pack and the marching order."""

from crawler.model.creatures import SLOTS
from crawler.model.depth_map import Chest
from crawler.model.errors import Refused
from crawler.model.events.exploring import PileLeft
from crawler.model.events.heroes import Equipped, Goods, Reordered
from crawler.model.knowledge import Knowledge
from crawler.parties.gear import can_use, slot_of
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, freely

MOST = 999


def plan_equip(known: Knowledge, said: arguments.Words) -> Intent:
    """`equip HERO ITEM`"""
    hero, item = (
        arguments.hero(known, arguments.word(said, 0)),
        arguments.carried(known, arguments.word(said, 1)),
    )
    slot = slot_of(known.content.items[item])
    if not slot or not can_use(known.content, hero, item):
        raise Refused("{who} cannot use that.", who=hero.id)
    stowed = [Goods("stowed", hero.gear[slot], 1)] if slot in hero.gear else []
    return freely(*stowed, Goods("stowed", item, -1), Equipped(hero.id, slot, item))


def plan_stow(known: Knowledge, said: arguments.Words) -> Intent:
    """`stow HERO SLOT`"""
    hero = arguments.hero(known, arguments.word(said, 0))
    slot = next((slot for slot in SLOTS if slot == arguments.word(said, 1) and slot in hero.gear), None)
    if not slot:
        raise Refused("{who} has nothing there.", who=hero.id)
    return freely(Goods("stowed", hero.gear[slot], 1), Equipped(hero.id, slot))


def plan_march(known: Knowledge, said: arguments.Words) -> Intent:
    """`march HERO PLACE`, where place 1 leads."""
    hero, order = arguments.hero(known, arguments.word(said, 0)), list(known.party.order)
    place = arguments.number(arguments.word(said, 1), 1, len(order))
    order.remove(hero.id)
    order.insert(place - 1, hero.id)
    return freely(Reordered(tuple(order)))


def plan_drop(known: Knowledge, said: arguments.Words) -> Intent:
    """`drop ITEM [COUNT]` leaves a pile that can be picked up again."""
    count = arguments.number(arguments.word(said, 1) or "1", 1, MOST)
    item, chart = arguments.carried(known, arguments.word(said, 0), count), known.chart
    if item == known.goal and known.pursuit:
        raise Refused("The Lamp will not be put down.")
    if known.at in chart.doors or (known.at in chart.chests and not chart.chests[known.at].loose):
        raise Refused("There is no room for it on this square.")
    return freely(
        Goods("dropped", item, -count), PileLeft(Chest(known.at, items=(item,) * count, loose=True))
    )
