"""`--level N`: a party as it might be after some weeks below."""

from crawler.model.content import Content
from crawler.model.creatures import Dog, Hero, Trick
from crawler.model.dice import Stream
from crawler.model.options import Options
from crawler.model.party import LANTERN, OIL, Company
from crawler.model.record import clone
from crawler.parties.advancement import SELF_TAUGHT, dog_hit_dice, dog_xp_for
from crawler.parties.creation import promote
from crawler.parties.gear import is_better, slot_of

_DEPTHS = (1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15)
_NEXT_TRICKS = ("sniff", "protect", "watch", "bark", "trip")


def fitting_depth(level: int) -> int:
    return _DEPTHS[level - 1]


def seasoned(content: Content, options: Options, dice: Stream, company: Company, level: int) -> Company:
    company, depth = clone(company), fitting_depth(level)
    for hero in company.heroes:
        if hero.level < level:
            promote(content, options, dice, hero, level)
            _arm(content, hero, depth)
    if company.dog:
        _raise(content, dice, company.dog, min(1 + level // 2, 6))
    for item, count in {LANTERN: 1, OIL: 6, "healing-potion": 2 + level // 2}.items():
        company.pack[item] = max(company.pack.get(item, 0), count)
    company.gold += 150 * level * level
    return company


def _arm(content: Content, hero: Hero, depth: int) -> None:
    """The best of what is found above the starting depth, and practice with the weapons in training."""
    for name, item in content.items.items():
        slot = slot_of(item)
        if slot and slot != "charm" and 0 < item.depths[0] < depth and is_better(content, hero, name):
            same_family = slot not in ("weapon", "missile") or item.family in hero.training
            if same_family:
                hero.gear[slot] = name
    for family in hero.training:
        hero.mastery[family] = max(hero.mastery.get(family, 0), hero.xp // 4)


def _raise(content: Content, dice: Stream, dog: Dog, level: int) -> None:
    while dog.level < level:
        dog.level += 1
        dog.xp = dog_xp_for(dog.level)
        dog.hp = dog.max_hp = dog.max_hp + dice.roll(dog_hit_dice(content, dog.breed, dog.level))
        for trick in dog.tricks.values():
            trick.obedience = min(trick.obedience + 10, 100)
        if new := next((trick for trick in _NEXT_TRICKS if trick not in dog.tricks), None):
            dog.tricks[new] = Trick(dice.roll(SELF_TAUGHT))
