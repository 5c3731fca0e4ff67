"""Taking the stairs: to another depth, to town, or out of the run."""

from crawler.model.dice import Stream
from crawler.model.errors import Refused
from crawler.model.events.bands import BandAppeared, BandStirred
from crawler.model.events.ground import Arrived, DepthMade
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.plan import DOWN, UP
from crawler.model.squares import Square
from crawler.rules import arrivals, light, reach, wandering, words
from crawler.rules.combat import aftermath
from crawler.rules.ending import end_run
from crawler.rules.looking import look
from crawler.rules.reach import Target
from crawler.rules.referee import Intent, Referee
from crawler.rules.town import homecoming
from crawler.rules.walking import once_there

_WAYS = {("up",): UP, ("down",): DOWN}


def is_stairs(known: Knowledge, at: Square) -> bool:
    return at in known.chart.stairways


def within_reach(known: Knowledge, said: words.Words = ()) -> list[Target]:
    found = reach.targets(known, is_stairs)
    if said in _WAYS:
        return [target for target in found if known.chart.scenery[target.at] == _WAYS[said]]
    return [target for target in found if not said or target.at == words.place(said)]


def plan_stairs(known: Knowledge, said: words.Words) -> Intent:
    if not (found := within_reach(known, said)):
        raise Refused("There are no stairs within 30 ft.")
    return taking(known, found)


def taking(known: Knowledge, found: list[Target]) -> Intent:
    """The stairs underfoot, or else the nearest."""
    at, approach = min(found, key=lambda target: target.at != known.at)
    down = known.chart.scenery[at] == DOWN
    if down and known.depth == known.last_depth and known.goal:
        raise Refused("Rubble chokes these stairs. What you came for is on this side of them.")
    onto = Target(at, [] if at == known.at else [*approach, at])
    return Intent(once_there(onto, lambda ref: _take(ref, down)), "run")


def plan_descend(known: Knowledge, said: words.Words) -> Intent:
    """From town."""
    words.nothing_more(() if said == ("down",) else said)
    return Intent(lambda ref: enter(ref, known.first_depth), "free")


def _take(ref: Referee, down: bool) -> None:
    known, ref.doorway = ref.known, None
    if known.encounter:
        aftermath.finish(ref, "escaped")
    for band in ref.world.here.bands_abroad():
        if band.aim == "hunt" or band.id < 0:
            wandering.give_up(ref, band)
        elif wandering.is_busy(band):
            ref.emit(BandStirred(band.id, "lair"))
    if down and known.depth == known.last_depth:
        homecoming.bank(ref)
        end_run(ref, "won")
    elif down:
        enter(ref, known.depth + 1)
    elif known.depth == known.first_depth:
        ref.emit(Arrived(TOWN))
        homecoming.arrive(ref)
    else:
        enter(ref, known.depth - 1, known.charts[known.depth - 1].left_by)


def enter(ref: Referee, depth: int, at: Square | None = None) -> None:
    world = ref.world
    new = depth not in world.plans
    if new and world.setup.dungeon:
        ref.emit(DepthMade(depth))
    elif new:
        from crawler.dungeons.generator import generate  # a supplied map starts sooner without it

        ref.emit(DepthMade(depth, generate(world.setup.lore, world.setup.seed, depth)))
    plan = world.plans[depth]
    text, text_id = (plan.text, plan.text_id) if new else ("", "")
    ref.emit(Arrived(depth, plan.entrance if at is None else at, text, text_id))
    for lair in plan.lairs if new else ():
        # A lair is part of the dungeon as made: its numbers hang on nothing else, and shift no other die.
        dice = Stream(world.setup.seed, f"lair.{depth}.{lair.at}")
        ref.emit(BandAppeared(lair.at, lair.at, arrivals.members(lair.groups, dice.roll)))
    light.kindle(ref)
    look(ref)
