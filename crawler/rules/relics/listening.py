"""Relics that help a party to hear, or to make something of what it heard."""

from msgspec.structs import replace

from crawler import abilities
from crawler.content.relics import number
from crawler.model.ability import Quality
from crawler.model.creatures import Foe
from crawler.model.events.bands import BandMustered
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Flood, Square
from crawler.rules.core import hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import opening
from crawler.rules.doors.listening import is_shut_door
from crawler.rules.monsters import arrivals
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import once_there
from crawler.rules.relics import modifiers
from crawler.rules.relics.carrying import act
from crawler.rules.relics.using import used, used_on
from crawler.rules.seeing import rumours

CONCH, CORD, FLUTE, FEELER = "drowned-conch", "stranglers-cord", "poppy-flute", "moth-feeler"


@hooks.LISTENING.register(relic=CONCH)
def _put_to_the_door(ref: Referee) -> None:
    act(ref, CONCH)


def _was_heard_at(known: Knowledge, at: Square) -> bool:
    return is_shut_door(known, at) and bool(known.chart.doors[at].heard)


@used_on(FLUTE, _was_heard_at, "exploring")
def _lull(known: Knowledge, door: Target) -> Intent:
    def lulled(foe: Foe) -> Foe:
        sleepless = abilities.has(known.content.monsters[foe.kind], Quality.SLEEPLESS)
        return foe if sleepless else replace(foe, conditions={"asleep": number(FLUTE, "rounds")})

    def play(ref: Referee) -> None:
        act(ref, FLUTE)
        for band in opening.bands_behind(ref, door.at, known.at):
            foes = arrivals.muster(ref, band)
            ref.emit(BandMustered(band.id, [foe if n % 2 else lulled(foe) for n, foe in enumerate(foes)]))

    return Intent(once_there(door, play))


@used(FEELER, "exploring")
def _feel(known: Knowledge) -> Intent:
    def feel(ref: Referee) -> None:
        act(ref, FEELER)
        secret = ref.world.here.secret
        near = Flood(known.at, ref.world.terrain.floor, secret).within(number(FEELER, "feet") // FEET)
        if not rumours.sense(ref, [at for at in near if at not in secret]):
            act(ref, FEELER, line=1)

    return Intent(feel, "free")


modifiers.on_rolls(CONCH, "door.listen", lambda known: number(CONCH, "listen"))
modifiers.on_rolls(CONCH, "encounter.surprise", lambda known: number(CONCH, "surprise"))
modifiers.while_(CORD, lambda known: bool(known.encounter and known.encounter.ambushed))
