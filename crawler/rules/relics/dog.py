"""Relics for the ranger's dog. Without a dog they do nothing."""

from crawler.content.relics import number
from crawler.model.creatures import DOG, Creature, Hero
from crawler.model.depth_map import DOWN, WINCH
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Hurt
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Flood
from crawler.rules.core import hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.house.dog import commands, tricks
from crawler.rules.party import restoring
from crawler.rules.relics import modifiers
from crawler.rules.relics.carrying import act, charges, part
from crawler.rules.relics.using import used
from crawler.rules.seeing import rumours

COLLAR, WHISTLE, CASK = "bull-collar", "silver-whistle", "rescue-cask"
ERRAND = "track"  # the command that the whistle gives, taught or not


def _is_attacking(known: Knowledge) -> bool:
    dog = known.party.dog
    return bool(known.encounter and dog and dog.hp and "attack" in dog.doing)


@hooks.DEFENCE.register(relic=COLLAR)
def _exposed(known: Knowledge, creature: Creature) -> Modifier | None:
    return modifiers.modifier(
        COLLAR, -number(COLLAR, "defence") * (creature.id == DOG and _is_attacking(known))
    )


@used(WHISTLE, "exploring")
def _whistle(known: Knowledge) -> Intent:
    if not (dog := known.party.dog):
        raise Refused("The party has no dog.")
    commands.must_heed(known, dog, ERRAND)

    def scout(ref: Referee) -> None:
        if not tricks.repeat(ref, dog, ERRAND):
            return
        terrain = ref.world.terrain
        act(ref, WHISTLE)
        for goal in sorted(at for at, mark in terrain.scenery.items() if mark in (DOWN, WINCH)):
            rumours.chart_squares(
                ref, Flood(known.at, terrain.floor, ref.world.here.secret).path_to(goal) or []
            )
        if dog.hp > 1:
            ref.emit(Hurt(DOG, dog.hp // 2, WHISTLE))

    return Intent(scout, "free")


@hooks.FALLING.register(relic=CASK)
def _rescue(ref: Referee, hero: Hero) -> None:
    known, dog = ref.known, ref.known.party.dog
    free = known.encounter and dog and dog.hp and not _is_attacking(known)
    if free and not hero.hp and charges(known, CASK):
        act(ref, CASK, hero.id)
        restoring.hit_points(ref, hero, part(CASK, "share", hero.max_hp))


modifiers.on_attack(COLLAR, lambda known, hero, weapon: number(COLLAR, "attack") * _is_attacking(known))
