"""How an encounter ends: fatigue, the dying, XP, and where the survivors go."""

from crawler.model.events.bands import BandSeen, BandStirred
from crawler.model.events.fights import EncounterEnded, Outcome, Tired
from crawler.model.events.heroes import Goods
from crawler.rules import experience, points, wandering, words, wounds
from crawler.rules.looking import bands_in_sight
from crawler.rules.magic import lasting
from crawler.rules.referee import Referee


def finish(ref: Referee, outcome: Outcome, won_over: bool = False, shaken_off: bool = False) -> None:
    known, encounter = ref.known, words.encounter(ref.known)
    band, monsters = ref.world.here.bands[encounter.band], known.lore.monsters
    left = encounter.present
    beaten = [foe for foe in encounter.foes if foe.hp == 0 or ("gone" in foe.conditions and not foe.loot)]
    overcome = [] if band.overcome else beaten + left * won_over
    ref.emit(EncounterEnded(outcome, len(overcome)))
    if loot := sum(foe.loot for foe in beaten):
        ref.emit(Goods("taken", gold=loot))
    lasting.end_with_the_fight(ref)
    wounds.tend_all(ref)
    if encounter.blows:
        ref.emit(Tired(tuple(known.party.order), 1))
    experience.award(ref, sum(monsters[foe.kind].xp for foe in overcome))
    points.ENCOUNTER_ENDED(known.options, ref)
    if outcome != "escaped" or not left:
        return
    if (
        not shaken_off
        and encounter.mood == "attack"
        and any("chaser" in monsters[foe.kind].traits for foe in left)
    ):
        ref.emit(BandStirred(band.id, "hunt"))
        return
    wandering.give_up(ref, band)
    if shaken_off and any(band is other for other in bands_in_sight(ref)):
        ref.emit(BandStirred(band.id, "busy"))
    elif band.id < 0:
        ref.emit(BandSeen(band.id))
