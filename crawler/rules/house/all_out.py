"""all-out.shift and all-out.guard: points poured into one roll cost twice as many from the next."""

from msgspec.structs import replace

from crawler.model.creatures import Creature, Hero
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Struck
from crawler.model.events.house import DebtCleared, Guarded, Shifted
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.order_change import ordered
from crawler.rules.combat.ranks import order_of
from crawler.rules.combat.threats import pending
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee, freely

SHIFT, GUARD, SWITCH = "all-out.shift", "all-out.guard", "all_out"
FROM_LEVEL = 6
MOST = {"warrior": 3, "ranger": 2, "cleric": 2, "thief": 2, "wizard": 1}
VETERAN_FROM_LEVEL, VETERAN_MOST = 11, 4  # a warrior
PRICE = 2
GUARD_BONUS = 4


def most(known: Knowledge, hero: Hero) -> int:
    """The points that a hero may shift; none if the rule is not open to them."""
    if not known.options.all_out or hero.level < FROM_LEVEL:
        return 0
    return (
        VETERAN_MOST
        if hero.calling == "warrior" and hero.level >= VETERAN_FROM_LEVEL
        else MOST.get(hero.calling, 1)
    )


def must_be_open(known: Knowledge, hero: Hero) -> None:
    arguments.house_rule(known, SWITCH)
    if not most(known, hero):
        raise Refused("That is open to heroes from level {level}.", level=FROM_LEVEL)


def plan_shift(known: Knowledge, said: arguments.Words) -> Intent:
    """`shift HERO POINTS [standing]`: into the attack, or if negative into the defence."""
    hero, standing, rest = arguments.order_for(known, said)
    must_be_open(known, hero)
    shift = arguments.number(arguments.word(rest, 0), -most(known, hero), most(known, hero))
    order = hero.standing if standing else order_of(hero)
    return freely(ordered(hero, replace(order, shift=shift), standing))


def _shift(known: Knowledge, hero: Hero, side: int) -> int:
    """What goes into this attack (side 1) or defence (side −1). No new shift is made while one is owed."""
    order = order_of(hero)
    if order.shift * side <= 0 or hero.debt or hero.conditions:
        return 0
    if side < 0 and pending.awaits_a_blow(known, hero):  # it is kept for that
        return 0
    # A guard has no attack left to borrow from.
    return 0 if order.action == "guard" else min(order.shift * side, most(known, hero))


def _modifier(known: Knowledge, creature: Creature, side: int) -> Modifier | None:
    if not isinstance(creature, Hero):
        return None
    if creature.debt * side < 0:
        return SHIFT, -abs(creature.debt)
    return (SHIFT, shift) if (shift := _shift(known, creature, side)) else None


@hooks.ATTACK.register(SWITCH)
def _attack(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return _modifier(known, creature, 1)


@hooks.DEFENCE.register(SWITCH)
def _defence(known: Knowledge, creature: Creature) -> Modifier | None:
    return _modifier(known, creature, -1)


@hooks.DEFENCE.register(SWITCH)
def _guard(known: Knowledge, creature: Creature) -> Modifier | None:
    return (GUARD, GUARD_BONUS) if isinstance(creature, Hero) and creature.guarding else None


@hooks.STRIKING.register(SWITCH)
def _declare(ref: Referee, attacker: Creature, defender: Creature, weapon: str) -> None:
    for creature, side in ((attacker, 1), (defender, -1)):
        if not isinstance(creature, Hero):
            continue
        if creature.debt * side < 0:
            ref.emit(DebtCleared(SHIFT, creature.id, paid=True))
        elif shift := _shift(ref.known, creature, side):
            ref.emit(Shifted(SHIFT, creature.id, shift * side, PRICE * shift * side))


@hooks.FOES_ACTED.register(SWITCH)
def _defence_debts_lapse(ref: Referee) -> None:
    for hero in ref.known.heroes:
        if hero.debt > 0 and not _ran_up_in_their_go(ref, hero):
            ref.emit(DebtCleared(SHIFT, hero.id, paid=False))


def _ran_up_in_their_go(ref: Referee, hero: Hero) -> bool:
    """By a blow in return, after which the foes have yet to have a whole go."""
    attacked = ran_up = False
    for event in ref.events:
        attacked = attacked or (isinstance(event, Struck) and event.target == hero.id)
        if isinstance(event, Shifted) and event.who == hero.id:
            ran_up = attacked
    return ran_up


@hooks.ROUND_BEGAN.register(SWITCH)
def _take_guard(ref: Referee, fighting: bool) -> None:
    encounter = arguments.encounter(ref.known)
    standing_fast = not (encounter.chase or encounter.mood == "unsure" or "party" in encounter.surprised)
    for hero in ref.known.able if standing_fast else ():
        if order_of(hero).action == "guard" and most(ref.known, hero):
            ref.emit(Guarded(GUARD, hero.id, True))


@hooks.ROUND_ENDED.register(SWITCH)
def _drop_guard(ref: Referee) -> None:
    for hero in ref.known.heroes:
        if hero.guarding:
            ref.emit(Guarded(GUARD, hero.id, False))
