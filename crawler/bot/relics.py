"""Relics: which to take, and when to use one out of a fight."""

from crawler.bot.budget import is_by_the_lamp
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.threat import EASY, HARD, cost_of_noise, health
from crawler.content import relics
from crawler.model.commands import Command
from crawler.model.depth_map import DOWN
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import TORCH
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import Square, square
from crawler.rules.campaign import terms, way_out
from crawler.rules.campaign.spiking import door_passed
from crawler.rules.combat import ranks
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import chances
from crawler.rules.doors import locks
from crawler.rules.moving import targets
from crawler.rules.relics import (
    dog,
    doors,
    fights,
    flight,
    light,
    listening,
    magic,
    rest,
    searching,
    town,
    wanderers,
)
from crawler.rules.relics.carrying import carried, charges
from crawler.rules.time.light import turns_of_light

WOUNDED, WELL = 0.7, 0.85  # shares of the party's hit points
WORTH_A_CHARGE = (EASY + HARD) / 2  # of a fight that is yet to come
LOW_LIGHT, SPARE_TORCHES = 5, 2
RICH = 3000  # gold
NEAR = 2  # turns that the follower is behind
LULL = 5  # turns before a relic that only tells something is asked again
FOR_CASTERS = (magic.QUILL, magic.SHELL, magic.JAR, rest.PILLOW)

_WHY = N_("This is the moment for that relic.")


def worth(known: Knowledge, relic: str) -> float:
    """To this party, from here on."""
    if not (it := relics.every().get(relic)) or relic in known.party.pack:
        return 0
    heroes = known.heroes
    if it.subject == "dog" and not known.party.dog:
        return 0
    if relic in FOR_CASTERS:
        return it.worth * min(sum(hero.max_mags / (4 * hero.level + 4) for hero in heroes), 1.3)
    if relic == fights.JESS:
        return it.worth * 1.3 * sum("missile" in hero.gear for hero in heroes) / len(heroes)
    if relic == fights.RING:
        return it.worth * relics.number(relic, "heroes") / len(heroes)
    late = min(known.depth / PRIZE_DEPTH, 1)
    if it.subject in ("town", "searching"):
        return it.worth * (1.4 - late)
    return it.worth * (0.4 + late) if it.subject == "flight" else it.worth


def puts_off_resting(known: Knowledge) -> bool:
    """The hair shirt makes up for the penalty, until fatigue tells."""
    return rest.SHIRT in known.party.pack and not any(chances.fatigue_penalty(it, 2) for it in known.heroes)


def in_town(known: Knowledge) -> Choices:
    if charges(known, town.TOKEN) and known.party.gold >= 2 * RICH:
        yield use(town.TOKEN)


def before_leaving_town(known: Knowledge) -> Choices:
    """The seal takes a share of the purse, so it comes after the shopping."""
    if charges(known, town.SEAL):
        yield use(town.SEAL)


def use(relic: str, at: Square | None = None) -> Choice:
    return say(_WHY, "use", relic) if at is None else Choice(Command.at("use", at, relic), _WHY)


def _square_of(command: Command) -> Square | None:
    words = command.words[-2:]
    return square(*map(int, words)) if len(words) == 2 and all(map(str.isdecimal, words)) else None


def _is_the_trial(known: Knowledge, at: Square) -> bool:
    return bool(known.pursuit) or is_by_the_lamp(known, at)


def may_spend(known: Knowledge, relic: str, at: Square) -> bool:
    """On the Lamp's depth, the last charge is kept for its keeper."""
    kept = known.depth == PRIZE_DEPTH and known.lamp is not None and not _is_the_trial(known, at)
    return charges(known, relic) > kept


class Relics:
    """It remembers only when and where it has used some, so as not to do so twice over."""

    def __init__(self) -> None:
        self._felt = -LULL  # the turn
        self._doors: set[tuple[int, int, Square]] = set()

    def instead_of(self, known: Knowledge, intended: Command, homeward: bool) -> Choices:
        """Out of a fight, given what the party would do otherwise."""
        if not carried(known):
            return
        yield from self._upkeep(known, homeward)
        at = _square_of(intended)
        if intended.verb == "search" and at in known.chart.clues and charges(known, searching.HAMMER):
            yield use(searching.HAMMER, at)
        elif known.pursuit and known.pursuit.turns <= NEAR + 1:
            if (door := door_passed(known)) is not None:  # it takes no time, so it beats a spike
                yield use(doors.CHALK, door)
        elif intended.verb in ("open", "wedge", "listen") and at in known.chart.doors and at is not None:
            yield from self._at_a_door(known, at, intended.verb)
        elif intended.verb == "rest" and not homeward and _is_ready_for_wanderers(known):
            yield use(wanderers.HORN)

    def _upkeep(self, known: Knowledge, homeward: bool) -> Choices:
        pursuit, well, lit = known.pursuit, health(known), turns_of_light(known)
        torches = known.party.pack.get(TORCH, 0)
        if pursuit and pursuit.turns <= NEAR:
            yield use(flight.DECOY)
        if homeward and town.has_a_way_home(known) and (way_out.light_to_spare(known) or 0) < lit - 1:
            yield use(town.HEARTHSTONE)
        if well < WOUNDED and not homeward and (pursuit.turns > NEAR if pursuit else torches > SPARE_TORCHES):
            yield use(rest.KETTLE)
        if not pursuit and lit <= LOW_LIGHT and well >= (WOUNDED if terms.is_last_descent(known) else WELL):
            yield use(light.KNIFE)
        if pursuit or homeward:
            return
        if torches > SPARE_TORCHES and any(map(chances.fatigue_penalty, ranks.ranks(known)[0])):
            yield use(rest.KETTLE)
        if charges(known, magic.QUILL) and wants_mags(known):
            yield use(magic.QUILL)
        if charges(known, doors.KEY):
            for lock in targets.targets(known, locks.known_locked):
                if (
                    known.chart.doors.get(lock.at) or known.chart.chests[lock.at]
                ).key not in known.party.pack:
                    yield use(doors.KEY, lock.at)
        if charges(known, dog.WHISTLE) and not known.chart.stairs(DOWN) and known.depth != PRIZE_DEPTH:
            yield use(dog.WHISTLE)

    def _at_a_door(self, known: Knowledge, at: Square, verb: str) -> Choices:
        door = known.chart.doors[at]
        unheard = door.heard is None and door.lock == "untried"
        if unheard and charges(known, listening.FEELER) and known.turn - self._felt >= LULL:
            self._felt = known.turn
            yield use(listening.FEELER)
        place = known.descent, known.depth, at
        if verb == "listen" or door.open or known.pursuit or place in self._doors:
            return
        trial = is_by_the_lamp(known, at) and door.lock == "untried"
        if not trial and not (door.heard and cost_of_noise(Estimate(known), door.heard) > WORTH_A_CHARGE):
            return
        self._doors.add(place)
        for relic in (listening.FLUTE, doors.BELLOWS):
            if may_spend(known, relic, at):
                yield use(relic, at)
        if rest.BELL in known.party.pack and known.party.active >= relics.number(rest.BELL, "turns"):
            yield say(N_("Resting first, so that the bell is with us."), "rest")


def _is_ready_for_wanderers(known: Knowledge) -> bool:
    """In a narrow place, with a rest to come."""
    narrow = known.at not in known.chart.room_of
    return narrow and not known.pursuit and health(known) >= WELL and not wanderers.is_owed(known)


def wants_mags(known: Knowledge) -> bool:
    hero = magic.most_drained(known)
    return 3 * hero.mags < hero.max_mags and hero.hp >= WELL * hero.max_hp
