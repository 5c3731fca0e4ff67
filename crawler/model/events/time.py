"""Dice, turns, rest, light and the end of the run."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from crawler.model.events.base import Event, Modifier
from crawler.model.ids import CreatureId, ItemId
from crawler.model.knowledge import Ending
from crawler.model.world import World

AT_MOST: Final = "at most"  # a default is left out of a run only if it is the very same object


class Roll(Event, tag="roll"):
    rule: str
    faces: list[int]
    total: int
    hidden: bool
    sides: int = 6
    who: str = ""
    target: int | None = None
    success: bool | None = None  # about the dice, not about what was there
    needs: Literal["at most", "at least"] = AT_MOST
    mods: tuple[Modifier, ...] = ()  # added to the total
    chance: tuple[Modifier, ...] = ()  # already counted in the target
    at: int | None = None
    truth: str = ""  # what the players could not know
    typed: int = 0  # how many of the faces a person gave
    stream: str = ""  # where its dice come from, if not from its rule's own
    plus: int = 0  # added by its own rule, such as an attack number; `mods` has the rest

    @property
    def terms(self) -> tuple[Modifier, ...]:
        """All that is added to the dice, each under its rule's id."""
        return ((self.rule, self.plus), *self.mods) if self.plus else self.mods

    def apply(self, world: World) -> None:
        counters, stream = world.counters, self.stream or self.rule
        counters[stream] = counters.get(stream, 0) + len(self.faces) - self.typed


class DieLoaded(Event, tag="die-loaded"):
    """A person gives the result of a coming die, of one rule or of any."""

    face: int
    rule: str = ""

    def apply(self, world: World) -> None:
        world.loaded.setdefault(self.rule, []).append(self.face)


class DieTaken(Event, tag="die-taken"):
    secret = True
    rule: str = ""

    def apply(self, world: World) -> None:
        world.loaded[self.rule].pop(0)
        if not world.loaded[self.rule]:
            del world.loaded[self.rule]


class DiceCleared(Event, tag="dice-cleared"):
    """The faces still waiting for a die are taken back."""

    def apply(self, world: World) -> None:
        world.loaded.clear()


class Reseeded(Event, tag="reseeded"):
    seed: str

    def apply(self, world: World) -> None:
        world.dice_seed = self.seed


class TurnBegan(Event, tag="turn-began"):
    """Step 1 of a turn."""

    resting: bool = False

    def apply(self, world: World) -> None:
        known = world.known
        known.turn += 1
        known.clock += 1
        known.rounds = 0
        known.party.resting = self.resting
        known.party.active += not self.resting
        if chart := known.charts.get(known.depth):
            chart.familiar |= chart.fresh
            chart.fresh.clear()


class TurnStep(Event, tag="step"):
    """The turn moves on to its action (2), its outcome (3) or its bookkeeping (4)."""

    n: Annotated[int, Meta(ge=2, le=4)]


class Waited(Event, tag="waited"):
    pass


class Rested(Event, tag="rested"):
    in_town: bool = False

    def apply(self, world: World) -> None:
        world.known.party.active = 0
        world.known.party.resting = False
        for hero in world.known.heroes:
            hero.fresh_wounds = 0


class RestSpoiled(Event, tag="rest-spoiled"):
    active: bool = True  # the turn counts towards the hour

    def apply(self, world: World) -> None:
        world.known.party.resting = False
        world.known.party.active += self.active


class RestDue(Event, tag="rest-due"):
    overdue: bool = False  # the penalty has begun


class LightBurned(Event, tag="light-burned"):
    left: int

    def apply(self, world: World) -> None:
        world.known.party.light_left = self.left


class LightLit(Event, tag="light-lit"):
    item: ItemId
    turns: int
    last: bool = False  # the pack holds nothing more to burn

    def apply(self, world: World) -> None:
        party = world.known.party
        party.light, party.light_left = self.item, self.turns


class LightOut(Event, tag="light-out"):
    why: Literal["spent", "blown"]

    def apply(self, world: World) -> None:
        world.known.party.light, world.known.party.light_left = "", 0


class LightCovered(Event, tag="light-covered"):
    covered: bool

    def apply(self, world: World) -> None:
        world.known.party.doused = self.covered


class Ate(Event, tag="ate"):
    hungry: tuple[CreatureId, ...] = ()  # those who got nothing


class TimePassed(Event, tag="time-passed"):
    """In town, where no turns are spent."""

    turns: Annotated[int, Meta(ge=0, le=10**6)]

    def apply(self, world: World) -> None:
        world.known.clock += self.turns


class RunEnded(Event, tag="run-ended"):
    ending: Ending

    def apply(self, world: World) -> None:
        world.known.ending = self.ending
