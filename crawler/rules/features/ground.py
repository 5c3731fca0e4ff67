"""An outcome's effects on the map and on the party's chart."""

from crawler.model.depth_map import DOWN, FLOOR, ROCK, RUBBLE, WATER, WINCH, Material
from crawler.model.events.changes import can_change
from crawler.model.events.exploring import Found
from crawler.model.events.features import DoorReleased
from crawler.model.features import Outcome, Revelation, Squares
from crawler.model.squares import Flood, Square
from crawler.rules.changing import change_squares
from crawler.rules.core.referee import Referee
from crawler.rules.seeing import rumours
from crawler.rules.seeing.charting import correct_chart


def change(ref: Referee, outcome: Outcome) -> None:
    for at in outcome.open:
        if at in ref.world.terrain.doors:
            _chart(ref, [at])
            ref.emit(DoorReleased(at))
    if opened := _changeable(ref, outcome.open, FLOOR):
        change_squares(ref, opened, FLOOR)
        _chart(ref, opened)
    if outcome.flood:
        change_squares(ref, _changeable(ref, _walkable(ref, outcome.flood), WATER), WATER)
    if outcome.collapse:
        _collapse(ref, outcome.collapse)
    if outcome.chart:
        _chart(ref, _walkable(ref, outcome.chart))
    for what in outcome.reveal:
        _reveal(ref, what)


def _walkable(ref: Referee, squares: Squares) -> list[Square]:
    return [at for at in squares if at in ref.world.terrain.floor]


def _changeable(ref: Referee, squares: Squares | list[Square], into: Material) -> list[Square]:
    return [at for at in squares if can_change(ref.world, ref.known.depth, {at}, into)]


def _collapse(ref: Referee, squares: Squares) -> None:
    """What may not be filled is only strewn with rubble. The party knows what it has brought down."""
    change_squares(ref, _changeable(ref, squares, ROCK), ROCK)
    change_squares(ref, _changeable(ref, _walkable(ref, squares), RUBBLE), RUBBLE)
    correct_chart(ref, squares)


def _chart(ref: Referee, squares: list[Square]) -> None:
    """With the secret doors among them."""
    for at in squares:
        if at in ref.world.here.secret:
            ref.emit(Found("door", at))
    rumours.chart_squares(ref, squares)


def _reveal(ref: Referee, what: Revelation) -> None:
    here, terrain = ref.world.here, ref.world.terrain
    if what == "lairs":
        for band in [band for band in here.bands.values() if band.id > 0 and band.aim == "lair"]:
            rumours.sense_band(ref, band)
    elif what == "secrets":
        for at in sorted(here.secret):
            ref.emit(Found("door", at))
        for at in sorted(here.hidden):
            ref.emit(Found("cache", at))
    else:
        goals = {at for at, mark in terrain.scenery.items() if mark == (DOWN if what == "stairs" else WINCH)}
        for blocked in (here.secret | here.locked | here.barred, set()):
            flood = Flood(ref.known.at, terrain.floor, blocked)
            if (goal := flood.first_of(goals)) is not None:
                _chart(ref, flood.back_from(goal))
                return
