"""encounter.join: a second band is heard, and a round later it is in the same fight."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, cast

from msgspec.structs import replace

from crawler.model.creatures import Foe
from crawler.model.events.bands import BandStirred
from crawler.model.events.lairs import BandJoined, FightChanged, StanceTaken
from crawler.model.knowledge import Encounter
from crawler.model.squares import Square, bearing
from crawler.model.world import Band
from crawler.rules.campaign import terms
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.seeing.charting import bands_in_sight, look

RULE = "encounter.join"
EARSHOT, CALL_RANGE = 12, 24  # squares of walking
NOISY_ROUND, COMES = 2, 2  # in which a lair within earshot may come, and its chance in 6


def call_for_help(ref: Referee, encounter: Encounter) -> bool:
    """The nearest band that can hear a shout sets out. False if there is none, or one is on its way."""
    if _coming(ref):
        return False
    for band, step in _within(ref, encounter, CALL_RANGE):
        _set_out(ref, band, step)
        return True
    return False


@hooks.ROUND_ENDED.register()
def _after_a_round(ref: Referee) -> None:
    encounter, here = arguments.encounter(ref.known), ref.world.here
    if len(here.bands) < 2 or encounter.mood != "attack" or encounter.chase or not encounter.present:
        return
    if "help heard" in encounter.changes and (band := _coming(ref)):
        if encounter.round > encounter.changes["help heard"]:
            _join(ref, encounter, band)
    elif encounter.blows:
        _be_heard(ref, encounter)


def _coming(ref: Referee) -> Band | None:
    return next((band for band in ref.world.here.roaming_bands() if band.stance == "coming"), None)


def _be_heard(ref: Referee, encounter: Encounter) -> None:
    """Hunters, those who were fetched and those who can see the fight always come. Other lairs may."""
    noisy = encounter.round == NOISY_ROUND and terms.is_campaign(ref.known)
    watching = {band.id for band in bands_in_sight(ref)} - {encounter.band}
    keen = {
        band.id for band in ref.world.here.roaming_bands() if band.aim == "hunt" or band.stance == "fetched"
    }
    keen = (keen | watching) - {encounter.band}
    for band, step in _within(ref, encounter, EARSHOT) if noisy or keen else ():
        if band.id in keen or (noisy and ref.check(RULE, COMES, hidden=True, stream=f"{RULE}.near").success):
            _set_out(ref, band, step)
            return


def _within(ref: Referee, encounter: Encounter, steps: int) -> Iterator[tuple[Band, Square]]:
    """Bands that could come, nearest first, each with the last square of its way to the party."""
    flood, here = wandering.ways_from(ref, ref.known.at), ref.world.here
    far = flood.within(steps)
    for band in sorted(here.bands_on(far.keys()), key=lambda band: far[band.at]):
        willing = band.aim != "peace" and not band.overcome and band.stance != "baited"
        if band.id != encounter.band and willing and wandering.can_roam(ref, band):
            yield band, next(iter(flood.back_from(band.at)), band.at)


def _set_out(ref: Referee, band: Band, step: Square) -> None:
    ref.emit(BandStirred(band.id, "hunt"))
    ref.emit(StanceTaken(band.id, "coming"))
    ref.emit(FightChanged("help heard", cast(Any, bearing(ref.known.at, step))))


def _join(ref: Referee, encounter: Encounter, band: Band) -> None:
    """A door spiked in the round of warning keeps them out."""
    path, held = wandering.way_to_party(ref, band)
    ref.emit(StanceTaken(band.id))
    if held is not None:
        return
    for at in path:
        arrivals.pass_door(ref, at)
    arrivals.regrow(ref, band)
    ref.emit(BandJoined(band.id, _numbered(encounter, band, arrivals.muster(ref, band))))
    look(ref)


def _numbered(encounter: Encounter, band: Band, foes: list[Foe]) -> list[Foe]:
    last: Counter[str] = Counter()
    for foe in encounter.foes:
        last[foe.kind] = max(last[foe.kind], int(foe.id.partition("#")[2] or 1))
    numbered, kinds = [], Counter(foe.kind for foe in foes)
    for foe in foes:
        alone = kinds[foe.kind] == 1 and not last[foe.kind]
        last[foe.kind] += 1
        numbered.append(replace(foe, id=f"{foe.kind}#{'' if alone else last[foe.kind]}", band=band.id))
    return numbered


def call_off(ref: Referee) -> None:
    """The fight is over before they are there. They come on as hunters."""
    if band := _coming(ref):
        ref.emit(StanceTaken(band.id))
