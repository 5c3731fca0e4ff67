"""One entry of a party file becomes a hero or a dog."""

from crawler.content.reading import equipment, other_names
from crawler.content.reading.document import Document
from crawler.content.reading.names import kinds, labels
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import excerpt, fold, tidy
from crawler.model.content import Content
from crawler.model.creatures import Dog, Hero, Trick
from crawler.model.dice import Stream
from crawler.model.errors import N_
from crawler.model.options import Options
from crawler.parties import advancement, conversion
from crawler.parties.belongings import Belongings
from crawler.parties.creation import SEXES, names, promote, roll_dog, roll_hero
from crawler.parties.gear import family_of
from crawler.parties.naming import unused
from crawler.parties.party_format import DOG_COMMANDS, MAX_NAME, DogEntry, HeroEntry
from crawler.parties.remarks import Remarks

_TOO_MANY = N_("“{key}” may have {limit} entries at most.")


def read_hero(
    belongings: Belongings, trail: KeyPath, entry: HeroEntry, options: Options, remarks: Remarks
) -> Hero:
    document, content = belongings.document, belongings.content
    calling, race = conversion.class_and_race(document, trail, entry, content, remarks)
    entry = conversion.with_wisdom(entry, calling, remarks)
    by_other_rules, name = remarks.foreign, tidy(entry.name)  # strange gear alone does not make it so
    name = _name(
        document, (*trail, "name"), conversion.short_name(name, remarks) if remarks.foreign else name
    )
    # Seeded by who they are, so that filling in one thing rerolls nothing else.
    dice = Stream(f"{fold(name)} {calling} {race}", "hero")
    sex = dice.pick(SEXES)
    hero = roll_hero(
        content, dice, "", calling, race, conversion.sex_of(entry, remarks) or sex, name, entry.scores
    )
    promote(content, options, dice, hero, entry.level)
    hero.drawn_to = entry.drawn_to or hero.drawn_to
    hero.alignment = entry.alignment or hero.alignment
    hero.hand = entry.hand or hero.hand
    belongings.read(trail, entry, hero, remarks)
    if entry.gear is not None:
        arms = [family_of(content, hero.gear[slot]) for slot in ("missile", "weapon") if slot in hero.gear]
        hero.training = arms[: advancement.TRAINS_AT_ONCE[calling]]
    if entry.spells is not None:
        _learn(document, trail, entry.spells, content, hero, remarks)
    if entry.hp and remarks.foreign:
        conversion.warn_if_frail(content, hero, entry.hp, remarks)
    hero.hp = hero.max_hp = entry.hp or hero.max_hp
    if entry.xp is not None:
        xp = conversion.our_xp(content, hero, entry.xp, remarks) if by_other_rules else entry.xp
        if xp < hero.xp and _has_rank(document, trail):
            message = N_("Level {level} needs at least {xp} XP.")
            document.complain((*trail, "xp"), message, level=hero.level, xp=hero.xp)
        hero.xp = xp
    _practise(document, trail, entry, content, hero)
    _take_perks(document, (*trail, "perks"), entry.perks, content, hero)
    _take_scars(document, (*trail, "scars"), entry, content, hero)
    return hero


def _has_rank(document: Document, hero: KeyPath) -> bool:
    """Whether the class and level were read, without which nothing can be beyond them."""
    return document.is_sound(hero, "class", "level")


def _name(document: Document, trail: KeyPath, written: str) -> str:
    name = tidy(written)
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        document.complain(trail, N_("A name takes 1 to {limit} printable characters."), limit=MAX_NAME)
    return name


