"""Spells that show what the party cannot see."""

from crawler.model.events.spells import SpellWorked
from crawler.model.squares import FEET, Flood, Square
from crawler.rules.magic.marks import Working
from crawler.rules.seeing import rumours
from crawler.rules.seeing.charting import look


def _reach(it: Working) -> int:
    return max(it.spell.range // FEET, 1)


def _near(it: Working) -> list[Square]:
    world = it.ref.world
    secret = world.here.secret
    return [
        at for at in Flood(world.known.at, world.terrain.floor, secret).within(_reach(it)) if at not in secret
    ]


def reveal(it: Working) -> bool:
    finds = rumours.secrets_near(it.ref, _reach(it))[: it.spell.area or None]
    for find in finds:
        it.ref.emit(find)
    look(it.ref)
    return bool(finds)


def chart(it: Working) -> bool:
    return rumours.chart_squares(it.ref, _near(it))


def guide(it: Working) -> bool:
    near = set(_near(it))
    news = rumours.chart_squares(it.ref, [at for at in rumours.way_down(it.ref) if at in near])
    if news:
        it.ref.emit(SpellWorked(it.name))
    return news


def sense_near(it: Working) -> bool:
    return rumours.sense(it.ref, _near(it))
