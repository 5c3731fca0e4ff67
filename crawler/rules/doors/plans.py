"""What the party can do, from its side of the door, to a lair that it has heard."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.chart import Sighting
from crawler.model.content import Monster
from crawler.model.errors import Refused
from crawler.model.events.bands import BandMoved, BandStirred
from crawler.model.events.doors import DoorSwung
from crawler.model.events.fights import Parleyed
from crawler.model.events.heroes import Goods
from crawler.model.events.lairs import Plan, PlanTried, StanceTaken
from crawler.model.knowledge import Knowledge
from crawler.model.party import FOOD, TORCH
from crawler.model.squares import Square, apart
from crawler.model.world import Band, Stance
from crawler.rules.campaign import holders, regard
from crawler.rules.combat import meeting, morale, parley, pursuit
from crawler.rules.core import arguments, chances, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.doors import opening
from crawler.rules.monsters import arrivals, wandering
from crawler.rules.moving import routes, targets
from crawler.rules.moving.walking import once_there
from crawler.rules.party import experience
from crawler.rules.seeing.charting import look

LURED = 5  # in 6
BAITED, BEASTS_BAITED = 3, 5  # in 6
ACROSS_A_ROOM = 16  # squares
BAIT_TURNS, BAIT_STEPS = 4, 14  # for how long they are gone, and how far


def is_heard(known: Knowledge, at: Square) -> bool:
    door = known.chart.doors.get(at)
    return bool(door and not door.open and not door.portcullis and kinds_behind(known, at))


def kinds_behind(known: Knowledge, at: Square) -> tuple[str, ...]:
    """Those heard; or else those sensed by other means, on ground not yet seen just beyond the door."""
    door = known.chart.doors[at]
    if door.heard or door.warned or door.lock == "free":
        return door.heard or ()
    return tuple(dict.fromkeys(counted_behind(known, at)))


def counted_behind(known: Knowledge, at: Square) -> tuple[str, ...]:
    """One kind for each member, if the party has sensed or seen the band beyond this door."""
    chart, heard = known.chart, known.chart.doors[at].heard

    def is_behind(band: Sighting) -> bool:
        if not heard:
            return band.at not in chart.floor and routes.hides(chart, at, band.at)
        # A room is heard to its far end, which may be out of earshot.
        reach = constants.EARSHOT if chart.room_of.get(band.at) in chart.entered else ACROSS_A_ROOM
        return set(heard) <= set(band.kinds) and apart(band.at, at) <= min(reach, apart(band.at, known.at))

    behind = [band for band in chart.bands.values() if is_behind(band)]
    return min(behind, key=lambda band: apart(band.at, at)).kinds if behind else ()


def heard(known: Knowledge, at: Square) -> list[Monster]:
    return [known.content.monsters[kind] for kind in kinds_behind(known, at)]


def will_come_out(monsters: list[Monster]) -> bool:
    return all(it.speed for it in monsters) and not abilities.any_has(monsters, Quality.STAYS_IN_LAIR)


def bait_chance(monsters: list[Monster]) -> int:
    return BEASTS_BAITED if abilities.any_has(monsters, Quality.BEAST) else BAITED


def smoke_must_beat(known: Knowledge, kinds: tuple[str, ...]) -> int:
    """On 2d6, to drive them out. A leader does not give up its seat."""
    monsters = [known.content.monsters[kind] for kind in kinds]
    stays = holders.has_leader(kinds) or not will_come_out(monsters)
    return morale.FEARLESS if stays else max(map(morale.score_of, monsters))


def check(known: Knowledge, plan: Plan, at: Square) -> None:
    door, monsters = known.chart.doors[at], heard(known, at)
    if plan != "hail" and regard.is_ally(known, kinds_behind(known, at)):
        raise Refused("They are your friends already.")
    if plan == "ambush" and (door.warned or door.lock == "stuck"):
        raise Refused("They are on their guard.")
    if plan in ("lure", "bait", "hail") and door.warned:
        raise Refused("They will not be drawn a second time.")
    if plan in ("lure", "bait", "hail") and (door.spiked or door.sealed or door.lock == "barred"):
        raise Refused("They cannot open that door.")
    if plan in ("ambush", "smoke", "bait"):
        opening.opening(known, targets.Target(at, []))  # for its refusals
    if plan in ("lure", "bait") and not will_come_out(monsters):
        raise Refused("They never leave their lair.")
    if plan in ("smoke", "bait") and all(abilities.has(it, Quality.LIFELESS) for it in monsters):
        raise Refused("They neither breathe nor eat.")
    if plan == "smoke":
        _must_be_able_to_smoke(known, at)
    elif plan == "bait":
        arguments.carried(known, FOOD, len(known.party.order))
    elif plan == "hail":
        parley.must_understand(known, kinds_behind(known, at))


def _must_be_able_to_smoke(known: Knowledge, at: Square) -> None:
    arguments.carried(known, TORCH)
    if not chances.has_light(known):
        raise Refused("You have no flame to light it from.")


def planner(plan: Plan) -> Callable[[Knowledge, arguments.Words], Intent]:
    return partial(_plan, plan)


def _plan(plan: Plan, known: Knowledge, said: arguments.Words) -> Intent:
    none = Refused("You have heard nothing behind any door within 30 ft.")
    target = targets.choose(known, said, is_heard, none)
    check(known, plan, target.at)
    return Intent(once_there(target, lambda ref: _carry_out(ref, plan, target.at)), "run")


def _carry_out(ref: Referee, plan: Plan, at: Square) -> None:
    kinds = set(kinds_behind(ref.known, at))
    bands = [band for band in opening.bands_behind(ref, at, ref.known.at) if kinds.intersection(band.kinds)]
    if not bands:
        ref.emit(PlanTried(at, plan, "nobody"))
        return
    band = min(bands, key=lambda band: apart(band.at, at))
    if band.aim == "peace" and plan != "hail":
        ref.emit(BandStirred(band.id, "robbed", aim="lair", mood="attack"))
    _PLANS[plan](ref, band, at)


def _take_up(ref: Referee, band: Band, stance: Stance) -> None:
    """No plan makes a band forget that it is lying in wait."""
    if band.stance not in ("bloodied", "waiting", "reinforced"):
        ref.emit(StanceTaken(band.id, stance))


def _fail(ref: Referee, band: Band, at: Square, plan: Plan) -> None:
    ref.emit(PlanTried(at, plan, "failed"))
    ref.emit(BandStirred(band.id, "alert"))


def _ambush(ref: Referee, band: Band, at: Square) -> None:
    ref.emit(PlanTried(at, "ambush"))
    _take_up(ref, band, "stalked")
    opening.open_it(ref, at)


def _way_to(ref: Referee, band: Band, door: Square) -> list[Square]:
    """Up to the party, if they can come by this door; it is the last square."""
    path, held = wandering.way_to_party(ref, band)
    return path if held is None and path[-1:] == [door] else []


def _come(ref: Referee, band: Band, path: list[Square], to: Square) -> None:
    for step in path:
        arrivals.pass_door(ref, step)
    ref.emit(BandMoved(band.id, to))


def _lure(ref: Referee, band: Band, at: Square) -> None:
    path = _way_to(ref, band, at)
    if not (ref.check("lair.lure", LURED, who="foes").success and path and wandering.can_roam(ref, band)):
        _fail(ref, band, at, "lure")
        return
    ref.emit(PlanTried(at, "lure"))
    _take_up(ref, band, "lured")
    _come(ref, band, path, at)


def _bait(ref: Referee, band: Band, at: Square) -> None:
    known = ref.known
    ref.emit(Goods("dropped", FOOD, -len(known.party.order)))
    taken = ref.check("lair.bait", bait_chance(heard(known, at)), who="foes").success
    away = (
        _out_of_the_way(ref, band)
        if band.id > 0 and not band.mood and wandering.can_roam(ref, band)
        else None
    )
    if not taken or away is None:
        _fail(ref, band, at, "bait")
        return
    ref.emit(PlanTried(at, "bait", "gone"))
    ref.emit(StanceTaken(band.id, "baited"))
    _come(ref, band, _way_to(ref, band, at), away)
    opening.open_it(ref, at)


def _out_of_the_way(ref: Referee, band: Band) -> Square | None:
    terrain, here = ref.world.terrain, ref.world.here
    for ring in islice(wandering.ways_from(ref, band.at), BAIT_STEPS, constants.HUNT_RANGE):
        for at in ring:
            clear = at not in terrain.features and at not in here.traps and not here.bands_on({at})
            if clear and min(apart(at, ref.known.at), apart(at, band.at)) > constants.DIM + 2:
                return at
    return None


@hooks.TURN_ENDED.register()
def _come_home(ref: Referee) -> None:
    """From the bait. They come hunting if the party is there, or in the way."""
    for band in ref.world.here.roaming_bands() if ref.known.depth else ():
        if band.stance == "baited" and ref.known.clock - band.stance_since >= BAIT_TURNS - 1:
            ref.emit(StanceTaken(band.id))
            ref.emit(BandStirred(band.id, "alert"))
            if not pursuit.is_in_lair(ref, band.id):
                wandering.give_up(ref, band)
            if band.at != band.id:
                ref.emit(BandStirred(band.id, "robbed", aim="hunt", mood="attack"))


def _smoke(ref: Referee, band: Band, at: Square) -> None:
    known = ref.known
    ref.emit(Goods("used", TORCH, -1))
    score = smoke_must_beat(known, band.kinds)
    if ref.check("lair.smoke", score, "2d6", "foes", hidden=True).success:
        ref.emit(PlanTried(at, "smoke"))
        ref.emit(StanceTaken(band.id, "smoked"))
    else:
        foes = [] if band.overcome else arrivals.muster(ref, band)
        ref.emit(PlanTried(at, "smoke", "gone"))
        wandering.remove(ref, band)
        experience.award(ref, experience.worth(known, foes, wandering=band.id < 0, talked_round=True))
    opening.open_it(ref, at)


def _hail(ref: Referee, band: Band, at: Square) -> None:
    known, path = ref.known, _way_to(ref, band, at)
    mood = "friendly" if regard.is_ally(known, band.kinds) else parley.roll_mood(ref)
    monsters = [known.content.monsters[kind] for kind in band.kinds]
    sworn = band.mood == "attack" or abilities.any_has(monsters, Quality.ATTACKS_ON_SIGHT)
    if sworn or not path or mood in ("attack", "hostile") or not parley.understands(known, band.kinds):
        _fail(ref, band, at, "hail")
        return
    ref.emit(PlanTried(at, "hail"))
    if at in ref.world.here.locked:  # those who will talk unlock their door to do it
        ref.emit(DoorSwung(at, open=True))
    _come(ref, band, path, [band.at, *path][-2])
    look(ref)
    meeting.begin(ref, band)
    ref.emit(Parleyed(chances.speaker(known).id))
    parley.answer(ref, "friendly" if mood == "friendly" else "indifferent", spoken=True)


_PLANS: dict[Plan, Callable[[Referee, Band, Square], None]] = {
    "ambush": _ambush,
    "lure": _lure,
    "bait": _bait,
    "smoke": _smoke,
    "hail": _hail,
}
PLANS = tuple(_PLANS)
