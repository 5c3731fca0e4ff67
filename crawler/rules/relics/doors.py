"""Relics of doors and locks."""

from crawler.content.relics import number
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.bands import BandStirred
from crawler.model.events.doors import DoorRattled, Sealed, Spiked, Unlocked
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, beside
from crawler.rules.core import constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import locks, opening, spikes
from crawler.rules.doors.listening import is_shut_door
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import once_there
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act, charges
from crawler.rules.relics.using import used_on
from crawler.rules.seeing.charting import look

SPIKE, BELLOWS, KEY = "screaming-spike", "brimstone-bellows", "finger-bone"
CHALK, STONE = "warding-chalk", "threshold-stone"


@hooks.SIGHTED.register(relic=SPIKE)
def _scream(ref: Referee) -> None:
    known = ref.known
    for rattle in effects.just_now(ref, DoorRattled) if known.depth else ():
        for band in effects.not_engaged(ref, ref.world.here.bands_on(set(beside(rattle.at)))):
            if charges(known, SPIKE):
                act(ref, SPIKE)
                effects.weaken(ref, SPIKE, band)
    for spiked in effects.just_now(ref, Spiked):
        if known.pursuit and not spiked.open and charges(known, SPIKE):
            act(ref, SPIKE)
            effects.set_back_the_follower(ref, number(SPIKE, "turns"))


@used_on(BELLOWS, is_shut_door, "exploring")
def _fumigate(known: Knowledge, door: Target) -> Intent:
    def blow(ref: Referee) -> None:
        act(ref, BELLOWS)
        for band in opening.bands_behind(ref, door.at, known.at):
            act(ref, BELLOWS, line=1)
            effects.weaken(ref, BELLOWS, band)
            ref.emit(BandStirred(band.id, "alert"))
            if band.aim == "peace":
                ref.emit(BandStirred(band.id, "robbed", aim="lair" if band.id > 0 else "hunt", mood="attack"))

    return Intent(once_there(door, blow))


def _must_be_near(target: Target) -> None:
    """What takes no time cannot walk up to its square."""
    if len(target.approach) >= constants.REACH:
        raise Refused("There is nothing in range for it to work on.")


@used_on(KEY, locks.known_locked, "exploring")
def _unlock(known: Knowledge, lock: Target) -> Intent:
    hero = max(known.able, key=lambda hero: hero.hp)
    _must_be_near(lock)
    effects.must_have_blood(KEY, hero)

    def bite(ref: Referee) -> None:
        act(ref, KEY, hero.id)
        effects.bleed(ref, KEY, hero)
        ref.emit(Unlocked(lock.at, "key", hero.id, KEY))

    return Intent(bite, "free")


def _can_ward(known: Knowledge, at: Square) -> bool:
    return at != known.at and spikes.can_spike(known, at) and not known.chart.doors[at].sealed


@used_on(CHALK, _can_ward, "exploring")
def _ward(known: Knowledge, door: Target) -> Intent:
    _must_be_near(door)

    def draw(ref: Referee) -> None:
        act(ref, CHALK)
        if spikes.shut(ref, door.at):
            ref.emit(Sealed(door.at, known.turn + number(CHALK, "turns")))
            effects.set_back_the_follower(ref, 0)
            look(ref)

    return Intent(draw, "free")


def _by_the_ground(known: Knowledge, hero: Hero) -> int:
    if not known.encounter:
        return 0
    return -number(STONE, "exposed") if known.at in known.chart.room_of else number(STONE, "defence")


modifiers.on_defence(STONE, _by_the_ground)
