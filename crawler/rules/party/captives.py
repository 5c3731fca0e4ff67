"""hero.captive: a party that runs without its fallen leaves them to the monsters, to be won or ransomed."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.chart import Sighting
from crawler.model.creatures import Hero
from crawler.model.errors import Refused
from crawler.model.events.bands import BandAppeared, BandMustered, BandSeen, BandStirred
from crawler.model.events.heroes import Goods, RoleChanged
from crawler.model.events.lives import CaptivityEnded, Captured
from crawler.model.knowledge import Captivity, Knowledge
from crawler.model.party import MAX_HEROES
from crawler.model.squares import Flood, Square, apart
from crawler.model.world import Band
from crawler.rules.campaign import ladder
from crawler.rules.core import arguments, chances, constants, hooks
from crawler.rules.core.referee import Intent, Referee, freely
from crawler.rules.party import scars
from crawler.rules.seeing.charting import bands_in_sight

KEPT_DAYS = 6  # enough for one stay in town and the descent after it
RANSOM = 100  # gold, times their level
GUARDED = 4  # squares from a captive, within which monsters keep them


def take(ref: Referee) -> Square:
    """The foes take all who cannot run to their lair, or to where they stand. Returns that place."""
    known, encounter = ref.known, arguments.encounter(ref.known)
    monsters, lair = known.content.monsters, encounter.band
    home = lair if lair in known.chart.floor else _free_square(ref, encounter.at)
    kinds = [foe.kind for foe in encounter.present or encounter.foes]
    talk = abilities.any_has((monsters[kind] for kind in kinds), Quality.TALKS)
    captor = max(kinds, key=lambda kind: monsters[kind].xp)
    for hero in chances.helpless(known):
        untended = "dying" in hero.conditions
        ransom = ladder.price(known.options, RANSOM * hero.level) * talk
        at = _free_square(ref, home, but=home)
        ref.emit(Captured(hero.id, Captivity(known.depth, at, captor, known.day + KEPT_DAYS, ransom)))
        if untended:
            scars.leave(ref, hero, tended=False)
    return home


def _free_square(ref: Referee, near: Square, but: Square | None = None) -> Square:
    """Plain floor on the party's map; for want of that, any known floor that nobody has."""
    chart, here = ref.known.chart, ref.world.here
    nearest = [at for ring in Flood(near, chart.floor) for at in ring]
    free = [at for at in (*nearest, *sorted(chart.floor)) if at not in here.people and at in chart.floor]
    taken = {but, ref.known.at, *here.bands, *chart.doors, *chart.stairways, *chart.chests, *chart.traps}
    return next((at for at in free if at not in taken), free[0])


def has_room(known: Knowledge) -> bool:
    """Each captive needs a square of the map to themselves."""
    return len(known.chart.floor) > len(known.chart.people) + len(chances.helpless(known))


def settle(ref: Referee, band: Band, home: Square) -> None:
    """Wanderers who have taken someone make a lair. Only a band that joined them may be left alive."""
    if not band.foes or home in ref.world.here.bands or home == ref.known.at:
        return
    ref.emit(BandAppeared(home, home, band.kinds, placed=True))
    ref.emit(BandMustered(home, band.foes))
    ref.emit(BandStirred(home, "alert"))
    ref.emit(BandStirred(home, "busy", aim="peace", mood="attack"))
    ref.emit(BandSeen(home, Sighting(home, band.kinds)))


def plan_ransom(known: Knowledge, said: arguments.Words) -> Intent:
    """`ransom HERO`: by a go-between from town, or face to face with captors who are at peace."""
    hero = arguments.person(known, arguments.word(said, 0))
    arguments.nothing_more(said[1:])
    if not (held := known.captives.get(hero.id)):
        raise Refused("{who} is not held for ransom.", who=hero.id)
    if not held.ransom:
        raise Refused("Those who hold {who} have no use for gold.", who=hero.id)
    if known.depth and not is_near(known, held):
        raise Refused("A ransom is paid from town, or where the captive is held.")
    arguments.afford(known, held.ransom)
    return freely(
        Goods("hired", gold=-held.ransom), *_release(known, hero, CaptivityEnded(hero.id, "ransomed"))
    )


def is_near(known: Knowledge, held: Captivity) -> bool:
    if held.depth != known.depth or apart(known.at, held.at) > constants.REACH:
        return False
    shut = {at for at, door in known.chart.doors.items() if not door.open}
    return held.at in Flood(known.at, known.chart.floor, shut).within(constants.REACH)


def _release(known: Knowledge, hero: Hero, end: CaptivityEnded) -> tuple[CaptivityEnded, RoleChanged]:
    """One whose place has been filled makes for the tavern."""
    return end, RoleChanged(hero.id, "hero" if len(known.party.order) < MAX_HEROES else "townsfolk")


@hooks.SIGHTED.register()
def _cut_loose(ref: Referee) -> None:
    """It takes no time, once the party is near and nobody but friends stands guard."""
    known = ref.known
    for who, held in list(known.captives.items()) if known.captives and not known.encounter else ():
        if is_near(known, held) and all(band.mood == "friendly" for band in _guards(ref, held)):
            for event in _release(known, known.people[who], CaptivityEnded(who, "won")):
                ref.emit(event)


def _guards(ref: Referee, held: Captivity) -> list[Band]:
    """Only those in sight count, so that nothing unseen gives itself away."""
    return [
        band
        for band in bands_in_sight(ref)
        if band.mood == "attack" or band.aim != "peace" or apart(band.at, held.at) <= GUARDED
    ]


@hooks.DAY_BEGAN.register()
def _run_out_of_time(ref: Referee) -> None:
    known = ref.known
    for who, held in list(known.captives.items()):
        if known.day > held.until:
            ref.emit(CaptivityEnded(who, "lost"))
            hooks.PARTED(known, ref, known.people[who])
