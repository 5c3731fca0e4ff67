"""table.referee: the referee's own commands. They take no time.

What the party knows is checked as for any command. What only the referee knows is checked when the command
is carried out, before its first event, so a refusal still changes nothing.
"""

from collections.abc import Callable
from typing import cast, get_args

from crawler.model.chart import Mood
from crawler.model.creatures import DOG, Creature
from crawler.model.errors import Refused
from crawler.model.events.fights import Recovered
from crawler.model.events.heroes import Goods
from crawler.model.events.table import CheckSkipped, HitPointsSet, LightSet, ReactionSet, RefereeSaid
from crawler.model.knowledge import Knowledge
from crawler.model.party import LANTERN, OIL, TORCH
from crawler.rules import turn
from crawler.rules.combat import aftermath, parley
from crawler.rules.core import arguments, constants
from crawler.rules.core.arguments import Words
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.monsters import arrivals
from crawler.rules.party import wounds
from crawler.rules.seeing.charting import look
from crawler.rules.table import on_the_map
from crawler.rules.table.on_the_map import Act
from crawler.rules.time import light

CAUSE = "referee"  # of a wound
MOODS: tuple[Mood, ...] = get_args(Mood)
MOST_LIGHT = 240  # turns


def _one_of(said: Words, choices: tuple[str, ...]) -> str:
    if len(said) != 1 or said[0] not in choices:
        raise Refused("Say one of: {words}.", words=choices)
    return said[0]


def _amount(said: Words, now: int, low: int, high: int) -> int:
    """A number, or with a sign a change, which stops at the limits."""
    text = arguments.word(said, 0)
    arguments.nothing_more(said[1:])
    if text[:1] in ("+", "-") and text[1:].isdecimal():
        return max(low, min(now + int(text), high))
    return arguments.number(text, low, high)


def _say(known: Knowledge, said: Words) -> Act:
    if not said:
        raise Refused("Say what the players are to hear.")
    return lambda ref: ref.emit(RefereeSaid(" ".join(said)))


def _wandering(known: Knowledge, said: Words) -> Act:
    how = _one_of(said, ("force", "check", "skip"))

    def act(ref: Referee) -> None:
        if how == "skip":
            ref.emit(CheckSkipped())
        elif how == "check":
            arrivals.roll_the_check(ref)
        elif ref.world.depth_map.wandering:
            arrivals.send_wanderers(ref)
        else:
            raise Refused("Nothing wanders on this depth. Place monsters instead.")

    return act


def _reaction(known: Knowledge, said: Words) -> Act:
    word = _one_of(said, MOODS if known.encounter else (*MOODS, "roll"))
    if known.encounter:
        return lambda ref: parley.impose(ref, cast(Mood, word))
    return lambda ref: ref.emit(ReactionSet(None if word == "roll" else cast(Mood, word)))


def _creature(known: Knowledge, who: str) -> Creature:
    if who == DOG and known.party.dog:
        return known.party.dog
    return known.creature(arguments.foe(known, who)) if "#" in who else arguments.hero(known, who)


def _hit_points(known: Knowledge, said: Words) -> Act:
    creature = _creature(known, arguments.word(said, 0))
    hp = _amount(said[1:], creature.hp, 0 if known.depth else 1, creature.max_hp)
    if hp == creature.hp:
        raise Refused("It is so already.")

    def act(ref: Referee) -> None:
        ref.emit(HitPointsSet(creature.id, hp, creature.hp))
        if hp:
            for condition in [it for it in ("dying", "down") if it in creature.conditions]:
                ref.emit(Recovered(creature.id, condition, hp))
        else:
            wounds.after_wound(ref, creature, CAUSE)
        if not hp and not known.encounter:
            wounds.tend_all(ref)

    return act


def _light(known: Knowledge, said: Words) -> Act:
    """The number is all the light that the party has, so torches and oil come and go with it."""
    if known.pursuit:
        raise Refused("Nothing can cover the Lamp.")
    party = known.party
    turns = _amount(said, light.turns_of_light(known), 0, MOST_LIGHT)
    burning = party.light or TORCH
    lasts = constants.FLASK_TURNS if burning == LANTERN else constants.TORCH_TURNS
    in_pack = max(turns - 1, 0)
    has_flasks = party.pack.get(OIL, 0) * (LANTERN in party.pack)
    flasks = min(has_flasks, in_pack // constants.FLASK_TURNS)
    rest = turns - flasks * constants.FLASK_TURNS
    torches = min(party.pack.get(TORCH, 0), max(rest - 1, 0) // constants.TORCH_TURNS)
    while rest - torches * constants.TORCH_TURNS > lasts:
        torches += 1
    flame = rest - torches * constants.TORCH_TURNS
    changes = {OIL: flasks - has_flasks, TORCH: torches - party.pack.get(TORCH, 0)}

    def act(ref: Referee) -> None:
        for item, count in changes.items():
            if count:
                ref.emit(Goods("taken" if count > 0 else "lost", item, count))
        ref.emit(LightSet(turns, flame, burning if flame else ""))

    return act


COMMANDS: dict[str, Callable[[Knowledge, Words], Act]] = {
    "say": _say,
    "hp": _hit_points,
    "light": _light,
    "wandering": _wandering,
    "reaction": _reaction,
    "place": on_the_map.place,
    "remove": on_the_map.remove,
    "reveal": on_the_map.reveal,
    "open": on_the_map.open_up,
    "spring": on_the_map.spring,
}
_IN_TOWN_TOO = ("say", "hp")


def plan_referee(known: Knowledge, said: Words) -> Intent:
    word = _one_of(said[:1], tuple(COMMANDS))
    if not known.depth and word not in _IN_TOWN_TOO:
        raise Refused("That is done in the dungeon.")
    do, encounter = COMMANDS[word](known, said[1:]), known.encounter

    def act(ref: Referee) -> None:
        do(ref)
        if encounter and known.encounter and not encounter.present:
            aftermath.finish(ref, "won")
        if known.depth:
            look(ref)
        if encounter and not known.encounter:
            turn.finish(ref)  # the turn was waiting for the encounter to end

    return Intent(act, "free")
