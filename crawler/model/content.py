"""The kinds of thing in the game. A run stores its own copy, so its numbers never change under it."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from crawler.model.dice import Dice
from crawler.model.ids import CallingId, ItemId, SpellId
from crawler.model.record import Fixed

Score = Literal["strength", "dexterity", "constitution", "intelligence", "charisma"]
SCORES: tuple[Score, ...] = ("strength", "dexterity", "constitution", "intelligence", "charisma")
MAX_LEVEL = 16
VITALITY_A_SAVE = 3

Small = Annotated[int, Meta(ge=-100, le=100)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]
Bonuses = dict[str, Small]  # rule id -> what is added to its rolls, or to its chance

AbilityEntry = str | dict[str, Any]  # "venom", or {id = "venom", dice = "2d6"}

# The abilities that older maps and runs name as `traits`, in the order in which those take effect. Never add.
Trait = Literal[
    "silent", "undead", "fierce", "animal", "talker", "hands", "chaser", "prowler", "guardian", "flanker",
    "pack", "venom", "paralyse", "drain", "regenerate", "douse", "pilfer", "alarm", "bony",
]  # fmt: skip


def save_bonus(vitality: int) -> int:
    """A monster's."""
    return vitality // VITALITY_A_SAVE


class Calling(Fixed, frozen=True):
    """A character class."""

    name: str
    scores: dict[Score, tuple[int, int]]
    first_hp: Count
    hit_die: Dice
    late_hp: Count  # gained at each level from 10
    best_armour: Count
    xp: tuple[Amount, ...]  # needed for level 1, 2, … 16
    shield: bool = False
    mags: tuple[Count, ...] = ()  # by level, at Intelligence 16–17
    spells: tuple[Count, ...] = ()  # spells gained at each level
    kit: tuple[ItemId, ...] = ()  # items that a new hero starts with
    text: str = ""
    picks: Count = 0  # spells dealt for each choice; with none, the whole list is open


class Race(Fixed, frozen=True):
    name: str
    size: Literal["A", "B"]
    scores: dict[Score, tuple[int, int]]
    keen: Bonuses = {}  # rule id -> chance in 6, where it is more than 1
    text: str = ""


class Monster(Fixed, frozen=True):
    name: str
    plural: str
    glyph: Annotated[str, Meta(pattern=r"^[A-Za-z]$")]
    vitality: Annotated[int, Meta(ge=0, le=40)]  # d8 hit points a point; 0 is one d4
    attack: Small
    defence: Small
    xp: Amount
    edge: Small = 0
    morale: Annotated[int, Meta(ge=2, le=12)] = 8
    speed: Annotated[int, Meta(ge=0, le=300)] = 90  # feet a turn
    number: Dice = "1"
    range: Count = 0  # feet that it shoots
    spells: tuple[SpellId, ...] = ()
    traits: tuple[Trait, ...] = ()
    depths: tuple[int, int] = (0, 0)  # where the generator places it
    colour: Colour = "#d0d0d0"
    sound: str = ""  # what a listener hears: "harsh voices"
    text: str = ""
    abilities: tuple[AbilityEntry, ...] = ()  # ask `crawler.abilities` about these, and about `traits`

    @property
    def hit_dice(self) -> str:
        return f"{self.vitality}d8" if self.vitality else "1d4"


class TrapKind(Fixed, frozen=True):
    name: str
    kind: Literal["room", "treasure"]
    damage: Dice = "0"
    area: Literal["rank", "party"] = "rank"  # a treasure trap's "rank" is the one who opens it
    save: Score | None = None  # halves the damage and escapes the effect
    danger: Small = 0
    effect: Literal["", "arm", "tire", "douse", "alarm", "spoil"] = ""
    depths: tuple[int, int] = (0, 0)
    clue: str = ""  # a sign that may be seen nearby
    text: str = ""  # what happens when it springs


class Item(Fixed, frozen=True):
    name: str
    plural: str = ""
    kind: Literal[
        "weapon",
        "missile",
        "armour",
        "shield",
        "charm",
        "relic",
        "supply",
        "potion",
        "scroll",
        "treasure",
        "key",
        "goal",
    ] = "treasure"
    price: Amount = 0  # gold
    weight: Amount = 0  # coins
    family: str = ""  # the plain weapon whose mastery it shares
    strength: Small = 0
    edge: Small = 0
    two_handed: bool = False
    reach: bool = False  # strikes from the back rank
    range: Count = 0  # feet
    defence: Small = 0
    armour_class: Count = 0  # the plain armour's number, where magic makes `defence` higher
    heavy: bool = False
    spell: SpellId = ""  # what a potion or a scroll does
    bonuses: Bonuses = {}
    once: bool = False  # a key that stays in its lock
    sold: bool = False
    depths: tuple[int, int] = (0, 0)
    text: str = ""
    stock: Count = 0  # how many the market has on the visits when it has any; what is `sold` is always there
    charges: Count = 0  # a relic's, for each descent


