"""feature.trigger: what a step sets off, and the rows of the wandering table that are only events."""

from crawler.model.events.features import EventRolled, TriggerSprung
from crawler.model.features import Choice
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square
from crawler.rules.core.referee import Referee
from crawler.rules.features import outcomes


def _applies(known: Knowledge, does: Choice) -> bool:
    return (not does.carrying or does.carrying in known.party.pack) and (
        not does.calling or any(hero.calling == does.calling for hero in known.able)
    )


def step_on(ref: Referee, at: Square) -> bool:
    """True if anything is set off."""
    world, sprung = ref.world, False
    for index in world.terrain.triggers[at]:
        does = world.depth_map.triggers[index].does
        if index not in world.here.sprung and _applies(ref.known, does):
            ref.emit(TriggerSprung(index))
            outcomes.set_off(ref, does)
            sprung = True
    return sprung


def bring_about(ref: Referee, row: int) -> None:
    """The event that the wandering check has made due."""
    ref.emit(EventRolled(row, due=False))
    does = ref.world.depth_map.events[row]
    if _applies(ref.known, does):
        outcomes.set_off(ref, does)
