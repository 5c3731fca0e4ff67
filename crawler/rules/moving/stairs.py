"""Taking the stairs: to another depth, to town, or out of the run."""

from crawler.model.depth_map import DOWN, UP
from crawler.model.dice import Stream
from crawler.model.errors import Refused
from crawler.model.events.bands import BandAppeared, BandStirred
from crawler.model.events.exploring import Arrived, DepthMade
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.squares import Square
from crawler.rules.combat import aftermath
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.ending import end_run
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.moving import targets
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import once_there
from crawler.rules.seeing.charting import look
from crawler.rules.time import light
from crawler.rules.town import homecoming

_WAYS = {("up",): UP, ("down",): DOWN}


def is_stairs(known: Knowledge, at: Square) -> bool:
    return at in known.chart.stairways


def within_reach(known: Knowledge, said: arguments.Words = ()) -> list[Target]:
    found = targets.targets(known, is_stairs)
    if said in _WAYS:
        return [target for target in found if known.chart.scenery[target.at] == _WAYS[said]]
    return [target for target in found if not said or target.at == arguments.place(said)]


def plan_stairs(known: Knowledge, said: arguments.Words) -> Intent:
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


def plan_descend(known: Knowledge, said: arguments.Words) -> Intent:
    """From town."""
    arguments.nothing_more(() if said == ("down",) else said)
    return Intent(lambda ref: enter(ref, known.first_depth), "free")


def _take(ref: Referee, down: bool) -> None:
    known, ref.doorway = ref.known, None
    if known.encounter:
        aftermath.finish(ref, "escaped")
    for band in ref.world.here.roaming_bands():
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
    new = depth not in world.depth_maps
    if new and world.setup.dungeon:
        ref.emit(DepthMade(depth))
    elif new:
        from crawler.dungeons.generator import generate  # a supplied map starts sooner without it

        ref.emit(DepthMade(depth, generate(world.setup.content, world.setup.seed, depth)))
    depth_map = world.depth_maps[depth]
    text, text_id = (depth_map.text, depth_map.text_id) if new else ("", "")
    ref.emit(Arrived(depth, depth_map.entrance if at is None else at, text, text_id))
    for lair in depth_map.lairs if new else ():
        # A lair is part of the dungeon as made: its numbers hang on nothing else, and shift no other die.
        dice = Stream(world.setup.seed, f"lair.{depth}.{lair.at}")
        ref.emit(BandAppeared(lair.at, lair.at, arrivals.members(lair.groups, dice.roll)))
    light.kindle(ref)
    look(ref)
