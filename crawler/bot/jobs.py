"""What is left to do at a place on the chart, and how soon."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from crawler.bot import captives, features, magic, plans
from crawler.bot.budget import Budget, is_by_the_lamp
from crawler.bot.choice import Choice, say
from crawler.bot.habits import Habits
from crawler.bot.threat import TOO_STRONG, with_magic
from crawler.model.chart import KnownDoor
from crawler.model.commands import Command
from crawler.model.content import TrapKind
from crawler.model.depth_map import WINCH
from crawler.model.dice import average
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.model.squares import Flood, Square, apart, beside, xy
from crawler.rules.campaign import regard
from crawler.rules.campaign.terms import is_campaign
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import chances, constants
from crawler.rules.doors import listening, locks, opening
from crawler.rules.doors.plans import is_heard
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.rules.party.captives import is_near
from crawler.rules.seeing import field_of_view
from crawler.rules.verbs import allowed

EXPLORING = N_("Heading for the nearest unexplored place.")
_NO_OTHER_WAY = N_("They are too strong for us, but there is no other way on.")
SPARE_SPIKES = 6  # kept for flight
SKILL_FOR_A_CLUE, SKILL_FOR_ANY_LID = 25, 60  # per cent; with less, looking for a trap wastes a turn
HARM_WORTH_A_TURN = 0.2  # of the party's hit points
COSTLY = ("douse",)  # what a trap may do that costs more than the turn of a search
ROUND_THE_STRONG = 15  # steps
SLACK_FOR_A_DEAD_END = 30
SLACK_FOR_A_DOOR = -12  # turns of light; a secret room is worth running late for


class When(IntEnum):
    NOW = 0
    LATER = 1  # once the rest of the depth is done: a key may turn up
    DESPERATE = 2  # only if there is no other way on


class Job(NamedTuple):
    at: Square
    why: str
    command: Command | None = None  # given from within reach; with none, the job is to stand there
    when: When = When.NOW
    detour: int = 0  # steps that it is worth walking to do something else instead


def _job(at: Square, why: str, verb: str, when: When = When.NOW) -> Job:
    return Job(at, why, Command.at(verb, at), when)


def _by(at: Square, choice: Choice, when: When) -> Job:
    return Job(at, choice.why, choice.command, when)


class Jobs:
    """For one depth at one moment."""

    def __init__(self, known: Knowledge, habits: Habits, estimate: Estimate, budget: Budget) -> None:
        self.known, self.chart, self.estimate = known, known.chart, estimate
        self.habits, self.budget = habits, budget
        self.searches = habits.searches != "never" and chances.has_light(known)
        self._bands: dict[int, When] = {}

    def places(self) -> set[Square]:
        """Where `at` may have something to say, besides doors on the edge of the chart."""
        chart = self.chart
        chests = [at for at, chest in chart.chests.items() if not chest.open]
        return self.obstacles.union(
            chart.obstructing,
            chests,
            chart.people,
            chart.features,
            chart.clues.keys() - chart.solved,
            chart.stairs(WINCH),
        )

    @cached_property
    def obstacles(self) -> set[Square]:
        """All that `go` keeps clear of is among them, so that the party walks the way that we measure."""
        return routes.obstacles(self.known)[0].union(self.chart.untouched, self.perilous)

    @cached_property
    def perilous(self) -> set[Square]:
        """The squares in sight of monsters too strong to fight. Sight is the same both ways."""
        squares: set[Square] = set()
        for name, band in self.chart.bands.items():
            if not band.peaceful and self._dare(name) == When.DESPERATE:
                squares |= field_of_view.view_on_chart(replace(self.known, at=band.at))
        return squares - {self.known.at}

    def at(self, at: Square) -> Job | None:
        door = self.chart.doors.get(at)
        if at in self.perilous and not (door and routes.bars_the_way(self.known, door)):
            return Job(at, _NO_OTHER_WAY, when=When.DESPERATE)
        if door:
            job = None if door.open else self._door(at, door)
            return job._replace(when=When.DESPERATE) if job and at in self.perilous else job
        return (
            self._band(at)
            or self._winch(at)
            or self._person(at)
            or self._feature(at)
            or self._chest(at)
            or self._clue(at)
        )

    def quarry(self) -> Job | None:
        """Monsters that we have come into this room for."""
        room_of = self.chart.room_of
        room = room_of.get(self.known.at)
        inside = [
            it.at for it in self.chart.bands.values() if room is not None and room_of.get(it.at) == room
        ]
        return next((job for at in inside if (job := self._band(at)) and job.when == When.NOW), None)

    def search(self, at: Square, why: str) -> Job | None:
        tried = self.chart.has_tried(searching.AREA, at)
        if self.searches and at not in self.chart.doors and any(it.id not in tried for it in self.known.able):
            return _job(at, why, "search")
        return None

    @property
    def has_time_for_a_dead_end(self) -> bool:
        spare = self._has_time_for_treasure and self.budget.slack >= SLACK_FOR_A_DEAD_END
        return self.habits.searches == "always" or spare

    def _winch(self, at: Square) -> Job | None:
        if (
            self.chart.stairways.get(at) == WINCH
            and self.known.depth not in self.known.winches
            and not self.budget.is_last
        ):
            return _job(at, N_("Freeing the winch, for a short way home."), "stairs")
        return None

    def _feature(self, at: Square) -> Job | None:
        there = at in self.chart.features
        choice = features.at_a_feature(self.known, at, self.habits, self.budget) if there else None
        return choice and _by(at, choice, When.NOW)

    def _clue(self, at: Square) -> Job | None:
        if (
            at in self.chart.clues
            and at not in self.chart.solved
            and at not in self.chart.chests
            and self._is_worth_searching(self.chart.clue_ids.get(at, ""), self.chart.clues[at])
        ):
            return self.search(at, N_("Everyone searches where the clue points."))
        return None

    def _is_worth_searching(self, clue: str, words: str) -> bool:
        """A clue's words tell what sort of secret it may be: a door, a cache, or else a trap."""
        how = self.habits.searches
        if how != "wisely" or not self.known.options.descents:
            return how != "never"
        if clue.startswith("hints.door"):
            return not self.budget.only_the_goal and self.budget.slack >= SLACK_FOR_A_DOOR
        if clue.startswith("hints.cache"):
            return self._has_time_for_treasure
        trap = next((it for it in self.known.content.traps.values() if it.clue == words), None)
        return trap is None or self._is_feared(trap)

    def _is_feared(self, trap: TrapKind) -> bool:
        heroes = self.known.heroes
        harm = average(trap.damage) * (len(heroes) if trap.area == "party" else 2)
        return trap.effect in COSTLY or harm >= HARM_WORTH_A_TURN * sum(hero.hp for hero in heroes)

    @property
    def _has_time_for_treasure(self) -> bool:
        return not self.budget.only_the_goal and self.budget.slack >= 0

    def _is_worth_listening(self, at: Square) -> bool:
        """A bare door seldom hides a lair, unless it is the keeper's."""
        how, chart = self.habits.listens, self.chart
        if how != "wisely" or not self.known.options.descents:
            return how != "never"
        if chart.doors[at].sign or not is_campaign(self.known):
            return True
        return not chart.doors[at].secret and is_by_the_lamp(self.known, at)

    def _person(self, at: Square) -> Job | None:
        who = self.chart.people.get(at)
        if who in self.known.captives:
            return self._captive(at, who)
        if who is None or who in self.known.talked or not self._has_time_for_treasure:
            return None
        return _by(at, say(N_("A stranger may need help, or know the way."), "talk", who), When.NOW)

    def _captive(self, at: Square, who: str) -> Job | None:
        """Coming near is enough, unless their keepers are at peace with us."""
        when = self._watched(at)
        if when != When.NOW or self.budget.only_the_goal:
            return None
        if not is_near(self.known, self.known.captives[who]):
            return Job(at, captives.FETCHING)
        ways = (say(captives.FETCHING, "ransom", who), say(captives.FETCHING, "fight"))
        return next((_by(self.known.at, it, when) for it in ways if allowed(self.known, it.command)), None)

    def _band(self, at: Square) -> Job | None:
        """Routes stop at the edge of a room where monsters were seen; the job is to go in."""
        room_of = self.chart.room_of
        room = room_of.get(at) if room_of.get(at) != room_of.get(self.known.at) else None
        for name, band in self.chart.bands.items():
            if not band.peaceful and (band.at == at or (room is not None and room_of.get(band.at) == room)):
                when = self._dare(name)
                if when == When.NOW and room is not None and not self._can_cross(room, at, band.at):
                    when = When.DESPERATE
                return Job(at, N_("We know what waits there, and we are going in."), when=when)
        return None

    def _can_cross(self, room: Square, start: Square, end: Square) -> bool:
        """Part of a room may be unseen, or in sight of something worse."""
        inside = self.chart.room_floor[room] - self.perilous
        return Flood(start, inside).path_to(end) is not None

    def _dare(self, name: int) -> When:
        if name not in self._bands:
            band = self.chart.bands[name]
            strong = self._is_too_strong(band.at, self.estimate.cost_of_band(band.kinds))
            self._bands[name] = When.DESPERATE if strong else When.NOW
        return self._bands[name]

    def _is_too_strong(self, at: Square, cost: float) -> bool:
        """The last descent has no later time for the keeper."""
        if self.budget.only_the_goal and is_by_the_lamp(self.known, at):
            return False
        return with_magic(self.known, cost) > TOO_STRONG

    def _watched(self, at: Square) -> When:
        """Even monsters at peace will not see their treasure taken."""
        near = [name for name, band in self.chart.bands.items() if apart(band.at, at) <= constants.DIM + 2]
        allies = (regard.is_ally(self.known, self.chart.bands[name].kinds) for name in near)
        if at != self.known.lamp and any(allies):
            return When.DESPERATE
        return max(map(self._dare, near), default=When.NOW)

    def _chest(self, at: Square) -> Job | None:
        chest = self.chart.chests.get(at)
        if not chest or chest.open:
            return None
        if self.budget.only_the_goal and at != self.known.lamp:
            return None
        if chest.loose:
            wanted = not chest.visited and at != self.known.at
            return Job(at, N_("Picking up what lies there.")) if wanted else None
        job = self._safeguard(at) or self._opening(at, N_("Opening the chest."), "open")
        return job and job._replace(when=max(job.when, self._watched(at)))

    def _door(self, at: Square, door: KnownDoor) -> Job | None:
        if door.lock == "barred":
            return None  # whoever stands on the side of the bar has found another way
        if door.lock == "locked" and self.budget.only_the_goal:
            return None  # locks guard only side rooms
        if door.lock == "locked":
            return self._safeguard(at) or self._opening(at, N_("We have the key to this lock."), "open")
        if door.heard or is_heard(self.known, at):
            return self._lair(at, door)
        if door.spiked or door.sealed:
            return _job(at, N_("Opening the door again."), "open", max(When.LATER, self._watched(at)))
        if door.lock != "untried" and self.chart.seen.issuperset(beside(at)) and not door.portcullis:
            return None  # we have been through, and will open it again in passing
        sides = [side for side in beside(at) if side in self.chart.floor]
        if len(sides) > 1 and self.chart.familiar.issuperset(sides):
            return None  # we have stood on both sides of it
        if self._is_worth_listening(at) and not door.portcullis and listening.can_listen(self.known, at):
            return _job(at, N_("Listening first: a heard monster cannot surprise us."), "listen")
        if self.verb(door) == "wedge":
            return self._opening(at, N_("Wedging it open, so that it cannot stick behind us."), "wedge")
        return self._opening(at, N_("Opening the door."), "open")

    def _lair(self, at: Square, door: KnownDoor) -> Job | None:
        known, budget = self.known, self.budget
        plan = plans.to_fight(known, at, self.estimate, budget)
        strong = self._is_too_strong(at, plan.cost)
        if strong and not budget.only_the_goal:
            if apart(at, known.at) <= constants.REACH and (
                other := plans.instead_of_fighting(known, at, self.habits, budget)
            ):
                return _job(at, other.why, other.verb)
            return _job(at, _NO_OTHER_WAY, plans.to_get_by(known, at, plan).verb, When.DESPERATE)
        plan = plans.to_get_by(known, at, plan) if strong else plan
        job = self._opening(at, plan.why, self.verb(door) if plan.verb == "open" else plan.verb)
        return job and job._replace(detour=ROUND_THE_STRONG * strong)

    def verb(self, door: KnownDoor) -> str:
        spikes = self.known.party.pack.get(SPIKE, 0)
        return "wedge" if self.habits.spikes and door.lock == "stuck" and spikes > SPARE_SPIKES else "open"

    def _safeguard(self, at: Square) -> Job | None:
        """The thief looks over a lid or a lock before anyone touches it."""
        chart = self.chart
        if not self.searches or at in chart.traps or at in chart.spent_traps:
            return None
        thieves = chances.thieves(self.known, searching.OBJECT)
        if thieves and self.habits.searches == "wisely" and self.known.options.descents:
            skill = chances.skill(self.known, thieves[0], searching.OBJECT).target
            if skill < (SKILL_FOR_A_CLUE if at in chart.clues else SKILL_FOR_ANY_LID):
                return None
        if thieves and not chart.has_tried(searching.OBJECT, at):
            return _job(at, N_("The thief looks for a trap first."), "search")
        return None

    def _opening(self, at: Square, why: str, verb: str) -> Job | None:
        known, when = self.known, When.NOW
        if locks.disarmer(known, at):
            return _job(at, N_("The thief tries to disarm the trap."), "pick")
        if trap := self.chart.traps.get(at):
            when = (
                When.NOW if average(known.content.traps[trap].damage) < known.able[0].hp else When.DESPERATE
            )
        if opening.can_open(known, at):
            return _job(at, why, verb, when)
        source = next(magic.sources(known, "unlock"), None)
        if source and source.caster and 2 * source.caster.mags > source.caster.max_mags:
            return _by(at, source.used(N_("A spell is surer than picks."), *xy(at)), when)
        if locks.picker(known, at):
            return _job(at, N_("The thief has one try at the lock."), "pick", when)
        if source:
            return _by(at, source.used(N_("Magic will open what picks would not."), *xy(at)), When.LATER)
        return None
