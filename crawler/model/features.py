"""What can be set off on a depth: by a choice at a feature, by a step, or by the wandering table."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from crawler.model.content import Amount, Count, Score, Small
from crawler.model.dice import Dice
from crawler.model.ids import CallingId, ItemId, SpellId
from crawler.model.record import Fixed
from crawler.model.squares import Square

MOST_CHOICES = 9

FeatureKind = Literal["lever", "altar", "fountain", "statue", "brazier", "hoard", "figure"]
Secret = Literal["", "listen", "search"]
Revelation = Literal["stairs", "winch", "secrets", "lairs"]
Squares = tuple[Square, ...]
InSix = Annotated[int, Meta(ge=1, le=6)]

GROUND_EFFECTS = ("open", "flood", "collapse", "chart")
LAIR_EFFECTS = ("wake", "destroy", "weaken", "pacify", "feud")
PLACED_EFFECTS = (*GROUND_EFFECTS, *LAIR_EFFECTS)


class Price(Fixed, frozen=True):
    gold: Amount = 0
    items: tuple[ItemId, ...] = ()
    light: Count = 0  # turns
    blood: Count = 0  # hit points of each hero
    life: Count = 0  # the same, for good


class Outcome(Fixed, frozen=True):
    """What happens, in the order of these fields. docs/maps.md says what each does."""

    say: str = ""
    open: Squares = ()
    flood: Squares = ()
    collapse: Squares = ()
    chart: Squares = ()
    reveal: tuple[Revelation, ...] = ()
    destroy: Squares = ()
    weaken: Squares = ()
    feud: Squares = ()
    pacify: Squares = ()
    wake: Squares = ()
    gold: Amount = 0
    give: tuple[ItemId, ...] = ()
    xp: Amount = 0
    vigour: Count = 0
    heal: Dice = "0"
    mags: Count = 0
    bless: SpellId = ""
    snuffer: Small = 0
    tire: Count = 0
    hurt: Dice = "0"
    noise: bool = False
    say_id: str = ""

    def as_told(self) -> "Outcome":
        """What is at stake: one square of each place, for its bearing, and not the words."""
        return replace(self, say="", say_id="", **{key: getattr(self, key)[:1] for key in PLACED_EFFECTS})


NOTHING, FREE = Outcome(), Price()


class Choice(Fixed, frozen=True):
    """Those of triggers and wandering events have no name and no price."""

    name: str = ""
    pay: Price = FREE
    calling: CallingId = ""  # a hero of this class must be able to act
    carrying: ItemId = ""
    chance: InSix = 6
    save: Score | None = None  # by the hero who is best at it, in place of the chance
    danger: Small = 0
    then: Outcome = NOTHING
    otherwise: Outcome = NOTHING
    hidden: bool = False  # until the feature's secret is found
    name_id: str = ""

    @property
    def is_certain(self) -> bool:
        return self.chance == 6 and not self.save


class Feature(Fixed, frozen=True):
    """It takes one of its choices, and is then spent."""

    at: Square
    kind: FeatureKind
    name: str
    text: str = ""
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MOST_CHOICES)] = ()  # the hidden ones last
    secret: Secret = ""  # what it invites, whether or not it has a hidden choice
    hidden: bool = False  # itself, until its square is searched
    note: str = ""
    name_id: str = ""
    text_id: str = ""

    @property
    def conceals(self) -> bool:
        return self.hidden or any(choice.hidden for choice in self.choices)

    @property
    def is_dressing(self) -> bool:
        """With nothing to read and nothing to do, so that nobody stops for it."""
        return not (self.text or self.choices or self.secret)

    def as_known(self, found: bool) -> "Feature":
        """All that the party is told of it, before or after finding what it conceals."""
        choices = tuple(
            replace(it, then=it.then.as_told(), otherwise=it.otherwise.as_told())
            for it in self.choices
            if found or not it.hidden
        )
        return replace(self, choices=choices, secret="" if found else self.secret, hidden=False, note="")


class Trigger(Fixed, frozen=True):
    """Unseen, and set off once by a step on any of its squares."""

    squares: Annotated[Squares, Meta(min_length=1)]
    does: Choice
    note: str = ""
