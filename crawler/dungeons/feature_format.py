"""What a map file, or a set piece, may say of features, triggers and wandering events."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from crawler.model.content import Amount, Count, Score, Small
from crawler.model.depth_map import Side
from crawler.model.dice import Dice
from crawler.model.features import MOST_CHOICES, FeatureKind, InSix, Revelation, Secret

MOST_ITEMS = 100  # in a price or a gift
MOST_SQUARES = 2_000  # in one effect or trigger

# In a map, [x, y] or [x, y, width, height], or a list of those. In a set piece, names.
Places = Any
Items = Annotated[tuple[str, ...], Meta(max_length=MOST_ITEMS)]


class PriceEntry(Struct, frozen=True, forbid_unknown_fields=True):
    gold: Amount = 0
    items: Items = ()
    light: Count = 0
    blood: Count = 0
    life: Count = 0


class OutcomeEntry(Struct, frozen=True, forbid_unknown_fields=True):
    say: str = ""
    open: Places = None
    flood: Places = None
    collapse: Places = None
    chart: Places = None
    reveal: tuple[Revelation, ...] = ()
    destroy: Places = None
    weaken: Places = None
    feud: Places = None
    pacify: Places = None
    wake: Places = None
    gold: Amount = 0
    give: Items = ()
    xp: Amount = 0
    vigour: Count = 0
    heal: Dice = "0"
    mags: Count = 0
    bless: str = ""
    snuffer: Small = 0
    tire: Count = 0
    hurt: Dice = "0"
    noise: bool = False


class EventEntry(Struct, kw_only=True, forbid_unknown_fields=True):
    calling: str = field(default="", name="class")
    carrying: str = ""
    chance: InSix = 6
    save: Score | None = None
    danger: Small = 0
    then: OutcomeEntry = OutcomeEntry()
    otherwise: OutcomeEntry = field(default=OutcomeEntry(), name="else")


class TriggerEntry(EventEntry, kw_only=True):
    at: Places
    note: str = ""


class ChoiceEntry(EventEntry, kw_only=True):
    name: str
    pay: PriceEntry = PriceEntry()
    hidden: bool = False


class UnplacedFeature(Struct, kw_only=True, forbid_unknown_fields=True):
    kind: FeatureKind = "lever"
    name: str
    text: str = ""
    secret: Secret = ""
    choice: Annotated[tuple[ChoiceEntry, ...], Meta(max_length=MOST_CHOICES)] = ()


class FeatureEntry(UnplacedFeature, kw_only=True):
    at: tuple[Side, Side]
    hidden: bool = False
    note: str = ""
