"""Relics for the flight with the Lamp."""

from crawler.content.relics import number
from crawler.model.errors import Refused
from crawler.model.events.exploring import Walked
from crawler.model.knowledge import Knowledge
from crawler.model.party import TORCH
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act
from crawler.rules.relics.using import used

DECOY, SANDAL, YOKE = "false-lamp", "hare-sandals", "lampbearers-yoke"


@used(DECOY, "exploring", "fight")
def _leave_burning(known: Knowledge) -> Intent:
    if not known.pursuit:
        raise Refused("Nothing is following you yet.")
    arguments.carried(known, TORCH, number(DECOY, "torches"))

    def leave(ref: Referee) -> None:
        act(ref, DECOY)
        effects.burn_torches(ref, number(DECOY, "torches"))
        effects.set_back_the_follower(ref, number(DECOY, "turns"))

    return Intent(leave, "free")


def _is_running(known: Knowledge) -> bool:
    return bool(known.pursuit or (known.encounter and known.encounter.chase))


@hooks.SIGHTED.register(relic=SANDAL)
def _speed(ref: Referee) -> None:
    if _is_running(ref.known) and any(effects.just_now(ref, Walked)):
        act(ref, SANDAL)


modifiers.on_rolls(SANDAL, "move.explore", lambda known: number(SANDAL, "feet") * _is_running(known))
modifiers.on_attack(SANDAL, lambda known, hero, weapon: -number(SANDAL, "attack") * bool(known.pursuit))
modifiers.while_(YOKE, lambda known: bool(known.pursuit))
