"""Relics that call wanderers, turn them aside or make use of them. None changes the check."""

from crawler.content.relics import number
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.party import TORCH
from crawler.rules.core import hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act, charges, part, times
from crawler.rules.relics.using import used
from crawler.rules.seeing import rumours

HORN, BOWL, POT, COCKEREL = "hunting-horn", "beggars-bowl", "rendering-pot", "brass-cockerel"


@used(HORN, "exploring")
def _sound(known: Knowledge) -> Intent:
    def sound(ref: Referee) -> None:
        world, before = ref.world, ref.world.wanderers
        act(ref, HORN)
        arrivals.send_wanderers(ref)
        if world.wanderers > before:
            band = world.here.bands[-world.wanderers]
            effects.weaken(ref, HORN, band)
            rumours.sense(ref, [band.at])

    return Intent(sound)


def is_owed(known: Knowledge) -> bool:
    """Whether the next wanderers have come already."""
    return times(known, HORN) > times(known, HORN, line=1)


@hooks.WANDERING.register(relic=HORN)
def _came_already(ref: Referee) -> bool:
    if owed := is_owed(ref.known):
        act(ref, HORN, line=1)
    return owed


@hooks.SIGHTED.register(relic=BOWL)
def _beg(ref: Referee) -> None:
    """Not of those who have been mustered: the horn called them, or the party has met them."""
    known, least = ref.known, number(BOWL, "least")
    for band in wandering.nearing(ref):
        if not band.foes and charges(known, BOWL) and known.party.gold >= least:
            act(ref, BOWL)
            ref.emit(Goods("hired", gold=-max(part(BOWL, "share", known.party.gold), least)))
            wandering.remove(ref, band)


@hooks.FOUGHT.register(relic=POT)
def _render(ref: Referee, encounter: Encounter) -> None:
    beaten = not encounter.present and not all(foe.hp for foe in encounter.foes)
    if encounter.band < 0 and beaten and charges(ref.known, POT):
        act(ref, POT)
        ref.emit(Goods("taken", TORCH, 1))


@hooks.SIGHTED.register(relic=COCKEREL)
def _crow(ref: Referee) -> None:
    for band in effects.not_engaged(ref, ref.world.here.roaming_bands()) if ref.known.depth else ():
        if band.id < 0 and not band.heard:
            act(ref, COCKEREL)
            rumours.sense(ref, [band.at])


def _meets_wanderers(known: Knowledge) -> bool:
    return bool(known.encounter and known.encounter.band < 0)


modifiers.while_(COCKEREL, _meets_wanderers, line=1)
