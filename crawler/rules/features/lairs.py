"""An outcome's effects on the bands that live on some squares."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from crawler.model.events.bands import BandMustered, BandStirred
from crawler.model.events.features import LairFate, LairStruck
from crawler.model.features import Outcome
from crawler.model.world import Band
from crawler.rules.core.referee import Referee
from crawler.rules.monsters import arrivals, wandering

LEFT = 2  # weakening leaves one in so many of their hit points, and a feud of their number


def strike(ref: Referee, outcome: Outcome) -> None:
    """Those who are fighting the party are not at home."""
    bands, engaged = ref.world.here.bands, ref.known.encounter and ref.known.encounter.band
    for how, fate in _FATES.items():
        if lairs := getattr(outcome, how):
            struck = [bands[at] for at in dict.fromkeys(lairs) if at in bands and at != engaged]
            enough = len(struck) >= (2 if how == "feud" else 1)
            ref.emit(LairStruck(how if enough else "empty"))
            for band in struck if enough else ():
                fate(ref, band)


def _weaken(ref: Referee, band: Band) -> None:
    foes = [replace(foe, hp=max(foe.hp // LEFT, 1)) for foe in arrivals.muster(ref, band)]
    ref.emit(BandMustered(band.id, foes))


def _feud(ref: Referee, band: Band) -> None:
    """One who lives alone is weakened instead."""
    foes = arrivals.muster(ref, band)
    if len(foes) < LEFT:
        _weaken(ref, band)
    else:
        ref.emit(BandMustered(band.id, foes[: len(foes) // LEFT]))


def _pacify(ref: Referee, band: Band) -> None:
    ref.emit(BandStirred(band.id, "busy", aim="peace", mood="friendly"))


def _wake(ref: Referee, band: Band) -> None:
    ref.emit(BandStirred(band.id, "alert"))
    aim: Literal["hunt", "lair"] = "hunt" if wandering.can_roam(ref, band) else "lair"
    ref.emit(BandStirred(band.id, "robbed", aim=aim, mood="attack"))


_FATES: dict[LairFate, Callable[[Referee, Band], None]] = {
    "destroy": wandering.remove,
    "weaken": _weaken,
    "feud": _feud,
    "pacify": _pacify,
    "wake": _wake,
}
