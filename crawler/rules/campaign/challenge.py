"""run.challenge: one depth and one descent, scored by what is brought up."""

from msgspec.structs import replace

from crawler.model.depth_map import DOWN, RUBBLE, DepthMap, Room
from crawler.model.events.campaign import LightRanOut
from crawler.model.knowledge import Knowledge
from crawler.rules.core.referee import Referee

DEPTH, LEVEL, HEROES = 3, 4, 4
TORCHES = 8


def closed_below(depth_map: DepthMap) -> DepthMap:
    """Rubble in place of the stairs down, and no word of them in their room."""
    terrain = depth_map.terrain
    stairs = {at for at, mark in terrain.scenery.items() if mark == DOWN}
    rooms = (Room(it.areas, it.key) if stairs & it.covered() else it for it in depth_map.rooms)
    rows = (row.replace(DOWN, RUBBLE) for row in depth_map.rows)
    return replace(depth_map, rows=tuple(rows), rooms=tuple(rooms))


def note_the_dark(ref: Referee) -> None:
    """It is for good, or a torch left by the stairs would make the dark free."""
    if ref.known.challenge and not ref.known.benighted:
        ref.emit(LightRanOut())


def score_parts(known: Knowledge) -> dict[str, int]:
    """Every part is a share of the treasure, so that neither leaving at once nor dying pays."""
    return {
        "treasure": known.banked,
        "light": 0 if known.benighted else known.banked,
        "living": known.banked * min(len(known.party.order), HEROES) // HEROES,
    }
