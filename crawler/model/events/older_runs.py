"""What some events do in older runs, which stored them without the rules' decision. Never change this.

The rules now give that decision in a field. Where a stored event has none there, its `apply` comes here.
"""

from msgspec.structs import replace

from crawler.model.chart import Sighting
from crawler.model.creatures import Creature, Dog, Hero, Order
from crawler.model.knowledge import Encounter
from crawler.model.world import Band, World


def round_began_running(world: World) -> None:
    for hero in world.known.heroes:
        hero.casting = 0


def round_ended(world: World, encounter: Encounter) -> None:
    heroes = world.known.heroes
    for hero in heroes:
        if not hero.casting:
            hero.order = None
    for creature in (*heroes, *encounter.foes):
        if creature.conditions:
            creature.conditions = {name: max(left - 1, 0) for name, left in creature.conditions.items()}


def ordered(hero: Hero, order: Order, standing: bool) -> None:
    had = hero.order or hero.standing
    if not standing:
        hero.order = order
    elif hero.order and (order.cry, order.shift) != (hero.standing.cry, hero.standing.shift):
        hero.standing, hero.order = order, replace(hero.order, cry=order.cry, shift=order.shift)
    else:
        hero.standing, hero.order = order, None
    if (hero.order or hero.standing).what != had.what:
        hero.casting = 0


def got_up(creature: Creature) -> None:
    creature.hp = max(creature.hp, 1)


def morale_broke(encounter: Encounter, how: str) -> None:
    for foe in encounter.present:
        if how == "yield" or not foe.conditions:
            foe.conditions["gone"] = 0


def encounter_ended(world: World, encounter: Encounter, outcome: str, overcome: int) -> None:
    known, band, left = world.known, world.here.bands[encounter.band], encounter.present
    for hero in known.heroes:
        hero.order, hero.casting, hero.cry, hero.debt, hero.guarding = None, 0, "", 0, False
    if not left:
        world.here.remove_band(band.id)
        del known.chart.bands[band.id]
        known.chart.parleys.pop(band.id, None)
        return
    for foe in left:
        foe.conditions, foe.cry, foe.casting, foe.spells_cast = {}, "", 0, 0
    band.foes, band.kinds = left, tuple(foe.kind for foe in left)
    band.mood, band.talks, band.alert = encounter.mood, encounter.talks, True
    band.overcome = band.overcome or (outcome == "peace" and overcome > 0)
    if outcome == "peace":
        band.aim = "peace"
    elif band.aim == "peace":
        band.aim = "lair"
    known.chart.bands[band.id] = Sighting(encounter.at, band.kinds, outcome == "peace")
    known.chart.parleys[band.id] = encounter.mood, encounter.talks


def band_stirred(band: Band, how: str) -> None:
    if how == "busy":
        band.aim = "peace"
    elif how == "robbed":
        band.aim, band.mood = "lair", "attack"


def dog_told_to_stop(dog: Dog, trick: str) -> None:
    dog.called_off = dog.called_off or trick == "attack"
