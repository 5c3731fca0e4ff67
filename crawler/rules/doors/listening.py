"""door.listen: everyone who has not yet tried puts an ear to the door, and the referee rolls in secret."""

from functools import partial

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.bands import BandStirred
from crawler.model.events.doors import Listened
from crawler.model.events.exploring import Tried
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors.opening import bands_behind
from crawler.rules.moving import targets
from crawler.rules.moving.walking import once_there

RULE = "door.listen"


def listeners(known: Knowledge, at: Square, alone: Hero | None = None) -> list[Hero]:
    tried = known.chart.has_tried(RULE, at)
    return [hero for hero in known.able if hero.id not in tried and (not alone or hero is alone)]


def is_shut_door(known: Knowledge, at: Square) -> bool:
    return at in known.chart.doors and not known.chart.doors[at].open


def can_listen(known: Knowledge, at: Square, alone: Hero | None = None) -> bool:
    return is_shut_door(known, at) and bool(listeners(known, at, alone))


def plan_listen(known: Knowledge, said: arguments.Words, alone: Hero | None = None) -> Intent:
    if not targets.targets(known, is_shut_door):
        none = Refused("There is no shut door within 30 ft.")
    elif alone:
        none = Refused("{who} has had the one try there.", who=alone.id)
    else:
        none = Refused("Everyone has had their one try at listening there.")
    target = targets.choose(known, said, partial(can_listen, alone=alone) if alone else can_listen, none)
    return Intent(once_there(target, lambda ref: _listen(ref, target.at, alone), alone))


def _listen(ref: Referee, at: Square, alone: Hero | None) -> None:
    known, monsters = ref.known, ref.known.content.monsters
    spoiled = any(hooks.LISTENING(known, ref))
    behind = bands_behind(ref, at, known.at)
    noises = {
        band.id: kinds
        for band in behind
        if (kinds := [kind for kind in band.kinds if not abilities.has(monsters[kind], Quality.UNHEARD)])
    }
    truth = "spoiled" if spoiled else "noise" if noises else "silent" if behind else "nothing"
    heroes = listeners(known, at, alone)
    hearer, who = take_tries(ref, heroes, at, truth), tuple(hero.id for hero in heroes)
    heard = tuple(dict.fromkeys(kind for kinds in noises.values() for kind in kinds)) if hearer else ()
    ref.emit(Listened(at, who, heard, hearer, spoiled))
    for band in noises if hearer else ():
        ref.emit(BandStirred(band, "heard"))
    hooks.LISTENED(known, ref, heroes, behind, bool(hearer))


def take_tries(ref: Referee, heroes: list[Hero], at: Square, truth: str) -> str:
    """The first who hears, if any. The dice are rolled even when there is nothing to hear."""
    hearer = ""
    for hero in heroes:
        chance = chances.notice(ref.known, hero, RULE)
        roll = ref.check(
            RULE, chance.target, who=hero.id, hidden=True, chance=chance.mods, at=at, truth=truth
        )
        if roll.success and truth == "noise":
            hearer = hearer or hero.id
    ref.emit(Tried(RULE, at, tuple(hero.id for hero in heroes)))
    return hearer
