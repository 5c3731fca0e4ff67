"""The referee holds the world while one command plays out, rolls the dice, and notes each event."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from crawler.model.dice import face, parse_dice
from crawler.model.events.base import Event, Modifier
from crawler.model.events.exploring import Walked
from crawler.model.events.time import AT_MOST, DieTaken, Roll
from crawler.model.squares import Square
from crawler.model.world import Band, World

T = TypeVar("T")
ROLLED_AGAINST_A_HERO = ("trap.trigger", "trap.damage", "hand.off")


class RunOver(Exception):
    """Nothing more happens once the run has ended."""


class Referee:
    def __init__(self, world: World) -> None:
        self.world, self.known = world, world.known
        self.events: list[Event] = []
        self.walked = 0  # movement spent, in known squares
        self.looked: int | None = None  # how many events there were when the party last looked round
        self.doorway: tuple[Square, list[Band]] | None = None  # just opened, and who was in sight before
        self.burst_in: set[int] = set()  # bands from which a shut door hid the party's light until now
        self.in_turn = False  # the command spends a turn or a round
        self.given: dict[int, int] | None = None  # real dice, by their places among the command's dice
        self._thrown = 0  # counted only when some are given
        self.sighted: list[str] = []  # people outside the party who have been in view

    def emit(self, event: Event) -> None:
        event.apply(self.world)
        self.events.append(event)

    def emit_step(self, step: Walked) -> None:
        """Steps with nothing but dice between them are one walk, so a trap that holds leaves no seam."""
        step.apply(self.world)
        for last in reversed(self.events):
            if type(last) is Walked:
                last.path += step.path
                last.seen += step.seen
                return
            if type(last) not in (Roll, DieTaken):
                break
        self.events.append(step)

    def roll(
        self,
        rule: str,
        dice: str = "1d6",
        who: str = "",
        *,
        hidden: bool = False,
        mods: tuple[Modifier, ...] = (),
        open_ended: bool = False,
    ) -> int:
        """Roll for an amount. An open-ended die is rolled again, and added, on its highest face."""
        count, sides, plus = parse_dice(dice)
        if not count:
            return plus + total_of(mods)
        faces, typed = self._throw(rule, who, count, sides, open_ended)
        total = sum(faces) + plus + total_of(mods)
        own, mods = _own_part(rule, mods)
        self.emit(Roll(rule, faces, total, hidden, sides, who, mods=mods, typed=typed, plus=plus + own))
        return total

    def check(
        self,
        rule: str,
        target: int,
        dice: str = "1d6",
        who: str = "",
        *,
        hidden: bool = False,
        needs: Literal["at most", "at least"] = AT_MOST,
        mods: tuple[Modifier, ...] = (),
        chance: tuple[Modifier, ...] = (),
        at: Square | None = None,
        truth: str = "",
        fumble: Callable[[int], bool] | None = None,
        stream: str = "",
    ) -> Roll:
        """Roll against a target. A total for which `fumble` holds fails whatever the target.

        A roll that only an unfound secret causes names its own `stream`, so that it shifts no other die.
        """
        count, sides, _ = parse_dice(dice)
        faces, typed = self._throw(rule, who, count, sides, stream=stream)
        total = sum(faces) + total_of(mods)
        success = (total <= target if needs == AT_MOST else total >= target) and not (
            fumble and fumble(total)
        )
        own, mods = _own_part(rule, mods)
        roll = Roll(
            rule, faces, total, hidden, sides, who, target, success, needs, mods, chance,
            at, truth, typed, stream, own
        )  # fmt: skip
        self.emit(roll)
        return roll

    def pick(self, rule: str, choices: Sequence[T]) -> T:
        if len(choices) == 1:
            return choices[0]
        faces, typed = self._throw(rule, "", 1, len(choices))
        self.emit(Roll(rule, faces, faces[0], True, len(choices), typed=typed))
        return choices[faces[0] - 1]

    def _throw(
        self, rule: str, who: str, count: int, sides: int, open_ended: bool = False, stream: str = ""
    ) -> tuple[list[int], int]:
        world, stream = self.world, stream or rule
        first = counter = world.counters.get(stream, 0)
        faces: list[int] = []
        while len(faces) < count or (open_ended and faces[-1] == sides):
            if (self.given and (given := self._take_given(self.given, sides))) or (
                world.loaded and (given := self._take_loaded(rule, who, sides))
            ):
                faces.append(given)
            else:
                faces.append(face(world.dice_seed, stream, counter, sides))
                counter += 1
        return faces, len(faces) - (counter - first)

    def _take_given(self, given: dict[int, int], sides: int) -> int:
        self._thrown += 1
        face = given.get(self._thrown, 0)
        return face if face <= sides else 0

    def _take_loaded(self, rule: str, who: str, sides: int) -> int:
        """A face that a person gave waits for a die that has it; given for no rule, for a hero's own die."""
        own = not self.in_turn or (who in self.known.party.order and rule not in ROLLED_AGAINST_A_HERO)
        for queue in (rule, "") if own else (rule,):
            waiting = self.world.loaded.get(queue)
            if waiting and (given := waiting[0]) <= sides:
                self.emit(DieTaken(queue))
                return given
        return 0


def _own_part(rule: str, mods: tuple[Modifier, ...]) -> tuple[int, tuple[Modifier, ...]]:
    """A roll's first modifier is most often its own rule's, whose id a run need not store twice."""
    return (mods[0][1], mods[1:]) if mods and mods[0][0] == rule else (0, mods)


def total_of(mods: Sequence[Modifier]) -> int:
    total = 0
    for _, amount in mods:
        total += amount
    return total


class Intent(Struct, frozen=True):
    """An accepted command: what to do, and how it sits in a turn or a round."""

    act: Callable[[Referee], object]
    kind: Literal["free", "act", "rest", "run", "fight", "talk"] = "act"
    declare: tuple[Event, ...] = ()  # said before the round's dice
    to_town: bool = False  # it ends the descent
    opens: Square | None = None  # the door or chest


def freely(*events: Event) -> Intent:
    """An intent that takes no time and only makes some facts so."""
    return Intent(lambda ref: None, "free", events)
