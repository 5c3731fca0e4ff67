"""Taking what a chest or a pile holds."""

from crawler.model.creatures import Hero
from crawler.model.events.bands import BandStirred
from crawler.model.events.exploring import ChestOpened
from crawler.model.squares import Square
from crawler.rules.core.referee import Referee
from crawler.rules.finding import traps
from crawler.rules.seeing.charting import bands_in_sight


def pick_up(ref: Referee) -> bool:
    """Whatever lies loose where the party stands. True if a trap on it springs."""
    here, at = ref.world.here, ref.known.at
    if at in here.piles:
        ref.emit(ChestOpened(at, items=here.piles[at], loose=True, dropped=True))
    if at not in here.chests or at in here.hidden or not here.chests[at].loose:
        return False
    return take(ref, at, ref.known.able[0])


def take(ref: Referee, at: Square, hero: Hero) -> bool:
    """True if a trap on it springs."""
    chest, sprung = ref.world.here.chests[at], traps.handle(ref, at, hero)
    ref.emit(ChestOpened(at, chest.gold, chest.items, chest.loose, text=chest.text))
    if not chest.loose:
        # Monsters who let the party pass do not let it rob them.
        for band in bands_in_sight(ref):
            if band.aim == "peace" and band.id > 0 and band.mood != "friendly":
                ref.emit(BandStirred(band.id, "robbed", aim="lair", mood="attack"))
    return sprung
