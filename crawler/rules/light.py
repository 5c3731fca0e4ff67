"""light.burn: a torch lasts six turns and a flask of oil 24; the next is lit without a command."""

from crawler.model.errors import Refused
from crawler.model.events.heroes import Goods
from crawler.model.events.time import LightBurned, LightCovered, LightLit, LightOut
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN, OIL, TORCH
from crawler.rules import figures, words
from crawler.rules.chances import spell_in_force
from crawler.rules.looking import look
from crawler.rules.referee import Intent, Referee


def plan_light(known: Knowledge, said: words.Words) -> Intent:
    """`light off` covers the flame, which burns on: the party goes blind, but may surprise."""
    covered = not words.switch(words.word(said, 0))
    words.nothing_more(said[1:])
    if covered == known.party.doused:
        raise Refused("It is so already.")

    def act(ref: Referee) -> None:
        ref.emit(LightCovered(covered))
        look(ref)

    return Intent(act)


def turns_of_light(known: Knowledge) -> int:
    pack = known.party.pack
    oil = pack.get(OIL, 0) * figures.FLASK_TURNS if LANTERN in pack else 0
    return known.party.light_left + oil + pack.get(TORCH, 0) * figures.TORCH_TURNS


def burn(ref: Referee) -> None:
    """At the end of a turn. In town a flame burns down unheeded, and no other is lit."""
    left, below = ref.known.party.light_left, ref.known.depth
    if left:
        ref.emit(LightOut("spent") if left == 1 and below else LightBurned(left - 1))
    if below:
        kindle(ref)


def kindle(ref: Referee) -> None:
    pack = ref.known.party.pack
    if ref.known.party.light_left or spell_in_force(ref.known, "light"):
        return
    if LANTERN in pack and OIL in pack:
        _light(ref, LANTERN, OIL, figures.FLASK_TURNS)
    elif TORCH in pack:
        _light(ref, TORCH, TORCH, figures.TORCH_TURNS)


def _light(ref: Referee, item: str, fuel: str, turns: int) -> None:
    ref.emit(Goods("used", fuel, -1))
    ref.emit(LightLit(item, turns, last=not turns_of_light(ref.known)))


def blow_out(ref: Referee) -> None:
    """Nobody has a hand free to light the next until the turn ends."""
    if ref.known.party.light_left:
        ref.emit(LightOut("blown"))
