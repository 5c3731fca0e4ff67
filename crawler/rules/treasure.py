"""Taking what a chest or a pile holds."""

from crawler.model.events.bands import BandStirred
from crawler.model.events.ground import ChestOpened
from crawler.model.squares import Square
from crawler.rules.looking import bands_in_sight
from crawler.rules.referee import Referee


def take(ref: Referee, at: Square) -> None:
    chest = ref.world.here.chests[at]
    ref.emit(ChestOpened(at, chest.gold, chest.items, chest.loose))
    if not chest.loose:
        # Monsters who let the party pass do not let it rob them.
        for band in bands_in_sight(ref):
            if band.aim == "peace" and band.id > 0 and band.mood != "friendly":
                ref.emit(BandStirred(band.id, "robbed"))
