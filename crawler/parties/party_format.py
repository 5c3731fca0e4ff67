"""What a party file may say, key by key. Whatever is None is rolled, or comes with the class."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from crawler.model.content import Amount, Level, Score
from crawler.model.creatures import Alignment, Hand
from crawler.model.depth_map import Sex
from crawler.model.party import MAX_HEROES
from crawler.parties.advancement import DOG_LEVELS

MAX_NAME = 16
MAX_SCORE = 21
DOG_COMMANDS = ("attack", "quiet", "watch", "sniff", "fetch", "track", "bark", "protect", "trip", "carry")

HitPoints = Annotated[int, Meta(ge=1, le=999)]
ScoreValue = Annotated[int, Meta(ge=1, le=MAX_SCORE)]
Things = Annotated[tuple[str, ...], Meta(max_length=200)]


class HeroEntry(Struct):
    name: str
    calling: str = field(name="class")
    race: str | None = None
    sex: Sex | None = None
    drawn_to: Literal["female", "male", "both", "nobody"] | None = None
    alignment: Alignment | None = None
    hand: Hand | None = None
    level: Level = 1
    xp: Amount | None = None
    hp: HitPoints | None = None
    scores: dict[Score, ScoreValue] = {}
    wisdom: ScoreValue | None = None
    gear: Things | None = None
    carried: Things = ()  # by name, whatever the name
    coins: Things = ()
    spells: Things | None = None
    training: tuple[str, ...] | None = None
    mastery: dict[str, Amount] = {}
    perks: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()


class DogEntry(Struct):
    name: str = ""
    breed: str = "hunting"
    master: str = ""  # a ranger's name; the first ranger if empty
    sex: Sex = "male"
    level: Annotated[int, Meta(ge=1, le=DOG_LEVELS)] = 1
    hp: HitPoints | None = None
    age: Annotated[int, Meta(ge=5, le=167)] = 5  # months; no dog sees 14 years
    commands: dict[str, Annotated[int, Meta(ge=1, le=100)]] | None = None  # obedience, per cent
    devoted: bool = False
    tyrant: bool = False


class PartyFile(Struct, kw_only=True):
    title: str = ""  # with `text`, what the new-game screen says of a shipped party
    text: str = ""
    gold: Amount | None = None
    no_dog: bool = False
    hero: Annotated[tuple[HeroEntry, ...], Meta(min_length=1, max_length=MAX_HEROES)]
    dog: DogEntry | None = None
    pack: dict[str, Annotated[int, Meta(ge=0, le=10_000)]] | None = None
