"""Rolling heroes, dogs and whole parties."""

from collections.abc import Collection
from functools import cache

from crawler.content import loader
from crawler.model.content import SCORES, Content, Score
from crawler.model.creatures import ALIGNMENTS, DOG, Dog, Hero, Trick
from crawler.model.depth_map import Sex
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.model.party import DOG_FOOD, FOOD, SPIKE, TOOLS, TORCH, Company
from crawler.parties.advancement import SELF_TAUGHT, dog_hit_dice, gain_at, hit_dice, learnable, mags_at
from crawler.parties.gear import family_of, slot_of
from crawler.parties.naming import unused

LEFT_HANDED_ONE_IN = 10
SEXES: tuple[Sex, Sex] = ("female", "male")
STARTING_GOLD = 15  # a hero


@cache
def names(table: str) -> list[str]:
    return list(loader.read("names")[table])


def score_range(content: Content, calling: str, race: str, score: Score) -> tuple[int, int]:
    return content.callings[calling].scores.get(score) or content.races[race].scores[score]


def roll_hero(
    content: Content,
    dice: Stream,
    who: str,
    calling: str = "",
    race: str = "",
    sex: Sex | None = None,
    name: str = "",
    scores: dict[Score, int] | None = None,
    taken: Collection[str] = (),
) -> Hero:
    """A hero of level 1 with their class's kit. Whatever is not given is rolled; `taken` names are not."""
    calling, race = calling or dice.pick(list(content.callings)), race or dice.pick(list(content.races))
    sex = sex or dice.pick(SEXES)
    rolled = {score: dice.between(*score_range(content, calling, race, score)) for score in SCORES}
    hero = Hero(
        id=who,
        hp=1,
        max_hp=1,
        hand="left" if dice.chance(1, LEFT_HANDED_ONE_IN) else "right",
        name=name or dice.pick([name for name in names(sex) if name not in taken] or names(sex)),
        calling=calling,
        race=race,
        sex=sex,
        drawn_to="male" if sex == "female" else "female",
        alignment=dice.pick(ALIGNMENTS[:4]),
        scores=rolled | (scores or {}),
        default_spells=bool(content.callings[calling].spells),
    )
    for item in content.callings[calling].kit:
        if slot := slot_of(content.items[item]):
            hero.gear[slot] = item
    hero.training = [
        family_of(content, hero.gear[slot]) for slot in ("missile", "weapon") if slot in hero.gear
    ]
    if calling == "wizard":
        del hero.training[1:]
    hero.max_hp = 0
    _reach(content, Options(), dice, hero, 1)
    return hero


def rescore(content: Content, hero: Hero, scores: dict[Score, int]) -> None:
    """New scores for a hero of level 1, with the hit points and mags that they give."""
    hero.scores = scores
    first_hp, bonus = hit_dice(content, hero, 1)
    hero.hp = hero.max_hp = max(int(first_hp) + bonus, 1)
    hero.mags = hero.max_mags = mags_at(content, hero, 1)


def promote(content: Content, options: Options, dice: Stream, hero: Hero, level: int) -> None:
    """Raise a hero who is not yet in a run to a level, with the spells that come first in the list."""
    for reached in range(hero.level + 1, level + 1):
        _reach(content, options, dice, hero, reached)


def _reach(content: Content, options: Options, dice: Stream, hero: Hero, level: int) -> None:
    hit_die, bonus = hit_dice(content, hero, level)
    gain = gain_at(content, options, hero, level)
    hero.level, hero.xp = level, max(hero.xp, content.callings[hero.calling].xp[level - 1])
    hero.hp = hero.max_hp = hero.max_hp + max(dice.roll(hit_die) + bonus, 1)
    hero.mags = hero.max_mags = hero.max_mags + gain.mags
    hero.points += gain.points
    chosen = list(learnable(content, hero))[: hero.new_spells + gain.spells]
    hero.spells += chosen
    hero.new_spells += gain.spells - len(chosen)


def roll_dog(content: Content, dice: Stream, master: str, breed: str = "hunting", name: str = "") -> Dog:
    hp = dice.roll(dog_hit_dice(content, breed, 1))
    tricks = {trick: Trick(dice.roll(SELF_TAUGHT)) for trick in ("attack", "quiet")}
    name = name or dice.pick(names("dogs"))
    return Dog(id=DOG, hp=hp, max_hp=hp, name=name, breed=breed, master=master, tricks=tricks)


def supplies(heroes: list[Hero], dog: bool) -> dict[str, int]:
    """What a party takes down for one trip, the most needful first."""
    pack = {TORCH: 24, FOOD: 6 * len(heroes)}
    if dog:
        pack[DOG_FOOD] = 4
    if any(hero.calling == "thief" for hero in heroes):
        pack[TOOLS] = 1
    return pack | {SPIKE: 12}


def outfit(content: Content, dice: Stream, heroes: list[Hero]) -> Company:
    """Heroes become a party: ids in marching order, a dog for the first ranger, supplies and a purse."""
    for number, hero in enumerate(heroes, 1):
        hero.id = f"h{number}"
    ranger = next((hero for hero in heroes if hero.calling == "ranger"), None)
    dog = roll_dog(content, dice, ranger.id) if ranger else None
    if dog:
        dog.name = unused(dog.name, (hero.name for hero in heroes), names("dogs"))
    pack = supplies(heroes, bool(dog)) | {"healing-potion": 2}
    return Company(heroes, dog, pack, STARTING_GOLD * len(heroes))
