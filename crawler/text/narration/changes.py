"""The map is seen to have changed. It may have done so long ago, so the words tell what is there now."""

from crawler.model.depth_map import FLOOR, MOSS, PILLAR, ROCK, RUBBLE, WALKABLE, WATER
from crawler.model.errors import N_
from crawler.model.events.changes import ChangeSeen
from crawler.text.language import _
from crawler.text.narration.log import Log, tells

_GONE = {ROCK: N_("A way has opened in the rock."), PILLAR: N_("A pillar has fallen.")}
_COME = {
    ROCK: N_("Solid rock stands where there was none."),
    PILLAR: N_("A pillar stands where there was none."),
    WATER: N_("Water has spread over the floor."),
    RUBBLE: N_("Rubble has come down on the floor."),
    MOSS: N_("Moss has grown over the floor."),
    FLOOR: N_("The floor has been laid bare."),
}


@tells(ChangeSeen)
def _change_seen(log: Log, event: ChangeSeen) -> None:
    if event.was in _GONE and event.now in WALKABLE:
        words = _(_GONE[event.was])
    elif event.was == WATER and event.now == FLOOR:
        words = _("The water has drained away.")
    else:
        words = _(_COME[event.now])
    log.count(words, words, "story", "")  # once, however many steps bring more of it into sight
