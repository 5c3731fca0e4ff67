"""How an encounter ends: fatigue, the dying, XP, and where the survivors go."""

from msgspec.structs import replace

from crawler.model.creatures import Foe
from crawler.model.events.bands import BandSeen, BandStirred
from crawler.model.events.fights import EncounterEnded, Outcome, StoodDown
from crawler.model.events.heroes import Goods
from crawler.model.events.lairs import BandParted, StanceTaken
from crawler.model.world import Band
from crawler.rules.combat import pursuit
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import lasting
from crawler.rules.monsters import joining, regrouping, wandering
from crawler.rules.party import experience, wounds
from crawler.rules.seeing.charting import bands_in_sight, look


def finish(ref: Referee, outcome: Outcome, won_over: bool = False, shaken_off: bool = False) -> None:
    known, encounter = ref.known, arguments.encounter(ref.known)
    here = ref.world.here
    band, joined = here.bands[encounter.band], list(here.joined.values())
    hunting = outcome == "escaped" and not shaken_off and pursuit.hunts_on(ref, encounter)
    fled = outcome == "escaped" and encounter.chase
    beaten = [foe for foe in encounter.foes if is_beaten(foe)]
    overcome = [foe for foe in beaten + encounter.present * won_over if foe.band or not band.overcome]
    xp = sum(
        experience.worth(known, [foe for foe in overcome if foe.band == key], name < 0, won_over)
        for key, name in {0: band.id, **{it.id: it.id for it in joined}}.items()
    )
    _stand_down(ref, encounter.present)
    joining.call_off(ref)
    apart, encounter = encounter, replace(encounter)  # the hooks are told of every band's foes
    for other in joined:
        ref.emit(BandParted(other.id))
    left = apart.present
    ref.emit(
        _ending(band, outcome, len(overcome)) if left else EncounterEnded(outcome, len(overcome), "gone")
    )
    if loot := sum(foe.loot for foe in beaten):
        ref.emit(Goods("taken", gold=loot))
    for who in () if fled else encounter.dead:
        wounds.gather_gear(ref, known.people[who])
    wounds.tend_all(ref)
    lasting.end_with_the_fight(ref)
    if encounter.blows:
        wounds.tire(ref, known.heroes, 1)
    if xp:
        experience.award(ref, xp)
        hooks.XP_WON(known, ref, encounter, xp)
    hooks.ENCOUNTER_ENDED(known, ref)
    if encounter.blows:
        hooks.FOUGHT(known, ref, encounter)
    for other in [it for it in (band, *joined) if it.id in here.bands]:
        if outcome == "escaped":
            _break_off(ref, other, encounter.blows, hunting, shaken_off)
        elif other is not band:
            ref.emit(BandStirred(other.id, "busy", aim="peace"))


def _break_off(ref: Referee, band: Band, bloodied: bool, hunting: bool, shaken_off: bool) -> None:
    if hunting:
        ref.emit(BandStirred(band.id, "hunt"))
    else:
        _let_go(ref, band, shaken_off)
    if bloodied and band.id in ref.world.here.bands:
        ref.emit(StanceTaken(band.id, "bloodied"))
        regrouping.regroup(ref, band)


def _stand_down(ref: Referee, foes: list[Foe]) -> None:
    """Orders, cries, debts and spells half cast end with the fight, and the foes that are left recover."""
    who = [it.id for it in ref.known.heroes if it.cry or it.casting or it.order or it.debt or it.guarding]
    who += [it.id for it in foes if it.cry or it.casting or it.conditions or it.spells_cast]
    if who:
        ref.emit(StoodDown(tuple(who)))


def _ending(band: Band, outcome: Outcome, overcome: int) -> EncounterEnded:
    """For a band that lives on. It is on its guard from now on, and only a peace leaves it at peace."""
    if outcome == "peace":
        return EncounterEnded(outcome, overcome, "peace", alert=True, won_over=band.overcome or overcome > 0)
    aim = "lair" if band.aim == "peace" else band.aim
    return EncounterEnded(outcome, overcome, aim, alert=True, won_over=band.overcome)


def is_beaten(foe: Foe) -> bool:
    return foe.hp == 0 or ("gone" in foe.conditions and not (foe.loot or foe.left_behind))


def _let_go(ref: Referee, band: Band, shaken_off: bool) -> None:
    wandering.give_up(ref, band)
    if band.id < 0 and band.id in ref.known.chart.bands:
        ref.emit(BandSeen(band.id))
    elif shaken_off and any(band is other for other in bands_in_sight(ref)):
        ref.emit(BandStirred(band.id, "busy", aim="peace"))
    look(ref)
