"""Perks that pay for listening, for searching, and for treasure brought home."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Hero
from crawler.model.events.exploring import Found
from crawler.model.events.heroes import Goods
from crawler.model.party import TORCH
from crawler.model.squares import FEET, Flood
from crawler.model.world import Band
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.party import perks
from crawler.rules.seeing import rumours

RULE = "hero.perks"
MOSS = "healing-potion"


def _among(ref: Referee, listeners: list[Hero], perk: str) -> list[Hero]:
    """The first who has it. It goes with that hero's one try at the door, so nobody else's repeats it."""
    return [hero for hero in listeners if perks.has(ref.known, hero, perk)][:1]


@hooks.LISTENED.register()
def _read_the_threshold(ref: Referee, listeners: list[Hero], behind: list[Band], heard: bool) -> None:
    """The die is rolled even when nothing is there."""
    lairs = [band for band in behind if band.aim == "lair"]
    for ranger in _among(ref, listeners, "tracker"):
        chance, truth = perks.amount(ref.known, "tracker"), "" if lairs else "nothing"
        if ref.check(RULE, chance, who=ranger.id, hidden=True, truth=truth).success and lairs:
            perks.use(ref, ranger, "tracker")
            for band in lairs:
                rumours.sense_band(ref, band)


@hooks.LISTENED.register()
def _eavesdrop(ref: Referee, listeners: list[Hero], behind: list[Band], heard: bool) -> None:
    monsters = ref.known.content.monsters
    for thief in _among(ref, listeners, "eavesdropper") if heard else ():
        talking = any(
            abilities.has(monsters[kind], Quality.TALKS)
            and not abilities.has(monsters[kind], Quality.UNHEARD)
            for band in behind
            for kind in band.kinds
        )
        if talking and (told := rumours.rumour(ref)):
            perks.use(ref, thief, "eavesdropper")
            rumours.tell(ref, told)


@hooks.MET.register()
def _go_in_prepared(ref: Referee, band: Band) -> None:
    """Hearing pays once: not again after the party has fled and come back."""
    table = ref.known.content.perks
    for hero in ref.known.able if band.heard and band.mood is None else ():
        for name in hero.perks:
            if table[name].when == "heard":
                perks.use(ref, hero, name)


@hooks.SEARCHED.register()
def _gather(ref: Referee, finds: list[Found]) -> None:
    known = ref.known
    for ranger in perks.holders(known, "herb-lore")[:1]:
        perks.use(ref, ranger, "herb-lore")
        ref.emit(Goods("taken", MOSS, 1))
    for thief in perks.holders(known, "scrounger")[:1] if any(it.what != "trap" for it in finds) else ():
        perks.use(ref, thief, "scrounger")
        ref.emit(Goods("taken", TORCH, 1))
    doors = [find.at for find in finds if find.what == "door"]
    for thief in perks.holders(known, "way-finder")[:1] if doors else ():
        perks.use(ref, thief, "way-finder")
        for door in doors:
            ways = Flood(
                door, ref.world.terrain.floor, {*ref.world.here.secret, *known.chart.familiar} - {door}
            )
            rumours.chart_squares(ref, list(ways.within(perks.amount(known, "way-finder") // FEET)))


@hooks.BANKED.register()
def _fence(ref: Referee, worth: int) -> None:
    for thief in perks.holders(ref.known, "fence")[:1]:
        if more := worth * perks.amount(ref.known, "fence") // 100:
            perks.use(ref, thief, "fence")
            ref.emit(Goods("taken", gold=more))