def _learn(
    document: Document,
    trail: KeyPath,
    written: tuple[str, ...],
    content: Content,
    hero: Hero,
    remarks: Remarks,
) -> None:
    """Spells that the level allows and the file does not name are left to be chosen in play."""
    allowed = len(hero.spells) + hero.new_spells
    hero.spells, hero.default_spells = [], False
    strange = [
        word for word in written if word not in content.spells and not kinds(content.spells).find(word)
    ]
    remarks.foreign |= any(map(other_names.spells_for, strange))
    for index, word in enumerate(written):
        place = (*trail, "spells", index)
        if remarks.foreign and len(hero.spells) == allowed:
            message = N_("“{written}” was dropped: this class and level know no more spells.")
            remarks.add("dropped", message, written=excerpt(word))
        elif remarks.foreign:
            hero.spells += filter(None, [conversion.our_spell(content, hero, word, remarks)])
        elif advancement.may_know(
            hero, spell := document.kind(place, word, content.spells), content.spells[spell]
        ):
            hero.spells += [spell] * document.is_sound(place[:-1], index)
        elif _has_rank(document, trail):
            message = N_("“{thing}” is named twice, or is beyond the class or level of {name}.")
            document.complain(place, message, thing=kinds(content.spells).shown(spell), name=hero.name)
    if len(hero.spells) > allowed and _has_rank(document, trail):
        document.complain((*trail, "spells"), _TOO_MANY, key="spells", limit=allowed)
    hero.new_spells = allowed - len(hero.spells)


def _practise(document: Document, trail: KeyPath, entry: HeroEntry, content: Content, hero: Hero) -> None:
    def family(place: KeyPath, word: str) -> str:
        arms = {name: item for name, item in content.items.items() if item.kind in ("weapon", "missile")}
        arm = equipment.find_item(word, arms) or document.kind((*trail, *place), word, arms)
        return family_of(content, arm)

    if entry.training is not None:
        limit = advancement.TRAINS_AT_ONCE[hero.calling]
        if len(entry.training) > limit and _has_rank(document, trail):
            document.complain((*trail, "training"), _TOO_MANY, key="training", limit=limit)
        chosen = [family(("training", index), word) for index, word in enumerate(entry.training)]
        hero.training = list(dict.fromkeys(chosen))
    hero.mastery = {family(("mastery", word), word): xp for word, xp in entry.mastery.items()}


def _take_perks(
    document: Document, trail: KeyPath, written: tuple[str, ...], content: Content, hero: Hero
) -> None:
    """Picks that the level allows and the file does not name are left to be made in play."""
    for index, word in enumerate(written):
        name = document.kind((*trail, index), word, content.perks)
        if advancement.may_take(content, hero, content.perks[name]):
            hero.perks += [name] * document.is_sound(trail, index)
        elif _has_rank(document, trail[:-1]):
            message = N_("“{thing}” is beyond the class or level of {name}, who may have one of each pair.")
            document.complain(
                (*trail, index), message, thing=kinds(content.perks).shown(name), name=hero.name
            )


def _take_scars(document: Document, trail: KeyPath, entry: HeroEntry, content: Content, hero: Hero) -> None:
    """Hit points that the file gives are those left after the scars."""
    named = (document.kind((*trail, index), word, content.scars) for index, word in enumerate(entry.scars))
    hero.scars = list(dict.fromkeys(named))
    for name in () if entry.hp else hero.scars:
        hero.hp = hero.max_hp = hero.max_hp - advancement.hp_lost_to(content.scars[name], hero)


def read_dog(document: Document, entry: DogEntry, content: Content, heroes: list[Hero]) -> Dog | None:
    breed = document.kind(("dog", "breed"), entry.breed, content.breeds)
    rangers = {fold(hero.name): hero for hero in heroes if hero.calling == "ranger"}
    if not rangers:
        if heroes and all(document.is_sound(("hero", index), "class") for index in range(len(heroes))):
            document.complain(("dog",), N_("Only a ranger keeps a dog, and this party has none."))
        return None
    master = rangers[document.choose(("dog", "master"), entry.master or next(iter(rangers)), rangers)]
    name = entry.name and _name(document, ("dog", "name"), entry.name)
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
        if len(dog.tricks) > (limit := advancement.dog_trick_limit(dog)) and document.is_sound(
            ("dog",), "level"
        ):
            document.complain(("dog", "commands"), _TOO_MANY, key="commands", limit=limit)
    return dog
