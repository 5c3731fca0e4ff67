"""Relics of light and of the dark."""

from crawler import abilities
from crawler.content.relics import number
from crawler.model.ability import Quality
from crawler.model.events.fights import Afflicted
from crawler.model.events.heroes import Goods
from crawler.model.events.time import LightBurned
from crawler.model.knowledge import Knowledge
from crawler.model.party import TORCH
from crawler.model.squares import FEET, apart
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.party import wounds
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act
from crawler.rules.relics.using import used, with_the_round
from crawler.rules.seeing import rumours
from crawler.rules.time.light import turns_of_light

CANDLE, KNIFE, SHARD, HOOD, EMBER = "corpse-candle", "tallow-knife", "sun-shard", "bat-hood", "last-ember"


def _any_undead(known: Knowledge, kinds: tuple[str, ...]) -> bool:
    return abilities.any_has([known.content.monsters[kind] for kind in kinds], Quality.LIFELESS)


def _faces_undead(known: Knowledge) -> bool:
    return bool(known.encounter and _any_undead(known, tuple(foe.kind for foe in known.encounter.present)))


@hooks.SIGHTED.register(relic=CANDLE)
def _show_the_dead(ref: Referee) -> None:
    known = ref.known
    if not known.depth or not chances.has_light(known):
        return
    for band in effects.not_engaged(ref, list(ref.world.here.bands.values())):
        near = apart(band.at, known.at) * FEET <= number(CANDLE, "feet")
        if near and not band.heard and band.id not in known.chart.bands and _any_undead(known, band.kinds):
            act(ref, CANDLE)
            rumours.sense(ref, [band.at])
            if known.party.light_left > 1:
                ref.emit(LightBurned(known.party.light_left - 1))


@used(KNIFE, "exploring")
def _make_a_torch(known: Knowledge) -> Intent:
    effects.must_have_blood(KNIFE, *known.heroes)

    def cut(ref: Referee) -> None:
        act(ref, KNIFE)
        for hero in known.heroes:
            effects.bleed(ref, KNIFE, hero)
        wounds.tire(ref, known.heroes, number(KNIFE, "fatigue"))
        ref.emit(Goods("stowed", TORCH, 1))

    return Intent(cut)


@used(SHARD, "fight")
def _flash(known: Knowledge) -> Intent:
    arguments.carried(known, TORCH)

    def flash(ref: Referee) -> None:
        act(ref, SHARD)
        effects.burn_torches(ref, 1)
        for foe in arguments.encounter(known).present:
            if not wounds.save(ref, foe, "dexterity", number(SHARD, "danger")):
                ref.emit(Afflicted(foe.id, "held", number(SHARD, "rounds") + 1, SHARD))

    return with_the_round(flash)


modifiers.while_(CANDLE, _faces_undead, line=1)
modifiers.while_(HOOD, lambda known: bool(known.depth) and not chances.has_light(known))
modifiers.while_(EMBER, lambda known: bool(known.depth) and turns_of_light(known) <= number(EMBER, "turns"))
