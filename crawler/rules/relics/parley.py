"""Relics of talking, and of ending a fight without winning it."""

from crawler import abilities
from crawler.content.relics import number
from crawler.model.ability import Quality
from crawler.model.creatures import Creature, Foe
from crawler.model.errors import Refused
from crawler.model.events.base import Modifier
from crawler.model.events.fights import Afflicted, Reacted
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.world import Band
from crawler.rules.combat import aftermath, morale, parley, pursuit
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.party import wounds
from crawler.rules.relics import modifiers
from crawler.rules.relics.carrying import act, has_acted, part
from crawler.rules.relics.using import used, with_the_round

MASK, BRANCH, FLAG, HEAD = "envoys-mask", "false-olive-branch", "truce-flag", "gorgon-head"


@hooks.MET.register(relic=MASK)
def _smile(ref: Referee, band: Band) -> None:
    if not abilities.any_has(
        [ref.known.content.monsters[kind] for kind in band.kinds], Quality.ATTACKS_ON_SIGHT
    ):
        act(ref, MASK)


def _empty_handed(known: Knowledge) -> int:
    return -number(MASK, "initiative") if known.encounter and not known.encounter.blows else 0


@used(FLAG, "fight")
def _call_a_truce(known: Knowledge) -> Intent:
    encounter = arguments.encounter(known)
    parley.must_understand(known, (foe.kind for foe in encounter.present))
    if pursuit.any_has(known, encounter, Quality.STAYS_IN_LAIR) or pursuit.any_has(
        known, encounter, Quality.HAS_A_TRICK
    ):
        raise Refused("They stand guard, and will have no truce.")

    def raise_it(ref: Referee) -> None:
        act(ref, FLAG)
        ref.emit(Goods("hired", gold=-part(FLAG, "share", known.party.gold)))
        ref.emit(Reacted("indifferent"))
        aftermath.finish(ref, "peace")

    return Intent(raise_it, "talk")


def can_be_frightened(known: Knowledge) -> list[Foe]:
    monsters = known.content.monsters
    return [
        foe
        for foe in arguments.encounter(known).present
        if not foe.conditions and morale.score_of(monsters[foe.kind]) < morale.FEARLESS
    ]


@used(HEAD, "fight")
def _hold_up(known: Knowledge) -> Intent:
    if not can_be_frightened(known):
        raise Refused("It would do no good just now.")

    def hold_up(ref: Referee) -> None:
        act(ref, HEAD)
        for foe in can_be_frightened(known):
            if not wounds.save(ref, foe, "intelligence", number(HEAD, "danger")):
                ref.emit(Afflicted(foe.id, "gone", cause=HEAD))

    return with_the_round(hold_up)


@hooks.ATTACK.register(relic=HEAD)
def _enraged(known: Knowledge, creature: Creature, weapon: str) -> Modifier | None:
    return modifiers.modifier(
        HEAD, number(HEAD, "rage") * (isinstance(creature, Foe) and has_acted(known, HEAD))
    )


modifiers.on_rolls(MASK, "encounter.reaction", lambda known: number(MASK, "reaction"))
modifiers.on_rolls(MASK, "combat.initiative", _empty_handed)
modifiers.while_(BRANCH, lambda known: bool(known.encounter and known.encounter.talks))
