"""Relics that help a party to search, or reward it for finding."""

from crawler.content.relics import number
from crawler.model.errors import Refused
from crawler.model.events.exploring import Found
from crawler.model.events.heroes import Goods
from crawler.model.events.relics import ClueSettled
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Flood, Square, beside
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.finding import searching
from crawler.rules.moving import routes
from crawler.rules.moving.targets import Target
from crawler.rules.moving.walking import once_there
from crawler.rules.party import restoring
from crawler.rules.relics import effects, modifiers
from crawler.rules.relics.carrying import act, charges, part
from crawler.rules.relics.using import USES, Use
from crawler.rules.seeing import rumours
from crawler.rules.seeing.charting import look
from crawler.rules.town import homecoming

HAMMER, EYE, CUP, ROD, TALLY = "masons-hammer", "magpie-eye", "finders-cup", "hazel-rod", "delvers-tally"


def _knock(known: Knowledge, said: arguments.Words) -> Intent:
    """Where the party stands, or at a square that it names, as a search is."""
    at, reach = arguments.place(said) if said else known.at, number(HAMMER, "feet") // FEET
    if at not in routes.in_reach(known).came_from:
        raise Refused("You can search only known floor within 30 ft.")

    def knock(ref: Referee) -> None:
        act(ref, HAMMER)
        for find in rumours.secrets_near(ref, reach):
            ref.emit(find)
        near = Flood(known.at, known.chart.floor).within(reach)
        for clue in _false_clues(ref):
            if clue in near:
                ref.emit(ClueSettled(clue))
        look(ref)
        effects.make_noise(ref, HAMMER)

    return Intent(once_there(Target(at, searching.way_to(known, at)), knock))


USES[HAMMER] = Use(("exploring",), _knock)


def _false_clues(ref: Referee) -> list[Square]:
    """Those on the chart, and not yet settled, that have nothing hidden on or beside them."""
    chart, here = ref.known.chart, ref.world.here
    unsettled = [clue for clue in chart.clues if clue not in chart.solved]
    hidden = {*here.secret, *here.hidden, *here.traps, *here.concealed} if unsettled else set()
    return [clue for clue in unsettled if hidden.isdisjoint((clue, *beside(clue)))]


@hooks.SIGHTED.register(relic=ROD)
def _strike_out_clues(ref: Referee) -> None:
    for clue in _false_clues(ref)[: charges(ref.known, ROD)] if ref.known.depth else ():
        act(ref, ROD)
        ref.emit(ClueSettled(clue))


@hooks.SEARCHED.register(relic=EYE)
def _take_a_share(ref: Referee, finds: list[Found]) -> None:
    items = ref.known.content.items
    for find in finds:
        if find.what != "trap":
            act(ref, EYE)
            if valuables := homecoming.valuables(ref.known):
                ref.emit(Goods("lost", min(valuables, key=lambda item: items[item].price), -1))


@hooks.SEARCHED.register(relic=CUP)
def _brim_over(ref: Referee, finds: list[Found]) -> None:
    heroes = ref.known.able
    if finds and any(hero.hp < hero.max_hp or hero.mags < hero.max_mags for hero in heroes):
        act(ref, CUP)
        for hero in heroes:
            restoring.hit_points(ref, hero, part(CUP, "share", hero.max_hp))
            restoring.mags(ref, hero, part(CUP, "share", hero.max_mags))


def _notches(known: Knowledge) -> int:
    found = sum(door.secret for chart in known.charts.values() for door in chart.doors.values())
    return min(found // number(TALLY, "doors"), number(TALLY, "most"))


modifiers.on_rolls(EYE, "search.secret-door", lambda known: number(EYE, "search"))
modifiers.while_(TALLY, _notches)
