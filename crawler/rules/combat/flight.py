"""encounter.evade: the chase is on the map, so speed, doors, spikes and dropped bait all count."""

from crawler.model.ability import Quality
from crawler.model.errors import Refused
from crawler.model.events.fights import Baited
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.party import FOOD, SPIKE
from crawler.model.squares import Flood, Square, apart, beside
from crawler.rules.combat import aftermath, parley, pursuit
from crawler.rules.core import arguments, chances, constants
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import spikes
from crawler.rules.moving import routes, stairs
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import walk
from crawler.rules.party import captives

LOOK_AHEAD = 20


def way_out(known: Knowledge) -> list[Square]:
    """Away over known floor, as far from the foes as it goes, and by familiar ground where it can."""
    chart, foes = known.chart, arguments.encounter(known).at
    shut = {at for at in chart.obstructing if not routes.in_stride(chart.doors[at])}
    within_their_reach = beside(foes) if foes != known.at else ()
    theirs = Flood(foes, chart.floor).within(2 * LOOK_AHEAD)
    flood = Flood(known.at, chart.floor, {*shut, *routes.held(known), *within_their_reach} - {known.at})
    ours = flood.within(LOOK_AHEAD)

    def safety(at: Square) -> tuple[int, bool, int]:
        return theirs.get(at, 2 * LOOK_AHEAD), at in chart.familiar, apart(at, foes)

    return flood.back_from(max((at for at in ours if at not in flood.blocked), key=safety, default=known.at))


def stairs_at_hand(known: Knowledge) -> list[Target]:
    """Stairs up that a plain flight takes, since no foe is in the way."""
    near = stairs.within_reach(known, ("up",))
    return near if near and routes.held(known).isdisjoint((near[0].at, *near[0].approach)) else []


def plan_flee(known: Knowledge, said: arguments.Words) -> Intent:
    """`flee`; `flee spike` slams and spikes a door on the way; `flee food` and `flee gold` drop bait.

    The fallen are carried, but for `flee leave`.
    """
    how, encounter = arguments.word(said, 0), arguments.encounter(known)
    arguments.nothing_more(said[how in ("spike", "food", "gold", "leave") :])
    if not known.able:
        raise Refused("Nobody can act now.")
    if not how and (near := stairs_at_hand(known)):
        return stairs.taking(known, near)
    if not (path := way_out(known)):
        raise Refused("There is nowhere to run.")
    if how == "spike":
        return _through_a_door(known, path)
    if how == "leave":
        return _without_the_fallen(known, path)
    if how and encounter.mood != "attack":
        raise Refused("They are not chasing you, so keep it.")
    if how and pursuit.any_has(known, encounter, Quality.STAYS_IN_LAIR):
        raise Refused("A guardian takes no bait.")
    bait = None
    if how == "food":
        bait = Goods(
            "dropped", arguments.carried(known, FOOD), -min(known.party.pack[FOOD], len(known.party.order))
        )
    elif how == "gold":
        arguments.afford(known, parley.bribe_price(known))
        bait = Goods("dropped", gold=-parley.bribe_price(known))

    def run(ref: Referee) -> None:
        walk(ref, routes.follow(path))
        if bait:
            _drop(ref, bait)

    return Intent(run, "run")


def _without_the_fallen(known: Knowledge, path: list[Square]) -> Intent:
    """hero.captive: the foes stop for them, which ends the chase."""
    encounter = arguments.encounter(known)
    if not chances.helpless(known):
        raise Refused("Everyone can run.")
    if encounter.mood != "attack" or not captives.has_room(known):
        raise Refused("There is no call to leave anyone here.")

    def run(ref: Referee) -> None:
        if not (chances.helpless(known) and encounter.present):
            walk(ref, routes.follow(path))
            return
        band, home = ref.world.here.bands[encounter.band], captives.take(ref)
        walk(ref, routes.follow(path))
        aftermath.finish(ref, "escaped", shaken_off=True)
        if band.id < 0:
            captives.settle(ref, band, home)

    return Intent(run, "run")


def _drop(ref: Referee, bait: Goods) -> None:
    party = ref.known.party
    if party.gold + bait.gold < 0 or party.pack.get(FOOD, 0) + bait.count < 0:
        return  # lost earlier in the round
    ref.emit(bait)
    taken = bool(ref.check("encounter.evade", constants.BAIT_WORKS, who="foes").success)
    ref.emit(Baited("food" if bait.item else "gold", taken))
    if taken:
        aftermath.finish(ref, "escaped", shaken_off=True)


def _through_a_door(known: Knowledge, path: list[Square]) -> Intent:
    arguments.carried(known, SPIKE)
    run = [known.at, *routes.by_turns(known, path)[0]]
    door = next((at for at in run[:-1] if spikes.can_spike(known, at)), None)
    if door is None:
        raise Refused("You would pass no door this round.")
    return spikes.in_passing(door, run[1 : run.index(door) + 2])
