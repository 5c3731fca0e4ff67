"""Perks that give a wizard mags back."""

from crawler.model.creatures import Hero
from crawler.model.events.exploring import Found
from crawler.model.events.fights import Slain
from crawler.model.events.heroes import Cast
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.party import perks, restoring

DRAINED = 4  # a wizard is, with this many times fewer mags than their most


def _regain(ref: Referee, hero: Hero, perk: str, mags: int = 0) -> None:
    if hero.mags < hero.max_mags:
        perks.use(ref, hero, perk)
        restoring.mags(ref, hero, mags or perks.amount(ref.known, perk))


@hooks.RESTED.register()
def _meditate(ref: Referee) -> None:
    for hero in perks.holders(ref.known, "meditation", "hour") if ref.known.depth else ():
        _regain(ref, hero, "meditation")


@hooks.SEARCHED.register()
def _read_the_runes(ref: Referee, finds: list[Found]) -> None:
    for hero in perks.holders(ref.known, "rune-reader"):
        _regain(ref, hero, "rune-reader")


@hooks.PARTY_ACTED.register()
def _after_the_spells(ref: Referee, fought: bool) -> None:
    """The party acts once in a command, so its events hold this round's spells and no others."""
    known, encounter = ref.known, ref.known.encounter
    for hero in known.heroes if encounter else ():
        if not (hero.max_mags and hero.perks):
            continue
        if perks.has(known, hero, "siphon") and (
            slain := sum(type(it) is Slain and it.by == hero.id for it in ref.events)
        ):
            _regain(ref, hero, "siphon", slain * perks.amount(known, "siphon"))
        if not (spent := sum(it.mags for it in ref.events if type(it) is Cast and it.who == hero.id)):
            continue
        if perks.has(known, hero, "forewarned", "fight") and _was_heard(ref):
            _regain(ref, hero, "forewarned", spent)
        if DRAINED * hero.mags < hero.max_mags and perks.has(known, hero, "last-spark", "day"):
            _regain(ref, hero, "last-spark")


def _was_heard(ref: Referee) -> bool:
    """And is met for the first time: a band has no mood until an encounter with it has ended."""
    assert ref.known.encounter
    band = ref.world.here.bands[ref.known.encounter.band]
    return band.heard and band.mood is None
