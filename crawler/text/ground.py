"""What the ground does to a fight, in words."""

from crawler.model.depth_map import PILLAR, RUBBLE, WATER
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.combat import fire, ground
from crawler.text.labels import signed
from crawler.text.language import _

DOOR = "+"
# Of the party, of the foes, and of a square that is looked at.
_WORDS = {
    WATER: (
        N_("You wade: defence {by}."),
        N_("They wade: defence {by}."),
        N_("Whoever fights in it has {by} to defence, and oil does not burn there."),
        ground.WATER_DEFENCE,
    ),
    RUBBLE: (
        N_("You hold the rubble: attack {by}."),
        N_("They hold the rubble: attack {by}."),
        N_("Whoever fights from it has {by} to attack."),
        ground.RUBBLE_ATTACK,
    ),
    PILLAR: (
        N_("A pillar shields you: defence {by}."),
        N_("A pillar shields them: defence {by}."),
        N_("Whoever fights beside it has {by} to defence."),
        ground.PILLAR_DEFENCE,
    ),
    DOOR: (
        N_("You hold the doorway: defence {by}."),
        N_("They are in a doorway: only one can strike."),
        N_("In it you have {by} to defence; foes in it come one at a time."),
        ground.DOORWAY_DEFENCE,
    ),
}


def of_square(known: Knowledge, at: Square) -> list[str]:
    door = known.chart.doors.get(at)
    mark = DOOR if door and door.open else known.chart.scenery.get(at, "")
    return [_(_WORDS[mark][2]).format(by=signed(_WORDS[mark][3]))] if mark in _WORDS else []


def words(known: Knowledge) -> list[str]:
    """Of the fight under way, the most pressing first."""
    if not (encounter := known.encounter):
        return []
    said = []
    if ground.is_surrounded(known, encounter):
        said.append(_("Surrounded: defence {by}.").format(by=signed(ground.SURROUNDED_DEFENCE)))
    if "choking" in encounter.changes:
        said.append(_("They choke: attack and defence {by}.").format(by=signed(ground.CHOKING)))
    if fire.is_burning(encounter):
        said.append(_("They are burning."))
    for at, whose in (known.at, 0), (encounter.at, 1):
        mark = DOOR if at in known.chart.doors else known.chart.scenery.get(at, "")
        by_pillar = mark not in (DOOR, WATER) and ground.is_by_a_pillar(known, at)
        for it in [mark] * (mark in _WORDS) + [PILLAR] * by_pillar:
            ours, theirs, _square, by = _WORDS[it]
            said.append(_(theirs if whose else ours).format(by=signed(by)))
    return said
