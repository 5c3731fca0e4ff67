"""dog.noise: sniff, track and fetch, which the dog does at once and again as each turn ends."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Dog
from crawler.model.depth_map import DOWN
from crawler.model.events.exploring import ChestOpened
from crawler.model.events.house import DogDoes
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Flood, Square
from crawler.rules.core.referee import Referee
from crawler.rules.house.dog import keeping
from crawler.rules.moving import routes
from crawler.rules.seeing import field_of_view, rumours

RULE = "dog.noise"
ERRANDS = ("sniff", "track", "fetch")
SCENT, TRAIL = 6, 15  # squares that it smells, and follows the way down
DEED_XP = 5  # times the depth


def pile_in_sight(known: Knowledge, new: bool = False) -> Square | None:
    """A `new` pile is one that the party did not leave there itself."""
    piles = [
        at
        for at, chest in known.chart.chests.items()
        if chest.loose and at - known.at in field_of_view.IN_SIGHT and not (new and chest.visited)
    ]
    view = field_of_view.view_on_chart(known) if piles else ()
    return next((at for at in piles if at in view), None)


def is_worth_trying(known: Knowledge, errand: str) -> bool:
    chart = known.chart
    if errand == "fetch":
        return pile_in_sight(known, new=True) is not None
    if errand == "track":
        return not chart.stairs(DOWN)
    near = routes.nearby(known, SCENT).came_from
    return any(at in chart.doors and chart.doors[at].lock != "free" for at in near)


def run(ref: Referee, dog: Dog, errand: str, first: bool = False) -> None:
    """After the `first` time it is heard from only when it finds something."""
    known = ref.known
    places = _PLACES[errand](ref, first)
    if first or places:
        ref.emit(DogDoes(RULE, errand, lasting=first, found=bool(places)))
    if not places:
        return
    a_deed = errand != "fetch" or not known.chart.chests[places[0]].visited
    if errand == "sniff":
        rumours.sense(ref, places)
    elif errand == "track":
        rumours.chart_squares(ref, places)
    else:
        _bring(ref, places[0])
    if a_deed:
        keeping.earn(ref, dog, DEED_XP * known.depth)


def _scents(ref: Referee, first: bool) -> list[Square]:
    known, world = ref.known, ref.world
    near = Flood(known.at, world.terrain.floor, world.here.secret).within(SCENT).keys() - world.here.secret
    return [
        band.at
        for band in world.here.bands_on(near)
        if band.id not in known.chart.bands
        and abilities.any_has((known.content.monsters[kind] for kind in band.kinds), Quality.SMELLS)
    ]


def _trail(ref: Referee, first: bool) -> list[Square]:
    trail = rumours.way_down(ref)[:TRAIL]
    return [] if ref.known.chart.floor.issuperset(trail) else trail


def _pile(ref: Referee, first: bool) -> list[Square]:
    """What the party has dropped is brought back only when asked for."""
    pile = pile_in_sight(ref.known, new=True)
    if pile is None and first:
        pile = pile_in_sight(ref.known)
    return [] if pile is None else [pile]


_PLACES = {"sniff": _scents, "track": _trail, "fetch": _pile}


def _bring(ref: Referee, at: Square) -> None:
    """Its foot is too light to spring a trap."""
    here = ref.world.here
    if at in here.piles:
        ref.emit(ChestOpened(at, items=here.piles[at], loose=True, dropped=True))
    else:
        ref.emit(ChestOpened(at, here.chests[at].gold, here.chests[at].items, loose=True))
