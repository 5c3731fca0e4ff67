"""What the heroes share: their order, pack, light and time since resting."""

from typing import Annotated, Literal

from msgspec import Meta

from crawler.model.content import Amount, Item
from crawler.model.creatures import Dog, Hero
from crawler.model.ids import ItemId
from crawler.model.record import Record

MAX_HEROES = 6

# Items that rules ask for by id.
TORCH, LANTERN, OIL, SPIKE, TOOLS, FOOD, DOG_FOOD = (
    "torch", "lantern", "oil", "spike", "thieves-tools", "food", "dog-food"
)  # fmt: skip


class Company(Record):
    """A party as it sets out."""

    heroes: Annotated[list[Hero], Meta(min_length=1, max_length=MAX_HEROES)]
    dog: Dog | None = None
    pack: dict[ItemId, Amount] = {}
    gold: Amount = 0
    own_items: dict[str, Item] = {}  # what its file carries by name


class Party(Record):
    order: list[str]  # hero ids, front first
    dog: Dog | None
    pack: dict[str, int]
    gold: int
    haul: int = 0  # the part of the gold not yet brought to town
    light: str = ""  # the item that is burning
    light_left: int = 0
    doused: bool = False  # on purpose
    active: int = 0  # turns since the last rest
    resting: bool = False
    spells: dict[str, int] = {}  # in force -> rounds or turns left


class Love(Record):
    who: str
    target: str
    since: int  # the day it struck
    danger: int
    stage: Literal["incubating", "in love"] = "incubating"
    seen_again: bool = False
    days: int = 0  # 2 + d10, rolled once
