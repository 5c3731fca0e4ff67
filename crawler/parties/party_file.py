"""Party files, for people who bring their own characters. docs/parties.md describes them."""

from crawler.content import former, loader
from crawler.content.reading import file_types, files
from crawler.content.reading.document import Document
from crawler.content.reading.names import kinds
from crawler.content.reading.spelling import fold
from crawler.model.content import Content
from crawler.model.creatures import Dog, Hero
from crawler.model.dice import Stream
from crawler.model.errors import N_
from crawler.model.options import Options
from crawler.model.party import DOG_FOOD, Company
from crawler.parties.creation import outfit
from crawler.parties.party_format import DogEntry, HeroEntry, PartyFile
from crawler.parties.sheets import read_dog, read_hero


def load_party(name_or_path: str, content: Content, options: Options) -> Company:
    shipped = files.shipped_in(loader.FOLDER / "parties")
    path = files.find(name_or_path, shipped)
    return parse_party(files.read_file(path, shipped, file_types.PARTY), str(path), content, options)


def parse_party(text: str, source: str, content: Content, options: Options) -> Company:
    """It may name former items and spells, which `former.needed_by` then gives for the run's content."""
    document, content = Document(text, source), former.readable(content)
    document.expect(file_types.PARTY)
    file = document.read(PartyFile)
    heroes: list[Hero] = []
    for index, entry in enumerate(file.hero):
        hero = read_hero(document, ("hero", index), entry, content, options)
        if any(fold(hero.name) == fold(other.name) for other in heroes):
            raise document.error(("hero", index, "name"), N_("Two heroes are called {name}."), name=hero.name)
        heroes.append(hero)
    company = outfit(content, Stream(" ".join(fold(hero.name) for hero in heroes), "party"), heroes)
    if file.dog and file.no_dog:
        raise document.error(("no_dog",), N_("The file says no_dog, and has a dog too."))
    if file.dog:
        company.dog = read_dog(document, file.dog, content, heroes)
    elif file.no_dog:
        company.dog = None
        company.pack.pop(DOG_FOOD, None)
    if file.pack is not None:
        pack = document.by_id(("pack",), file.pack, kinds(content.items))
        company.pack = {item: count for item, count in pack.items() if count}
    if file.gold is not None:
        company.gold = file.gold
    return company


def dump_party(company: Company) -> str:
    """A party that is ready to set out, with nothing left to roll."""
    from crawler.content.writing import to_toml  # a game starts sooner without tomlkit

    dog, heroes = company.dog, company.heroes
    return to_toml(
        PartyFile(
            gold=company.gold,
            no_dog=not dog and any(hero.calling == "ranger" for hero in heroes),
            hero=tuple(map(_hero_entry, heroes)),
            dog=_dog_entry(dog, heroes) if dog else None,
            pack=company.pack,
        )
    )


def _hero_entry(hero: Hero) -> HeroEntry:
    return HeroEntry(
        name=hero.name,
        calling=hero.calling,
        race=hero.race,
        sex=hero.sex,
        drawn_to=hero.drawn_to,
        alignment=hero.alignment,
        hand=hero.hand,
        level=hero.level,
        xp=hero.xp or None,
        hp=hero.max_hp,
        scores=hero.scores,
        gear=tuple(hero.gear.values()),
        spells=tuple(hero.spells) if (hero.spells or hero.new_spells) and not hero.default_spells else None,
        training=tuple(hero.training),
        mastery=hero.mastery,
        perks=tuple(hero.perks),
        scars=tuple(hero.scars),
    )


def _dog_entry(dog: Dog, heroes: list[Hero]) -> DogEntry:
    return DogEntry(
        name=dog.name,
        breed=dog.breed,
        master=next(hero.name for hero in heroes if hero.id == dog.master),
        sex=dog.sex,
        level=dog.level,
        hp=dog.max_hp,
        age=dog.months,
        commands={command: trick.obedience for command, trick in dog.tricks.items()},
        devoted=dog.devoted,
        tyrant=dog.tyrant,
    )
