"""search.area: each character takes one square or one object, and the referee rolls in secret."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.model.chart import Chart
from crawler.model.creatures import Hero
from crawler.model.depth_map import PILLAR
from crawler.model.errors import Refused
from crawler.model.events.exploring import Found, Searched, Tried
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, beside
from crawler.rules.core import arguments, chances, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import opening
from crawler.rules.finding.treasure import pick_up
from crawler.rules.moving import routes
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import once_there
from crawler.rules.seeing.charting import look

AREA, OBJECT = "search.area", "search.treasure-trap"


class Task(NamedTuple):
    hero: Hero
    at: Square
    rule: str  # AREA or OBJECT


def plan_search(known: Knowledge, said: arguments.Words) -> Intent:
    if not chances.has_light(known):
        raise Refused("You cannot search in the dark.")
    said, alone = arguments.by_hero(known, said)
    chosen = arguments.place(said) if said else None
    work = tasks(known, chosen, alone)
    if not work and alone and chosen in known.chart.doors and alone.calling != "thief":
        raise Refused("Only a thief searches a door, and only a shut one.")
    if not work and alone:
        raise Refused("{who} has had the one try there.", who=alone.id)
    if not work:
        raise Refused("Everyone has had their one try there.")
    return Intent(
        once_there(Target(work[0].at, way_to(known, chosen)), lambda ref: _search(ref, work), alone)
    )


def way_to(known: Knowledge, chosen: Square | None) -> list[Square]:
    """The steps up to a place that is in reach, but beyond 30 ft."""
    if chosen is None or chosen not in (flood := routes.in_reach(known, only=chosen)).came_from:
        return []
    return [] if chosen in routes.nearby(known).came_from else flood.back_from(chosen)[:-1]


def tasks(known: Knowledge, chosen: Square | None = None, alone: Hero | None = None) -> list[Task]:
    """Who would search what: all on the chosen place or the nearest clue, or else spread out."""
    if way := way_to(known, chosen):
        known = replace(known, at=way[-1])
    chart, near = known.chart, list(routes.nearby(known).came_from)
    squares = [at for at in near if at not in chart.doors]
    if chosen is not None and chosen not in near:
        # Pointing at a wall means the floor in front of it.
        facing = [at for at in squares if chosen in beside(at) and chosen not in chart.floor]
        if not facing:
            raise Refused("You can search only known floor within 30 ft.")
        chosen = facing[0]
    if (
        chosen is not None
        and chosen in chart.doors
        and not (opening.is_shut(known, chosen) and chances.thieves(known, OBJECT))
    ):
        raise Refused("Only a thief searches a door, and only a shut one.")
    # A clue on a chest or a door is about the thing itself, and so is the thief's business.
    lids = [at for at in squares if at in chart.chests and not chart.chests[at].loose]
    clues = [at for at in squares if at in chart.clues and at not in chart.solved and at not in lids]
    clues += [at for at, feature in chart.features.items() if feature.secret == "search" and at in squares]
    objects = [at for at in near if opening.is_shut(known, at) and at not in chart.traps]
    likely = [at for at in objects if at in lids or at in chart.clues or chart.doors[at].lock == "locked"]
    wanted = [(OBJECT, chosen)] * (chosen in objects) + [(AREA, chosen)] * (chosen in squares)
    favoured = [*((AREA, at) for at in clues), *((OBJECT, at) for at in likely)]

    work, spread = [], None
    heroes = [alone] if alone else known.able
    for hero in heroes:
        for rule, at in (*wanted, *favoured):
            if at is not None and _may(chart, hero, rule, at):
                work.append(Task(hero, at, rule))
                break
        else:
            spread = _spread(known, squares) if spread is None else spread
            if (at := next((at for at in spread if _may(chart, hero, AREA, at)), None)) is not None:
                work.append(Task(hero, at, AREA))
                spread.remove(at)
                spread.append(at)
    return work if chosen is None or any(task.at == chosen for task in work) else []


def _may(chart: Chart, hero: Hero, rule: str, at: Square) -> bool:
    return (rule == AREA or hero.calling == "thief") and hero.id not in chart.has_tried(rule, at)


def _spread(known: Knowledge, squares: list[Square]) -> list[Square]:
    """The least searched first; of those, the way ahead and along the walls; of those, the nearest."""
    chart = known.chart

    def dull(at: Square) -> bool:
        by_wall = any(side not in chart.floor and chart.scenery.get(side) != PILLAR for side in beside(at))
        return not by_wall and at - known.at not in (known.facing, 2 * known.facing, 3 * known.facing)

    return sorted(squares, key=lambda at: (dull(at), len(chart.has_tried(AREA, at))))


def _search(ref: Referee, work: list[Task]) -> None:
    finds: dict[Square, Found] = {}
    work = [task for task in work if task.hero.role == "hero"]  # a trap on the way may have killed one
    for hero, at, rule in work:
        for find in _search_square(ref, hero, at) if rule == AREA else _search_object(ref, hero, at):
            finds.setdefault(find.at if find.what != "trap" else -find.at, find)
    places: dict[tuple[str, Square], list[str]] = {}
    for hero, at, rule in work:
        places.setdefault((rule, at), []).append(hero.id)
    for (rule, at), who in places.items():
        ref.emit(Tried(rule, at, tuple(who)))
    objects = sum(rule == OBJECT for rule, _ in places)
    ref.emit(Searched(len(places) - objects, objects, bool(finds)))
    for find in finds.values():
        ref.emit(find)
    if finds:
        look(ref)
        hooks.SEARCHED(ref.known, ref, list(finds.values()))
        if ref.known.at in finds:
            pick_up(ref)


def _search_square(ref: Referee, hero: Hero, at: Square) -> list[Found]:
    here = ref.world.here
    hidden = [Found("door", side, hero.id) for side in beside(at) if side in here.secret]
    if at in here.hidden:
        hidden.append(Found("cache", at, hero.id))
    if at in here.concealed:
        feature = ref.world.terrain.fixtures[at]
        hidden += [Found("feature", at, hero.id)] * (feature.hidden or feature.secret == "search")
    trap = _unfound_trap(ref, hero, at) if at not in ref.world.terrain.chest_squares else []
    finds = []
    for rule, there in (("search.secret-door", hidden), ("search.room-trap", trap)):
        finds += _roll(ref, hero, at, rule, chances.notice(ref.known, hero, rule), "1d6", there)
    return finds


def _search_object(ref: Referee, thief: Hero, at: Square) -> list[Found]:
    chance = chances.skill(ref.known, thief, OBJECT)
    return _roll(ref, thief, at, OBJECT, chance, "1d100", _unfound_trap(ref, thief, at))


def _unfound_trap(ref: Referee, hero: Hero, at: Square) -> list[Found]:
    kind = ref.world.here.traps.get(at)
    return [Found("trap", at, hero.id, kind)] if kind and at not in ref.known.chart.traps else []


def _roll(
    ref: Referee, hero: Hero, at: Square, rule: str, chance: chances.Chance, dice: str, there: list[Found]
) -> list[Found]:
    """The die is rolled even when nothing is there, so that failure reads exactly like absence."""
    truth = there[0].what if there else "nothing"
    roll = ref.check(rule, chance.target, dice, hero.id, hidden=True, chance=chance.mods, at=at, truth=truth)
    return there if roll.success else []
