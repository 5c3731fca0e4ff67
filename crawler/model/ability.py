"""What a monster's ability is made of. Each ability is one module of `crawler/abilities/`."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated, ClassVar, Literal, NamedTuple, Protocol, Self

from msgspec import Meta

from crawler.model.content import Score
from crawler.model.creatures import Foe, Hero
from crawler.model.events.base import Event
from crawler.model.knowledge import Knowledge
from crawler.model.record import Fixed
from crawler.model.threat import Threat, ThreatKind

RULE = "monster.trait"  # the rulebook's entry, under which abilities roll

# The kinds of number that a map may give an ability, besides `Dice`.
Number = Annotated[int, Meta(ge=1, le=1000)]
Danger = Annotated[int, Meta(ge=1, le=30)]  # of a save
InSix = Annotated[int, Meta(ge=1, le=6)]


class Quality(Enum):
    """What the rules, the generator and the bot may ask about a monster. Its abilities give the answers."""

    UNHEARD = auto()  # by a listener at a door
    VOICELESS = auto()  # raises no battle cry
    SMELLS = auto()  # to the dog
    FEARLESS = auto()  # checks no morale, and no spell frightens it
    SLEEPLESS = auto()
    LIFELESS = auto()  # so it may have been walled up
    BEAST = auto()  # understands only a spell, and wants food more than gold
    TALKS = auto()
    HAS_HANDS = auto()
    ATTACKS_ON_SIGHT = auto()
    KEEPS_HUNTING = auto()  # once the party is out of sight
    COMES_TO_NOISE = auto()  # of a door being forced
    STAYS_IN_LAIR = auto()  # and lets nobody by, and takes no bait
    REACHES_BACK_RANK = auto()
    HAS_A_TRICK = auto()  # so its `on_round_end` is called


Light = Literal["none", "flame", "steady"]  # a steady one is a spell's or the Lamp's


class Situation(NamedTuple):
    """How the party stands against one foe, which it may not have met yet."""

    known: Knowledge
    foe: Foe
    light: Light
    front: Sequence[Hero] = ()  # the party's front rank

    @property
    def fellows(self) -> list[Foe]:
        """The others of its band who are still in the fight."""
        present = self.known.encounter.present if self.known.encounter else []
        return [foe for foe in present if foe.id != self.foe.id]

    @property
    def is_alone(self) -> bool:
        """One that has not been met is taken to have company."""
        return bool(self.known.encounter) and not self.fellows

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.known.heroes if hero.hp]

    @property
    def one_hero(self) -> float:
        """As a share of the party."""
        return 1 / max(len(self.standing), 1)

    @property
    def round(self) -> int:
        """The one under way, or between rounds the last."""
        return self.known.encounter.round if self.known.encounter else 0

    @property
    def aim(self) -> str:
        return self.known.encounter.aims.get(self.foe.id, "") if self.known.encounter else ""

    @property
    def knows_counter(self) -> bool:
        return self.foe.kind == self.known.keeper and "counter" in self.known.keeper_notes

    def can_foil(self, item: str) -> bool:
        return self.knows_counter and item in self.known.party.pack

    def is_foiled(self, round: int) -> bool:
        until = self.known.encounter.foiled.get(self.foe.id, -1) if self.known.encounter else -1
        return until is None or round <= until


class Burden(NamedTuple):
    """What an ability costs the party in each round while the monster lives, for the estimate of a fight."""

    taken: float = 0  # hit points
    attacks: float = 0  # more of the monster's own, on either rank
    healed: float = 0  # hit points of the monster's
    idle: float = 0  # the share of the party's blows that are not struck


class Actor(Protocol):
    """A foe that is using an ability, and all that the rules let it do."""

    known: Knowledge
    foe: Foe

    @property
    def situation(self) -> Situation: ...

    def is_engaged(self) -> bool:
        """Whether the sides are at arm's length."""

    def emit(self, event: Event) -> None: ...

    def announce(self, target: str = "", amount: int = 0) -> None:
        """Put the ability's `news` in the log."""

    def tell(self, line: str, target: str = "", amount: int = 0) -> None:
        """Put one of the ability's `lines` in the log."""

    def pick(self, heroes: Sequence[Hero]) -> Hero: ...

    def strike(self, hero: Hero) -> None: ...

    def roll(self, dice: str) -> int: ...

    def succeeds(self, in_six: int) -> bool: ...

    def is_resisted(self, hero: Hero, score: Score, danger: int) -> bool:
        """Roll the hero's save."""

    def hurt(self, hero: Hero, damage: int) -> None:
        """The log tells it with the ability's `news`, in which the hero is {who}."""

    def put_out_light(self) -> None: ...

    def call_wanderers(self) -> None: ...


class Ability(Fixed, frozen=True):
    """Its fields are the numbers that a monster may give it; a default of 0 is left to `for_vitality`.

    It overrides only the methods that it needs.
    """

    label: ClassVar[str]  # in a monster's description
    text: ClassVar[str]  # what it does, with its fields as {placeholders}
    note: ClassVar[str] = ""  # for the rulebook: how its usual numbers grow with vitality
    news: ClassVar[str] = ""  # for the log, of {who}, {target} and {amount}
    lines: ClassVar[tuple[str, ...]] = ()  # like `news`, if it has more to tell. Runs store their places
    good_lines: ClassVar[tuple[str, ...]] = ()  # those of them that tell of a counter working
    foil: ClassVar[str] = ""  # an item that a hero can use on the monster
    goes_without_saying: ClassVar[bool] = False  # and so is left out of a monster's description
    qualities: ClassVar[tuple[Quality, ...]] = ()
    threats: ClassVar[tuple[ThreatKind, ...]] = ()  # that it lets the monster make

    @classmethod
    def id(cls) -> str:
        """Its module's name, with hyphens."""
        return cls.__module__.rpartition(".")[2].replace("_", "-")

    def for_vitality(self, vitality: int) -> Self:
        """With the numbers filled in that were not given and that depend on the monster."""
        return self

    # What it changes in the sums. The odds on the screen are made from the same answers.

    def attack_bonus(self, known: Knowledge) -> int:
        return 0

    def damage_stopped(self, damage: int, missile: bool) -> int:
        """Of a blow that hits the monster."""
        return 0

    def healing(self) -> int:
        """Hit points at the end of each round. A monster that has any is whole by the next meeting."""
        return 0

    # What it does.

    def on_meeting(self, actor: Actor) -> None:
        """Once for the whole band, when it first meets the party."""

    def instead_of_attacking(self, actor: Actor) -> bool:
        """True if it has spent the monster's round."""
        return False

    def on_hit(self, actor: Actor, hero: Hero) -> None:
        """After the monster has wounded a hero hand to hand."""

    def on_round_end(self, actor: Actor) -> None:
        """Of each round of a fight in which the monster can act and the sides see each other."""

    def shown(self, situation: Situation, engaged: bool) -> Threat | None:
        """What `on_round_end` is seen to have in store for the next round."""
        return None

    def on_foil(self, actor: Actor, hero: Hero) -> None:
        """The hero has used up one `foil` on the monster."""

    def burden(self, situation: Situation) -> Burden:
        """What `on_round_end` costs the party, or what countering it does."""
        return Burden()

    def worth(self) -> float:
        """What `on_hit` costs the party on average, in hit points, for the estimate of a fight."""
        return 0.0


def fails_save(danger: int) -> float:
    """The chance for a hero with no bonus."""
    return min((danger - 1) / 10, 1)
