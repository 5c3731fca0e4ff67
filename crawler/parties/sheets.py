"""One entry of a party file becomes a hero or a dog."""

import unicodedata

from crawler.content.reading.document import Document
from crawler.content.reading.names import kinds, labels
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import fold
from crawler.model.content import Content
from crawler.model.creatures import Dog, Hero, Slot, Trick
from crawler.model.dice import Stream
from crawler.model.errors import N_
from crawler.model.options import Options
from crawler.parties import advancement
from crawler.parties.creation import SEXES, names, promote, roll_dog, roll_hero
from crawler.parties.gear import can_use, family_of, slot_of
from crawler.parties.naming import unused
from crawler.parties.party_format import DOG_COMMANDS, MAX_NAME, DogEntry, HeroEntry

_TOO_MANY = N_("“{key}” may have {limit} entries at most.")


def read_hero(
    document: Document, trail: KeyPath, entry: HeroEntry, content: Content, options: Options
) -> Hero:
    name = _name(document, (*trail, "name"), entry.name)
    calling = document.kind((*trail, "class"), entry.calling, content.callings)
    race = document.kind((*trail, "race"), entry.race, content.races)
    # Seeded by who they are, so that filling in one thing rerolls nothing else.
    dice = Stream(f"{fold(name)} {calling} {race}", "hero")
    sex = dice.pick(SEXES)
    hero = roll_hero(content, dice, "", calling, race, entry.sex or sex, name, entry.scores)
    promote(content, options, dice, hero, entry.level)
    hero.drawn_to = entry.drawn_to or hero.drawn_to
    hero.alignment = entry.alignment or hero.alignment
    hero.hand = entry.hand or hero.hand
    hero.hp = hero.max_hp = entry.hp or hero.max_hp
    if entry.xp is not None:
        if entry.xp < hero.xp:
            message = N_("Level {level} needs at least {xp} XP.")
            raise document.error((*trail, "xp"), message, level=hero.level, xp=hero.xp)
        hero.xp = entry.xp
    if entry.gear is not None:
        hero.gear = _gear(document, (*trail, "gear"), entry.gear, content, hero)
        arms = [family_of(content, hero.gear[slot]) for slot in ("missile", "weapon") if slot in hero.gear]
        hero.training = arms[: advancement.TRAINS_AT_ONCE[calling]]
    if entry.spells is not None:
        _learn(document, (*trail, "spells"), entry.spells, content, hero)
    _practise(document, trail, entry, content, hero)
    _take_perks(document, (*trail, "perks"), entry.perks, content, hero)
    _take_scars(document, (*trail, "scars"), entry, content, hero)
    return hero


def _name(document: Document, trail: KeyPath, written: str) -> str:
    name = unicodedata.normalize("NFC", written).strip()
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise document.error(trail, N_("A name takes 1 to {limit} printable characters."), limit=MAX_NAME)
    return name


def _gear(
    document: Document, trail: KeyPath, written: tuple[str, ...], content: Content, hero: Hero
) -> dict[Slot, str]:
    gear: dict[Slot, str] = {}
    for index, word in enumerate(written):
        item = document.kind((*trail, index), word, content.items)
        slot = slot_of(content.items[item])
        if not slot or not can_use(content, hero, item):
            message = N_("{name} cannot wear or wield “{thing}”. Put it in the pack.")
            raise document.error(
                (*trail, index), message, name=hero.name, thing=kinds(content.items).shown(item)
            )
        if slot in gear:
            message = N_("“{thing}” and “{other}” take the same place. Put one in the pack.")
            thing, other = map(kinds(content.items).shown, (item, gear[slot]))
            raise document.error((*trail, index), message, thing=thing, other=other)
        gear[slot] = item
    return gear


