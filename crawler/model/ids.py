"""Texts and numbers that stand for something in a run. A reader checks each field by which of these it is."""

from enum import Enum, auto
from typing import Annotated


class Refers(Enum):
    CREATURE = auto()  # a hero, someone met, the dog or a foe
    PERSON = auto()
    TARGET = auto()  # a creature, or a square in digits
    SQUARE = auto()
    TRICK = auto()
    # The tables of the content.
    CALLINGS = auto()
    RACES = auto()
    MONSTERS = auto()
    TRAPS = auto()
    ITEMS = auto()
    SPELLS = auto()
    BREEDS = auto()
    PERKS = auto()
    SCARS = auto()


CreatureId = Annotated[str, Refers.CREATURE]
PersonId = Annotated[str, Refers.PERSON]
TargetId = Annotated[str, Refers.TARGET]
TrickId = Annotated[str, Refers.TRICK]
CallingId = Annotated[str, Refers.CALLINGS]
RaceId = Annotated[str, Refers.RACES]
MonsterId = Annotated[str, Refers.MONSTERS]
TrapId = Annotated[str, Refers.TRAPS]
ItemId = Annotated[str, Refers.ITEMS]
SpellId = Annotated[str, Refers.SPELLS]
BreedId = Annotated[str, Refers.BREEDS]
PerkId = Annotated[str, Refers.PERKS]
ScarId = Annotated[str, Refers.SCARS]
