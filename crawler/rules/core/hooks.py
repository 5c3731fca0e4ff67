"""The places in the rules at which a house rule, a relic or a perk can act."""

from collections.abc import Callable
from typing import Generic, Literal, ParamSpec, TypeVar

from crawler.model.content import Spell
from crawler.model.creatures import Creature, Deed, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.exploring import Found
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.options import Options
from crawler.model.world import Band
from crawler.rules.core.referee import Referee

P = ParamSpec("P")
R = TypeVar("R")
Occasion = Deed | Literal["met"]


class Hook(Generic[P, R]):
    def __init__(self) -> None:
        self._handlers: list[tuple[str, Callable[..., R | None]]] = []  # each with its switch, if any
        self._of_relics: dict[str, list[Callable[..., R | None]]] = {}
        self._switched_on: tuple[Options | None, list[Callable[..., R | None]]] = None, []  # when last run

    def register(
        self, switch: str = "", *, relic: str = ""
    ) -> Callable[[Callable[P, R | None]], Callable[P, R | None]]:
        """It runs while that house rule is on, or that relic is in the pack; with neither, always."""

        def add(function: Callable[P, R | None]) -> Callable[P, R | None]:
            if relic:
                self._of_relics.setdefault(relic, []).append(function)
            else:
                self._handlers.append((switch, function))
                self._switched_on = None, []
            return function

        return add

    def __call__(self, known: Knowledge, /, *args: P.args, **_: P.kwargs) -> list[R]:
        """Run the handlers that are in force, and gather the answers of those that have one."""
        answers, (options, functions) = [], self._switched_on
        if options is not known.options:
            functions = [it for switch, it in self._handlers if not switch or getattr(known.options, switch)]
            self._switched_on = known.options, functions
        for function in functions:
            if (answer := function(*args)) is not None:
                answers.append(answer)
        if self._of_relics and (carried := self._of_relics.keys() & known.party.pack.keys()):
            for relic in sorted(carried):
                # A map's own item may have a relic's id.
                for function in self._of_relics[relic] if known.content.items[relic].kind == "relic" else ():
                    if relic in known.party.pack and (answer := function(*args)) is not None:
                        answers.append(answer)
        return answers


# Questions, answered from the party's knowledge, so that the odds shown are the odds rolled.
ATTACK: Hook[[Knowledge, Creature, str], Modifier] = Hook()  # with this weapon
DEFENCE: Hook[[Knowledge, Creature], Modifier] = Hook()
BRACED: Hook[[Knowledge, Creature], Creature] = Hook()  # as they will be once a round of blows has begun
HANDIWORK: Hook[[Knowledge, Hero], Modifier] = Hook()  # picking and disarming
CARRYING: Hook[[Knowledge], int] = Hook()
WATCHFUL: Hook[[Knowledge], bool] = Hook()  # the party cannot be surprised
SPELL: Hook[[Hero, str, Spell], Spell] = Hook()
CASTING: Hook[[Hero], Modifier] = Hook()
BONUS: dict[str, Hook[[Knowledge], Modifier]] = {}  # by rule: for everyone who rolls under it

# Moments.
WANDERING: Hook[[Referee], bool] = Hook()  # the check has brought wanderers; true if they are turned aside
MUSTERED: Hook[[Referee, Foe], None] = Hook()
LISTENING: Hook[[Referee], bool] = Hook()  # true if it is spoiled
LISTENED: Hook[[Referee, list[Hero], list[Band], bool], None] = Hook()  # by, at whom; true if any were heard
SEARCHED: Hook[[Referee, list[Found]], None] = Hook()  # and found these
MET: Hook[[Referee, Band], None] = Hook()  # an encounter has begun, and nobody has reacted yet
BANKED: Hook[[Referee, int], None] = Hook()  # treasure of this worth
ROUND_BEGAN: Hook[[Referee, bool], None] = Hook()  # true if the party means to fight
TARGETED: Hook[[Referee, Foe, Hero], Creature] = Hook()  # someone else takes the blow
WARDED: Hook[[Referee, Creature, Creature, bool], bool] = Hook()  # whether a missile; no blow is rolled
STRIKING: Hook[[Referee, Creature, Creature, str], None] = Hook()  # with this weapon, before the dice
STRUCK: Hook[[Referee, Creature, int], None] = Hook()
BLOW_ENDED: Hook[[Referee, Creature, Creature, bool, int], None] = Hook()  # whether a missile; the damage
WOUNDED: Hook[[Referee, Creature], None] = Hook()
FALLING: Hook[[Referee, Hero], None] = Hook()  # at no hit points, and not yet dying
MAIMED: Hook[[Referee, Creature], None] = Hook()  # by a trap
MENDED: Hook[[Referee, Creature], None] = Hook()
PARTY_ACTED: Hook[[Referee, bool], None] = Hook()  # true if it fought
FOES_ACTED: Hook[[Referee], None] = Hook()
ROUND_ENDED: Hook[[Referee], None] = Hook()
ENCOUNTER_ENDED: Hook[[Referee], None] = Hook()
FOUGHT: Hook[[Referee, Encounter], None] = Hook()  # it has ended, and it came to blows
LEVELLED: Hook[[Referee, Hero], None] = Hook()
XP_WON: Hook[[Referee, Encounter, int], None] = Hook()  # all that the encounter was worth
RESTED: Hook[[Referee], None] = Hook()
TURN_ENDED: Hook[[Referee], None] = Hook()
MEAL: Hook[[Referee, int], None] = Hook()  # the day's first to fourth
DAY_BEGAN: Hook[[Referee], None] = Hook()
SIGHTED: Hook[[Referee], None] = Hook()  # the party has looked about it, below or in town
NOTICED: Hook[[Referee, Hero, Hero, Occasion], None] = Hook()  # the first sees what the second does
PARTED: Hook[[Referee, Hero], None] = Hook()  # died, or left the party
