"""Taking the stairs or a winch: to another depth, to town, or out of the run."""

from crawler.model.depth_map import DOWN, UP, WINCH, DepthMap
from crawler.model.dice import Stream
from crawler.model.errors import Refused
from crawler.model.events.bands import BandAppeared, BandStirred
from crawler.model.events.campaign import DescentBegan, WinchFreed
from crawler.model.events.exploring import Arrived, DepthMade
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.setup import Setup
from crawler.model.squares import Square
from crawler.rules.campaign import answers, challenge, terms, warmth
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
from crawler.rules.town import homecoming, inn

_WAYS = {("up",): UP, ("down",): DOWN}


def is_stairs(known: Knowledge, at: Square) -> bool:
    return at in known.chart.stairways


def within_reach(known: Knowledge, said: arguments.Words = ()) -> list[Target]:
    found = targets.targets(known, is_stairs)
    if said in _WAYS:
        return [target for target in found if known.chart.scenery[target.at] == _WAYS[said]]
    return at_squares(known, [arguments.place(said)]) if said else found


def at_squares(known: Knowledge, squares: list[Square]) -> list[Target]:
    if len(squares) == 1:
        return targets.at_square(known, squares[0], is_stairs, passing=True)
    return targets.in_reach(known, lambda known, at: at in squares and is_stairs(known, at), passing=True)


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
    if known.chart.scenery[at] == WINCH:
        return _working_the_winch(known, onto)
    to_town = not down and known.depth == known.first_depth
    return Intent(once_there(onto, lambda ref: _take(ref, down)), "run", to_town=to_town)


def _working_the_winch(known: Knowledge, winch: Target) -> Intent:
    """town.winch: a turn frees it, and from then on a turn takes the party up."""
    if known.encounter:
        raise Refused("Deal with the encounter first.")
    if known.pursuit:
        raise Refused("No winch will bear the Lamp. The way up is by the stairs.")

    freed = known.winches.get(known.depth) == winch.at

    def work(ref: Referee) -> None:
        if freed:
            _leave(ref)
            _come_up(ref, by_winch=True)
        else:
            ref.emit(WinchFreed(winch.at))

    return Intent(once_there(winch, work), to_town=freed)


def plan_descend(known: Knowledge, said: arguments.Words) -> Intent:
    """From town: `stairs` by the stairs, and `stairs DEPTH` by that depth's winch."""
    arguments.nothing_more(said[1:])
    depth = (
        None if said in ((), ("down",)) else arguments.number(said[0], known.first_depth, known.last_depth)
    )
    if depth is not None and depth not in known.winches:
        raise Refused("No winch has been freed on depth {depth}.", depth=depth)

    def descend(ref: Referee) -> None:
        if terms.has_descents(known):
            inn.finish_the_stay(ref)
            ref.emit(DescentBegan(known.descent + 1, known.options.descents))
        enter(ref, depth or known.first_depth, depth and known.winches[depth], by_winch=bool(depth))

    return Intent(descend, "free")


def _leave(ref: Referee) -> None:
    ref.doorway = None
    if ref.known.encounter:
        aftermath.finish(ref, "escaped")
    for band in ref.world.here.roaming_bands():
        if band.aim == "hunt" or band.id < 0:
            wandering.give_up(ref, band)
        elif wandering.is_busy(band):
            ref.emit(BandStirred(band.id, "lair"))


def to_town(ref: Referee) -> None:
    """From wherever the party stands."""
    _leave(ref)
    _come_up(ref)


def _come_up(ref: Referee, by_winch: bool = False) -> None:
    ref.emit(Arrived(TOWN, by_winch=by_winch))
    homecoming.arrive(ref)


def _take(ref: Referee, down: bool) -> None:
    known = ref.known
    _leave(ref)
    if down and known.depth == known.last_depth:
        homecoming.bank(ref)
        end_run(ref, "won")
    elif down:
        enter(ref, known.depth + 1)
    elif known.depth == known.first_depth:
        _come_up(ref)
    else:
        enter(ref, known.depth - 1, known.charts[known.depth - 1].left_by)


def generated(setup: Setup, depth: int) -> DepthMap:
    from crawler.dungeons.generator import generate  # a supplied map starts sooner without it

    depth_map = generate(setup.content, setup.seed, depth)
    return challenge.closed_below(depth_map) if setup.challenge else depth_map


def enter(ref: Referee, depth: int, at: Square | None = None, by_winch: bool = False) -> None:
    world = ref.world
    new = depth not in world.depth_maps
    if new and world.setup.dungeon:
        ref.emit(DepthMade(depth))
    elif new:
        ref.emit(DepthMade(depth, world.setup.carried.get(depth) or generated(world.setup, depth)))
    depth_map = world.depth_maps[depth]
    text, text_id = (depth_map.text, depth_map.text_id) if new else ("", "")
    ref.emit(Arrived(depth, depth_map.entrance if at is None else at, text, text_id, by_winch))
    for lair in depth_map.lairs if new else ():
        # A lair is part of the dungeon as made: its numbers hang on nothing else, and shift no other die.
        dice = Stream(world.setup.seed, f"lair.{depth}.{lair.at}")
        ref.emit(
            BandAppeared(
                lair.at, lair.at, terms.in_proportion(ref.known, arrivals.members(lair.groups, dice.roll))
            )
        )
    if new:
        warmth.on_first_arrival(ref)
    answers.on_arrival(ref)
    light.kindle(ref)
    look(ref)
