"""Which signs stand on a plan's squares, and what the legend calls them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise

from crawler.model.depth_map import DOWN, MOSS, PILLAR, RUBBLE, UP, WATER, WINCH, DepthMap
from crawler.model.errors import N_
from crawler.model.squares import ROW, Square

LEGEND = {
    "start": N_("the party starts here"),
    "up": N_("stairs up"),
    "down": N_("stairs down"),
    "winch": N_("winch to the town"),
    "shut": N_("door"),
    "stuck": N_("stuck door"),
    "locked": N_("locked door"),
    "barred": N_("barred door"),
    "portcullis": N_("portcullis"),
    "gate": N_("gate, which a feature opens"),
    "secret": N_("secret door"),
    "trap": N_("room trap"),
    "trapped": N_("trapped door or chest"),
    "chest": N_("chest"),
    "loose": N_("loose treasure"),
    "hidden": N_("hidden treasure"),
    "lair": N_("monsters"),
    "person": N_("someone to meet"),
    "feature": N_("feature"),
    "trigger": N_("trigger"),
    "clue": N_("clue"),
    "water": N_("water"),
    "rubble": N_("rubble"),
    "moss": N_("moss"),
    "pillar": N_("pillar"),
}
_SCENERY = {
    UP: "up",
    DOWN: "down",
    WINCH: "winch",
    WATER: "water",
    RUBBLE: "rubble",
    MOSS: "moss",
    PILLAR: "pillar",
}
_ANY_SCENERY = re.compile(f"[{re.escape(''.join(_SCENERY))}]")
_ALONE = {sign: (sign,) for sign in LEGEND}  # shared, since every square of a map may have one

Signs = dict[Square, tuple[str, ...]]


def signs_on(depth_map: DepthMap) -> Signs:
    """Each square's signs, the one that matters most last."""
    signs: Signs = {}
    for at, sign in _each_sign(depth_map):
        signs[at] = (*signs[at], sign) if at in signs else _ALONE[sign]
    return signs


def _each_sign(depth_map: DepthMap) -> Iterator[tuple[Square, str]]:
    for y, row in enumerate(depth_map.rows):
        for found in _ANY_SCENERY.finditer(row):
            yield y * ROW + found.start(), _SCENERY[found[0]]
    yield depth_map.entrance, "start"
    for at in {at for trigger in depth_map.triggers for at in trigger.squares}:
        yield at, "trigger"
    for clue in depth_map.clues:
        yield clue.at, "clue"
    for door in depth_map.doors:
        yield door.at, "secret" if door.secret else "gate" if door.is_gate else door.state
    for feature in depth_map.features:
        yield feature.at, "feature"
    for chest in depth_map.chests:
        yield chest.at, "hidden" if chest.hidden else "loose" if chest.loose else "chest"
    for person in depth_map.people:
        yield person.at, "person"
    for lair in depth_map.lairs:
        yield lair.at, "lair"
    lids = {door.at for door in depth_map.doors} | {chest.at for chest in depth_map.chests}
    for trap in depth_map.traps:
        yield trap.at, "trapped" if trap.at in lids else "trap"


def hides_a_number(signs: tuple[str, ...]) -> bool:
    return signs != _ALONE["water"]


def by_row(places: Iterable[Square], height: int) -> list[list[Square]]:
    """The squares of each row, from the left."""
    squares = sorted(places)
    starts = [bisect_left(squares, y * ROW) for y in range(height + 1)]
    return [squares[start:end] for start, end in pairwise(starts)]