def _learn(
    document: Document, trail: KeyPath, written: tuple[str, ...], content: Content, hero: Hero
) -> None:
    """Spells that the level allows and the file does not name are left to be chosen in play."""
    allowed = len(hero.spells) + hero.new_spells
    hero.spells, hero.default_spells = [], False
    for index, word in enumerate(written):
        spell = document.kind((*trail, index), word, content.spells)
        if not advancement.may_know(hero, spell, content.spells[spell]):
            message = N_("“{thing}” is named twice, or is beyond the class or level of {name}.")
            raise document.error(
                (*trail, index), message, thing=kinds(content.spells).shown(spell), name=hero.name
            )
        hero.spells.append(spell)
    if len(hero.spells) > allowed:
        raise document.error(trail, _TOO_MANY, key="spells", limit=allowed)
    hero.new_spells = allowed - len(hero.spells)


def _practise(document: Document, trail: KeyPath, entry: HeroEntry, content: Content, hero: Hero) -> None:
    def family(place: KeyPath, word: str) -> str:
        arms = {name: item for name, item in content.items.items() if item.kind in ("weapon", "missile")}
        return family_of(content, document.kind((*trail, *place), word, arms))

    if entry.training is not None:
        limit = advancement.TRAINS_AT_ONCE[hero.calling]
        if len(entry.training) > limit:
            raise document.error((*trail, "training"), _TOO_MANY, key="training", limit=limit)
        chosen = [family(("training", index), word) for index, word in enumerate(entry.training)]
        hero.training = list(dict.fromkeys(chosen))
    hero.mastery = {family(("mastery", word), word): xp for word, xp in entry.mastery.items()}


def _take_perks(
    document: Document, trail: KeyPath, written: tuple[str, ...], content: Content, hero: Hero
) -> None:
    """Picks that the level allows and the file does not name are left to be made in play."""
    for index, word in enumerate(written):
        name = document.kind((*trail, index), word, content.perks)
        if not advancement.may_take(content, hero, content.perks[name]):
            message = N_("“{thing}” is beyond the class or level of {name}, who may have one of each pair.")
            raise document.error(
                (*trail, index), message, thing=kinds(content.perks).shown(name), name=hero.name
            )
        hero.perks.append(name)


def _take_scars(document: Document, trail: KeyPath, entry: HeroEntry, content: Content, hero: Hero) -> None:
    """Hit points that the file gives are those left after the scars."""
    named = (document.kind((*trail, index), word, content.scars) for index, word in enumerate(entry.scars))
    hero.scars = list(dict.fromkeys(named))
    for name in () if entry.hp else hero.scars:
        hero.hp = hero.max_hp = hero.max_hp - advancement.hp_lost_to(content.scars[name], hero)


def read_dog(document: Document, entry: DogEntry, content: Content, heroes: list[Hero]) -> Dog:
    rangers = {fold(hero.name): hero for hero in heroes if hero.calling == "ranger"}
    if not rangers:
        raise document.error(("dog",), N_("Only a ranger keeps a dog, and this party has none."))
    master = rangers[document.choose(("dog", "master"), entry.master or next(iter(rangers)), rangers)]
    name = entry.name and _name(document, ("dog", "name"), entry.name)
    breed = document.kind(("dog", "breed"), entry.breed, content.breeds)
    dice = Stream(f"{fold(name or master.name)} {breed}", "dog")
    dog = roll_dog(content, dice, master.id, breed, name)
    dog.name = unused(dog.name, (hero.name for hero in heroes), () if name else names("dogs"))
    gained = sum(
        dice.roll(advancement.dog_hit_dice(content, breed, level)) for level in range(2, entry.level + 1)
    )
    dog.hp = dog.max_hp = entry.hp or dog.max_hp + gained
    dog.level, dog.xp = entry.level, advancement.dog_xp_for(entry.level)
    dog.sex, dog.months, dog.devoted, dog.tyrant = entry.sex, entry.age, entry.devoted, entry.tyrant
    if entry.commands is not None:
        commands = document.by_id(("dog", "commands"), entry.commands, labels(DOG_COMMANDS, "trick"))
        dog.tricks = {command: Trick(obedience) for command, obedience in commands.items()}
        if len(dog.tricks) > (limit := advancement.dog_trick_limit(dog)):
            raise document.error(("dog", "commands"), _TOO_MANY, key="commands", limit=limit)
    return dog
