"""Heroes, the people they meet, the dog, and the foes of an encounter."""

from typing import Annotated, Literal

from msgspec import Meta

from crawler.model.content import Level, Score
from crawler.model.depth_map import Sex
from crawler.model.ids import (
    BreedId,
    CallingId,
    ItemId,
    MonsterId,
    PerkId,
    PersonId,
    RaceId,
    ScarId,
    SpellId,
    TargetId,
    TrickId,
)
from crawler.model.record import Fixed, Record

Hand = Literal["right", "left"]
Slot = Literal["weapon", "missile", "armour", "shield", "charm"]
SLOTS: tuple[Slot, ...] = ("weapon", "missile", "armour", "shield", "charm")
Alignment = Literal["lawful good", "chaotic good", "neutral", "chaotic evil", "lawful evil"]
ALIGNMENTS: tuple[Alignment, ...] = ("lawful good", "chaotic good", "neutral", "chaotic evil", "lawful evil")
Role = Literal["hero", "captive", "rival", "hermit", "freed", "townsfolk", "dead"]
Condition = Literal["asleep", "held", "dying", "down", "gone"]
Aspect = Literal["hit", "range", "area", "duration", "danger", "casting"]
Deed = Literal["gift", "freed", "saved", "saved in battle"]
DOG = "dog"  # the dog's id


def score_bonus(score: int) -> int:
    """−5 at 1, 0 from 10 to 12, +5 at 21."""
    return (score - 11) // 2 if score > 10 else (score - 10) // 2


class Order(Fixed, frozen=True):
    """What a hero means to do in a round."""

    action: Literal["attack", "cast", "use", "tend", "guard", "hold", "answer"] = "attack"
    what: str = ""  # a spell or an item
    target: TargetId = ""
    cry: bool = False
    shift: int = 0  # points into the attack, or if negative into the defence


class Creature(Record, kw_only=True):
    id: str
    hp: int
    max_hp: Annotated[int, Meta(ge=1)]
    hand: Hand | None = None
    hurt_arms: list[Hand] = []
    fatigue: int = 0
    fresh_wounds: int = 0  # damage since the last rest, and not yet healed
    conditions: dict[Condition, int] = {}  # rounds left; any of them keeps it from acting or casting
    cry: Literal["", "full", "echo"] = ""
    casting: int = 0  # rounds already spent on a slow spell


class Hero(Creature, kw_only=True):
    """Anyone with a character sheet, in the party or not."""

    name: str
    calling: CallingId
    race: RaceId
    sex: Sex
    drawn_to: Literal["female", "male", "both", "nobody"]
    alignment: Alignment
    scores: dict[Score, Annotated[int, Meta(ge=1, le=21)]]
    role: Role = "hero"
    level: Level = 1
    xp: int = 0
    gear: dict[Slot, ItemId] = {}
    spells: list[SpellId] = []
    new_spells: int = 0  # earned, and not yet chosen
    offered: tuple[SpellId, ...] = ()  # to choose the next from
    default_spells: bool = False  # nobody named them, so a seed may deal others
    mags: int = 0
    max_mags: int = 0
    standing: Order = Order()
    order: Order | None = None  # this round's, in place of the standing one
    mastery: dict[str, int] = {}  # weapon family -> XP
    training: list[str] = []
    points: int = 0
    steadied: int = 0  # points of casting failure bought off
    improved: dict[SpellId, dict[Aspect, int]] = {}  # spell -> steps bought
    debt: int = 0  # owed by the next defence, or if negative by the next attack
    debt_round: int = 0  # in which it was run up
    guarding: bool = False
    perks: list[PerkId] = []
    perks_used: dict[PerkId, tuple[int, int]] = {}  # the clock and the round of each one's last use
    scars: list[ScarId] = []


class Foe(Creature, kw_only=True):
    """One monster. Its id is its kind and a number: `goblin#2`."""

    kind: MonsterId
    spells_cast: int = 0
    loot: int = 0  # gold that it has stolen
    left_behind: bool = False  # gone from a chase, but not overcome
    band: int = 0  # the one that it came with, if that joined another's fight


class Trick(Record):
    """A command that the dog knows."""

    obedience: int
    drilled: int = 0
    failures: int = 0
    ignored_until: int = 0  # on the clock
    earnest_at: tuple[int, int] = (0, 0)  # the clock and round of its last obeying in earnest
    failed_at: int = 0  # on the clock, the turn in which its failures fell


class Dog(Creature, kw_only=True):
    name: str
    breed: BreedId
    master: PersonId
    sex: Sex = "male"
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    xp: int = 0
    months: int = 5  # its age on the day `dated`
    dated: int = 0
    last_level_day: int | None = None
    tricks: dict[TrickId, Trick] = {}
    doing: dict[str, str] = {}  # lasting commands in force -> their target
    eager: bool = True  # the standing order: set it on foes whenever there is a fight
    called_off: bool = False  # which suspends that order for the rest of a fight
    fought: bool = False  # in the latest fight
    devoted: bool = False
    tyrant: bool = False  # its master is one
    missed_meals: int = 0
    tasks: dict[TrickId, Trick] = {}  # never taught, but asked for by spell
