"""Spells on locks, doors and rock."""

from crawler.model.content import Spell
from crawler.model.events.doors import Sealed, Unlocked
from crawler.model.events.spells import SpellWorked
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Square, beside
from crawler.rules.changing import change_squares
from crawler.rules.doors import spikes
from crawler.rules.magic.marks import Working


def unlock(it: Working) -> bool:
    locked = int(it.target) in it.ref.world.here.locked
    if locked:
        it.ref.emit(Unlocked(int(it.target), "spell", it.caster.id))
    return locked


def lock(it: Working) -> bool:
    ref, at = it.ref, int(it.target)
    if at in ref.world.here.spiked and at in ref.world.here.open:
        return False
    shut = spikes.shut(ref, at)
    if shut:
        ref.emit(Sealed(at, ref.known.turn + (it.spell.duration if it.spell.unit == "turns" else 0)))
    return shut


def tunnels(known: Knowledge, spell: Spell, start: Square) -> dict[Square, list[Square]]:
    """Known floor that lies straight beyond a wall beside a square, each with the rock between."""
    found = {}
    for first in beside(start):
        step = first - start
        line = [start + step * far for far in range(1, spell.range // FEET + 1)]
        end = next((at for at in line if at in known.chart.floor), first)
        if end != first and end not in known.chart.doors:
            found[end] = line[: line.index(end)]
    return found


def tunnel(it: Working) -> bool:
    rock = tunnels(it.ref.known, it.spell, it.ref.known.at).get(int(it.target), [])
    dug = bool(rock) and change_squares(it.ref, rock, ".")
    if dug:
        it.ref.emit(SpellWorked(it.name))
    return dug
