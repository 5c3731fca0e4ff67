"""ground.*: what the square that each side stands on does to a fight, and the state that a side is in."""

from crawler.model.creatures import Creature, Foe
from crawler.model.depth_map import PILLAR, RUBBLE, WATER
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import Square, beside
from crawler.rules.core import constants, hooks

WATER_DEFENCE = -2
RUBBLE_ATTACK = 1
PILLAR_DEFENCE = 1
DOORWAY_DEFENCE = 1  # for a party that holds one
DOORWAY_FRONT = 1  # foes that can reach the party from one
SURROUNDED_FRONT, SURROUNDED_DEFENCE = 6, -1
CHOKING = -2  # to attack and to defence


def front_width(known: Knowledge) -> int:
    """How many foes can get at the party: most in a room, and fewest through a doorway."""
    chart, encounter = known.chart, known.encounter
    if encounter and is_surrounded(known, encounter):
        return SURROUNDED_FRONT
    if encounter and encounter.at in chart.doors:
        return DOORWAY_FRONT
    return constants.ROOM_FRONT if known.at in chart.room_of else constants.CORRIDOR_FRONT


def is_surrounded(known: Knowledge, encounter: Encounter) -> bool:
    return "surrounded" in encounter.changes and known.at in known.chart.room_of


def is_by_a_pillar(known: Knowledge, at: Square) -> bool:
    return PILLAR in map(known.chart.scenery.get, beside(at))


def is_in_water(known: Knowledge, at: Square) -> bool:
    return known.chart.scenery.get(at) == WATER


@hooks.ATTACK.register()
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    if not (encounter := known.encounter):
        return None
    at = encounter.at if isinstance(creature, Foe) else known.at
    return ("ground.rubble", RUBBLE_ATTACK) if known.chart.scenery.get(at) == RUBBLE else None


@hooks.DEFENCE.register()
def _defence(known: Knowledge, creature: Creature) -> Modifier | None:
    """One square does one thing: a pillar is no help to those who wade."""
    if not (encounter := known.encounter):
        return None
    theirs = isinstance(creature, Foe)
    at = encounter.at if theirs else known.at
    if is_in_water(known, at):
        return "ground.water", WATER_DEFENCE
    if at in known.chart.doors:
        return None if theirs else ("ground.doorway", DOORWAY_DEFENCE)
    return ("ground.pillar", PILLAR_DEFENCE) if is_by_a_pillar(known, at) else None


@hooks.ATTACK.register()
def _choking(known: Knowledge, creature: Creature, weapon: str = "") -> Modifier | None:
    encounter = known.encounter
    if encounter and "choking" in encounter.changes and isinstance(creature, Foe) and not creature.band:
        return "lair.smoke", CHOKING
    return None


@hooks.DEFENCE.register()
def _hard_pressed(known: Knowledge, creature: Creature) -> Modifier | None:
    if not (known.encounter and known.encounter.changes):
        return None
    if isinstance(creature, Foe):
        return _choking(known, creature, "")
    return ("lair.unwarned", SURROUNDED_DEFENCE) if is_surrounded(known, known.encounter) else None
