"""battle-cry: for one round, +1 to attack and −1 to defence, for a point of fatigue."""

from msgspec.structs import replace

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.house import Cried
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import ranks
from crawler.rules.combat.order_change import ordered
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee, freely
from crawler.rules.party import wounds

RULE, SWITCH = "battle-cry", "battle_cry"
FROM_LEVEL, FROM_VITALITY, ECHO_FROM_LEVEL = 6, 5, 16
ATTACK, DEFENCE, FATIGUE = 1, -1, 1
FOE_CRIES = 2  # before a monster saves its breath


def is_open(known: Knowledge, hero: Hero) -> bool:
    return known.options.battle_cry and hero.level >= FROM_LEVEL


def plan_cry(known: Knowledge, said: arguments.Words) -> Intent:
    """`cry HERO [on|off] [standing]`. Out of a fight it is always the standing order."""
    arguments.house_rule(known, SWITCH)
    hero, standing, rest = arguments.order_for(known, said)
    if not is_open(known, hero):
        raise Refused("That is open to heroes from level {level}.", level=FROM_LEVEL)
    order = hero.standing if standing else ranks.order_of(hero)
    return freely(
        ordered(hero, replace(order, cry=arguments.switch(arguments.word(rest, 0) or "on")), standing)
    )


def _will_cry(known: Knowledge, creature: Creature) -> bool:
    """As a round of blows begins."""
    encounter = known.encounter
    if not encounter or creature.conditions:
        return False
    if isinstance(creature, Hero):
        order = ranks.order_of(creature)
        if not (order.cry and is_open(known, creature)):
            return False
        # A standing order waits for a round in which there is someone to attack.
        return order != creature.standing or (
            order.action == "attack" and ranks.weapon_now(known, creature) is not None
        )
    if not isinstance(creature, Foe):
        return False
    monster = known.content.monsters[creature.kind]
    if monster.vitality < FROM_VITALITY or creature.fatigue >= FOE_CRIES:
        return False
    if abilities.has(monster, Quality.VOICELESS):
        return False
    ready = "foes" not in encounter.surprised and ranks.engaged(known, encounter)
    return ready and any(foe.id == creature.id for foe in ranks.foes_in_front(known, encounter))


@hooks.ROUND_BEGAN.register(SWITCH)
def _raise_cries(ref: Referee, fighting: bool) -> None:
    known, encounter = ref.known, arguments.encounter(ref.known)
    for crier in (
        *(known.heroes if fighting else ()),
        *(encounter.present if encounter.mood == "attack" else ()),
    ):
        if _will_cry(known, crier):
            ref.emit(Cried(RULE, crier.id, "full"))
            wounds.tire(ref, [crier], FATIGUE)


@hooks.BRACED.register(SWITCH)
def _braced(known: Knowledge, creature: Creature) -> Creature | None:
    if _will_cry(known, creature):
        return replace(creature, cry="full", fatigue=creature.fatigue + FATIGUE)
    return replace(creature, cry="") if creature.cry == "full" else None


@hooks.ROUND_ENDED.register(SWITCH)
def _die_away(ref: Referee) -> None:
    for crier in (*ref.known.heroes, *arguments.encounter(ref.known).foes):
        if crier.cry:
            great = isinstance(crier, Hero) and crier.calling == "warrior" and crier.level >= ECHO_FROM_LEVEL
            ref.emit(Cried(RULE, crier.id, "echo" if great and crier.cry == "full" else ""))


@hooks.ATTACK.register(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return (RULE, ATTACK) if creature.cry else None


@hooks.DEFENCE.register(SWITCH)
def _defence(known: Knowledge, creature: Creature) -> Modifier | None:
    return (RULE, DEFENCE) if creature.cry == "full" else None
