"""lamp.warmth: on the Lamp's depth the party can feel where it is."""

from crawler.model.events.campaign import LampFelt
from crawler.model.events.exploring import Seen
from crawler.model.setup import PRIZE
from crawler.rules.campaign import terms
from crawler.rules.core.referee import Referee


def on_first_arrival(ref: Referee) -> None:
    for chest in ref.world.depth_map.chests if terms.is_campaign(ref.known) else ():
        if PRIZE in chest.items:
            ref.emit(Seen([chest.at]))
            ref.emit(LampFelt(chest.at, ref.known.at))
