"""light.burn: a torch lasts six turns and a flask of oil 24; the next is lit without a command."""

from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.events.time import LightBurned, LightCovered, LightLit, LightOut
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN, OIL, TORCH
from crawler.rules.campaign import challenge
from crawler.rules.core import arguments, constants
from crawler.rules.core.chances import spell_in_force
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.seeing.charting import look


def plan_light(known: Knowledge, said: arguments.Words) -> Intent:
    """`light off` covers the flame, which burns on: the party goes blind, but may surprise."""
    covered = not arguments.switch(arguments.word(said, 0))
    arguments.nothing_more(said[1:])
    if covered == known.party.doused:
        raise Refused("It is so already.")
    if known.pursuit:
        raise Refused("Nothing can cover the Lamp.")

    def act(ref: Referee) -> None:
        ref.emit(LightCovered(covered))
        look(ref)

    return Intent(act)


def burning(known: Knowledge) -> int:
    """Turns until something new must be lit. A flame and a spell burn side by side."""
    spells = known.party.spells.items()
    by_spell = max((left for name, left in spells if known.content.spells[name].effect == "light"), default=0)
    return max(known.party.light_left, by_spell)


def turns_of_light(known: Knowledge) -> int:
    pack = known.party.pack
    oil = pack.get(OIL, 0) * constants.FLASK_TURNS if LANTERN in pack else 0
    return burning(known) + oil + pack.get(TORCH, 0) * constants.TORCH_TURNS


def burn(ref: Referee) -> None:
    """At the end of a turn. In town, or beside the Lamp, a flame burns down unheeded, and no other is lit."""
    left, needed = ref.known.party.light_left, ref.known.depth and not ref.known.pursuit
    if left:
        ref.emit(LightOut("spent") if left == 1 and needed else LightBurned(left - 1))
    if needed:
        kindle(ref)
        if not ref.known.party.light_left and not turns_of_light(ref.known):
            challenge.note_the_dark(ref)


def kindle(ref: Referee) -> None:
    pack = ref.known.party.pack
    if ref.known.party.light_left or ref.known.pursuit or spell_in_force(ref.known, "light"):
        return
    if LANTERN in pack and OIL in pack:
        _light(ref, LANTERN, OIL, constants.FLASK_TURNS)
    elif TORCH in pack:
        _light(ref, TORCH, TORCH, constants.TORCH_TURNS)


def _light(ref: Referee, item: str, fuel: str, turns: int) -> None:
    ref.emit(Goods("used", fuel, -1))
    ref.emit(LightLit(item, turns, last=not turns_of_light(ref.known)))


def blow_out(ref: Referee) -> None:
    """Nobody has a hand free to light the next until the turn ends."""
    if ref.known.party.light_left and not ref.known.pursuit:
        ref.emit(LightOut("blown"))
