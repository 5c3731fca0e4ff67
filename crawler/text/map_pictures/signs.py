"""Which signs stand on a plan's squares, and what the legend calls them."""

from collections import defaultdict

from crawler.model.depth_map import DOWN, MOSS, PILLAR, RUBBLE, UP, WATER, WINCH, DepthMap
from crawler.model.errors import N_
from crawler.model.squares import Square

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


def signs_on(depth_map: DepthMap) -> dict[Square, list[str]]:
    """Each square's signs, the one that matters most last."""
    signs: dict[Square, list[str]] = defaultdict(list)
    for at, mark in depth_map.terrain.scenery.items():
        signs[at].append(_SCENERY[mark])
    signs[depth_map.entrance].append("start")
    for at in depth_map.terrain.triggers:
        signs[at].append("trigger")
    for clue in depth_map.clues:
        signs[clue.at].append("clue")
    for door in depth_map.doors:
        signs[door.at].append("secret" if door.secret else "gate" if door.is_gate else door.state)
    for feature in depth_map.features:
        signs[feature.at].append("feature")
    for chest in depth_map.chests:
        signs[chest.at].append("hidden" if chest.hidden else "loose" if chest.loose else "chest")
    for person in depth_map.people:
        signs[person.at].append("person")
    for lair in depth_map.lairs:
        signs[lair.at].append("lair")
    lids = depth_map.terrain.door_squares | {chest.at for chest in depth_map.chests}
    for trap in depth_map.traps:
        signs[trap.at].append("trapped" if trap.at in lids else "trap")
    return dict(signs)