class Spell(Fixed, frozen=True):
    name: str
    effect: Literal[
        "harm",  # `dice` of damage to `area` foes; a save halves it
        "sleep",  # `area` foes sleep for the duration, or until hurt
        "hold",  # `area` foes cannot act for the duration
        "fear",  # `area` foes run
        "heal",  # `dice` of hit points to one hero, and mends an arm
        "refresh",  # removes `dice` of fatigue and gives as many mags
        "boon",  # the party has `bonuses` for the duration
        "light",
        "unlock",  # a door or chest within range
        "lock",  # a door within range holds monsters for the duration
        "reveal",  # finds secrets within `range` by known floor
        "sense",  # shows creatures within `range`, through doors
        "map",  # charts the ways within `range`
        "speak",  # with animals, for the duration
        "drain",  # harm, which heals the worst hurt hero
        "chain",  # one roll of `dice`, spent on up to `area` foes in turn
        "slay",  # kills each of `area` foes that has at most `dice` of hit points
        "burn",  # `dice` to `area` foes in every round of the duration
        "blast",  # `dice` to `area` foes when the duration is over
        "link",  # `area` foes share their wounds for the duration
        "curse",  # `area` foes have `bonuses` for the duration
        "silence",  # `area` foes neither cast nor threaten for the duration
        "charm",  # `area` foes are held, and do `dice` and their vitality to their fellows
        "wall",  # drives the band back, and it cannot move for the duration
        "screen",  # stops missiles for the duration
        "thorns",  # `dice` to whatever strikes by hand, for the duration
        "mirror",  # returns the damage of blows, for the duration
        "decoy",  # the next blow at each of `area` heroes is lost
        "sanctuary",  # every blow at `area` heroes is lost, for the duration
        "haste",  # `area` heroes have a further blow in each round of the duration
        "regrow",  # `dice` of hit points in every round of the duration
        "spare",  # `dice` of hit points in place of falling, once within the duration
        "revive",  # heals the fallen, with no save
        "rouse",  # frees the party from sleep and holding, and is then a boon
        "focus",  # gives `dice` of mags
        "swap",  # a hero in front with the fittest behind
        "hide",  # from the first wanderers within the duration
        "camp",  # the turn is a rest; `dice` of hit points to all, and hides them
        "snare",  # holds `area` of the first attackers within the duration
        "delay",  # the follower, by the duration
        "guide",  # charts the way down, as far as `range`
        "tunnel",  # through rock to known floor within `range`
    ]
    caster: Literal["wizard", "ranger", "cleric", ""] = ""
    level: Level = 1
    mags: Count = 0
    dice: Dice = "0"
    hit: Annotated[int, Meta(ge=0, le=100)] = 0  # per cent; 0 never misses
    range: Count = 0  # feet
    area: Count = 0  # creatures; 0 is a single one
    duration: Count = 0
    unit: Literal["rounds", "turns"] = "rounds"
    danger: Count = 0  # of the target's save; 0 allows none
    casting: Annotated[int, Meta(ge=1, le=20)] = 1  # rounds
    bonuses: Bonuses = {}
    text: str = ""
    taught: bool = True  # or only those have it whose party file says so
    only: Literal["", "beasts", "lifeless"] = ""  # the foes that it works on


class Breed(Fixed, frozen=True):
    name: str
    attack: Small
    defence: Small
    first_hp: Dice
    hit_die: Dice  # levels 2 to 5
    late_hp: Count  # levels 6 to 9
    price: Amount


When = Literal["", "hurt", "half mags", "room", "passage", "lone foe", "outnumbered", "undead foes", "heard"]


class HeroTrait(Fixed, frozen=True):
    name: str
    text: str
    bonuses: Bonuses = {}
    when: When = ""  # the bonuses count


class Perk(HeroTrait, frozen=True, kw_only=True):
    calling: CallingId
    level: Level
    shared: bool = False  # its bonuses are every hero's
    amount: Count = 0  # the number in its text
    note: str = ""  # the log's words when it is used


class Scar(HeroTrait, frozen=True):
    gift: Bonuses = {}  # which always counts
    hp: Annotated[int, Meta(ge=0, le=50)] = 0  # per cent of their hit points, lost for good
    spares: tuple[CallingId, ...] = ()  # whom it would cost nothing


class Content(Fixed, frozen=True):
    """Every kind, by id."""

    callings: dict[str, Calling] = {}
    races: dict[str, Race] = {}
    monsters: dict[str, Monster] = {}
    traps: dict[str, TrapKind] = {}
    items: dict[str, Item] = {}
    spells: dict[str, Spell] = {}
    breeds: dict[str, Breed] = {}
    perks: dict[str, Perk] = {}
    scars: dict[str, Scar] = {}

    def extended(self, more: "Content") -> "Content":
        return Content(
            *({**getattr(self, table), **getattr(more, table)} for table in self.__struct_fields__)
        )
