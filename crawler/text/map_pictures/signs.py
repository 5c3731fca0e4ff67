"""Which signs stand on a plan's squares, and what the legend calls them."""

from collections import defaultdict

from crawler.model.errors import N_
from crawler.model.plan import DOWN, MOSS, PILLAR, RUBBLE, UP, WATER, Plan
from crawler.model.squares import Square

LEGEND = {
    "start": N_("the party starts here"),
    "up": N_("stairs up"),
    "down": N_("stairs down"),
    "shut": N_("door"),
    "stuck": N_("stuck door"),
    "locked": N_("locked door"),
    "barred": N_("barred door"),
    "portcullis": N_("portcullis"),
    "secret": N_("secret door"),
    "trap": N_("room trap"),
    "trapped": N_("trapped door or chest"),
    "chest": N_("chest"),
    "loose": N_("loose treasure"),
    "hidden": N_("hidden treasure"),
    "lair": N_("monsters"),
    "person": N_("someone to meet"),
    "clue": N_("clue"),
    "water": N_("water"),
    "rubble": N_("rubble"),
    "moss": N_("moss"),
    "pillar": N_("pillar"),
}
_SCENERY = {UP: "up", DOWN: "down", WATER: "water", RUBBLE: "rubble", MOSS: "moss", PILLAR: "pillar"}


def signs_on(plan: Plan) -> dict[Square, list[str]]:
    """Each square's signs, the one that matters most last."""
    signs: dict[Square, list[str]] = defaultdict(list)
    for at, mark in plan.ground.scenery.items():
        signs[at].append(_SCENERY[mark])
    signs[plan.entrance].append("start")
    for clue in plan.clues:
        signs[clue.at].append("clue")
    for door in plan.doors:
        signs[door.at].append("secret" if door.secret else door.state)
    for chest in plan.chests:
        signs[chest.at].append("hidden" if chest.hidden else "loose" if chest.loose else "chest")
    for person in plan.people:
        signs[person.at].append("person")
    for lair in plan.lairs:
        signs[lair.at].append("lair")
    lids = plan.ground.door_squares | {chest.at for chest in plan.chests}
    for trap in plan.traps:
        signs[trap.at].append("trapped" if trap.at in lids else "trap")
    return dict(signs)
