"""The named points at which house rules plug in. A plug runs only while its rule's switch is on."""

from collections.abc import Callable
from typing import Generic, Literal, ParamSpec, TypeVar

from crawler.model.creatures import Creature, Deed, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.lore import Spell
from crawler.model.options import Options
from crawler.rules.referee import Referee

P = ParamSpec("P")
R = TypeVar("R")
Occasion = Deed | Literal["met"]


class Point(Generic[P, R]):
    def __init__(self) -> None:
        self._plugs: list[tuple[str, Callable[..., R | None]]] = []

    def plug(self, switch: str) -> Callable[[Callable[P, R | None]], Callable[P, R | None]]:
        def register(function: Callable[P, R | None]) -> Callable[P, R | None]:
            self._plugs.append((switch, function))
            return function

        return register

    def __call__(self, options: Options, /, *args: P.args, **_: P.kwargs) -> list[R]:
        """Run the plugs that are switched on, and gather the answers of those that have one."""
        answers = []
        for switch, function in self._plugs:
            if getattr(options, switch) and (answer := function(*args)) is not None:
                answers.append(answer)
        return answers


# Questions, answered from the party's knowledge, so that the odds shown are the odds rolled.
ATTACK: Point[[Knowledge, Creature, str], Modifier] = Point()  # with this weapon
DEFENCE: Point[[Knowledge, Creature], Modifier] = Point()
BRACED: Point[[Knowledge, Creature], Creature] = Point()  # as they will be once a round of blows has begun
HANDIWORK: Point[[Knowledge, Hero], Modifier] = Point()  # picking and disarming
CARRYING: Point[[Knowledge], int] = Point()
WATCHFUL: Point[[Knowledge], bool] = Point()  # the party cannot be surprised
SPELL: Point[[Hero, str, Spell], Spell] = Point()
CASTING: Point[[Hero], Modifier] = Point()

# Moments.
MUSTERED: Point[[Referee, Foe], None] = Point()
LISTENING: Point[[Referee], bool] = Point()  # true if it is spoiled
ROUND_BEGAN: Point[[Referee, bool], None] = Point()  # true if the party means to fight
TARGETED: Point[[Referee, Foe, Hero], Creature] = Point()  # someone else takes the blow
STRIKING: Point[[Referee, Creature, Creature, str], None] = Point()  # with this weapon, before the dice
STRUCK: Point[[Referee, Creature, int], None] = Point()
WOUNDED: Point[[Referee, Creature], None] = Point()
MAIMED: Point[[Referee, Creature], None] = Point()  # by a trap
MENDED: Point[[Referee, Creature], None] = Point()
PARTY_ACTED: Point[[Referee, bool], None] = Point()  # true if it fought
FOES_ACTED: Point[[Referee], None] = Point()
ROUND_ENDED: Point[[Referee], None] = Point()
ENCOUNTER_ENDED: Point[[Referee], None] = Point()
LEVELLED: Point[[Referee, Hero], None] = Point()
XP_WON: Point[[Referee, Encounter, int], None] = Point()  # all that the encounter was worth
RESTED: Point[[Referee], None] = Point()
TURN_ENDED: Point[[Referee], None] = Point()
MEAL: Point[[Referee, int], None] = Point()  # the day's first to fourth
DAY_BEGAN: Point[[Referee], None] = Point()
SIGHTED: Point[[Referee], None] = Point()  # the party has looked about it, below or in town
NOTICED: Point[[Referee, Hero, Hero, Occasion], None] = Point()  # the first sees what the second does
PARTED: Point[[Referee, Hero], None] = Point()  # died, or left the party
