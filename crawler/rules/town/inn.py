"""town.inn: healing, sleep, and letting days pass."""

from crawler.model.creatures import Creature
from crawler.model.errors import Refused
from crawler.model.events.fights import Healed, Tired
from crawler.model.events.heroes import Goods, MagsGained, Slept
from crawler.model.knowledge import DAY, MORNING, Knowledge
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.ending import end_run
from crawler.rules.time import calendar

MOST_DAYS = 360
STAY = 4  # days, at least, between two descents: no flame or spell lasts that long


def cure_price(creature: Creature) -> int:
    return (creature.max_hp - creature.hp) * constants.HEAL_PRICE + len(
        creature.hurt_arms
    ) * constants.ARM_PRICE


def heal_price(known: Knowledge) -> int:
    return sum(map(cure_price, known.company))


def night_price(known: Knowledge) -> int:
    return constants.INN_PRICE * len(known.party.order)


def plan_heal(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    if not (price := heal_price(known)):
        raise Refused("Nobody is hurt.")
    arguments.afford(known, price)

    def heal(ref: Referee) -> None:
        for creature in known.company:
            _mend(ref, creature, creature.max_hp)

    return Intent(heal, "free", (Goods("temple", gold=-price),))


def plan_sleep(known: Knowledge, said: arguments.Words) -> Intent:
    """`sleep [DAYS]`"""
    days = arguments.number(arguments.word(said, 0) or "1", 1, MOST_DAYS)
    return Intent(lambda ref: sleep(ref, days), "free")


def plan_retire(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    if not known.descent:
        raise Refused("Nobody retires before their first descent.")
    return Intent(lambda ref: end_run(ref, "retired"), "free")


def nights_to_stay(known: Knowledge) -> int:
    """Before the next descent."""
    return max(known.came_up + STAY - known.day, 0) if known.descent else 0


def finish_the_stay(ref: Referee) -> None:
    if days := nights_to_stay(ref.known):
        sleep(ref, days)


def sleep(ref: Referee, days: int) -> None:
    """A party that cannot pay sleeps in the stable, so that no run is stranded."""
    known = ref.known
    price = night_price(known) * days
    inn = price <= known.party.gold
    if inn:
        ref.emit(Goods("inn", gold=-price))
    ref.emit(Slept(days, inn))
    for _ in range(days):
        calendar.pass_time(ref, DAY - known.clock % DAY + MORNING - constants.FOCUS_TURNS)
        calendar.pass_time(ref, constants.FOCUS_TURNS)  # mags return with three turns' focus after sleep
    for creature in known.company:
        _mend(ref, creature, days * -(-creature.max_hp // constants.NIGHT_HEALS) // (1 if inn else 2) or 1)
        if creature.fatigue:
            ref.emit(Tired((creature.id,), -creature.fatigue))
    for hero in known.heroes:
        if hero.mags < hero.max_mags:
            ref.emit(MagsGained(hero.id, hero.max_mags - hero.mags))


def _mend(ref: Referee, creature: Creature, hp: int) -> None:
    if hp := min(hp, creature.max_hp - creature.hp):
        ref.emit(Healed(creature.id, hp, "town"))
    if creature.hp == creature.max_hp:
        hooks.MENDED(ref.known, ref, creature)
