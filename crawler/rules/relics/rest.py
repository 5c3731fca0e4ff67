"""Relics that change when a rest is worth its turn."""

from crawler.content.relics import number
from crawler.model.errors import Refused
from crawler.model.events.fights import Tired
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import TORCH
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.party import restoring, wounds
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act, charges, part
from crawler.rules.relics.using import used

PILLOW, KETTLE, SHIRT, BELL = "hop-pillow", "pilgrims-kettle", "hair-shirt", "matins-bell"


@hooks.RESTED.register(relic=PILLOW)
def _dream(ref: Referee) -> None:
    known = ref.known
    drained = [hero for hero in known.heroes if 2 * hero.mags < hero.max_mags]
    if drained and known.depth and charges(known, PILLOW):
        act(ref, PILLOW)
        for hero in drained:
            restoring.mags(ref, hero, part(PILLOW, "share", hero.max_mags))


@used(KETTLE, "exploring")
def _brew(known: Knowledge) -> Intent:
    arguments.carried(known, TORCH)
    if not any(hero.fatigue or hero.hp < hero.max_hp for hero in known.heroes):
        raise Refused("It would do no good just now.")

    def brew(ref: Referee) -> None:
        act(ref, KETTLE)
        effects.burn_torches(ref, 1)
        for hero in known.heroes:
            restoring.hit_points(ref, hero, part(KETTLE, "share", hero.max_hp))
            if hero.fatigue:
                ref.emit(Tired((hero.id,), -hero.fatigue))

    return Intent(brew, "rest")


@hooks.FOUGHT.register(relic=SHIRT)
def _chafe(ref: Referee, encounter: Encounter) -> None:
    if SHIRT in encounter.relics:
        wounds.tire(ref, ref.known.heroes, number(SHIRT, "fatigue"))


modifiers.while_(SHIRT, chances.weary)
modifiers.while_(BELL, lambda known: known.party.active <= number(BELL, "turns"))
