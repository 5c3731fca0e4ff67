"""Party files, for people who bring their own characters. docs/parties.md describes them."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple, get_args

from crawler.content import former, loader
from crawler.content.reading import file_types, files
from crawler.content.reading.document import Document
from crawler.content.reading.spelling import fold
from crawler.model.content import Amount, Content
from crawler.model.creatures import Dog, Hero
from crawler.model.dice import Stream
from crawler.model.errors import N_, Problem
from crawler.model.options import Options
from crawler.model.party import DOG_FOOD, Company
from crawler.parties.belongings import Belongings
from crawler.parties.creation import outfit
from crawler.parties.naming import is_taken
from crawler.parties.party_format import DogEntry, HeroEntry, PartyFile
from crawler.parties.remarks import Remarks
from crawler.parties.sheet_keys import in_our_keys
from crawler.parties.sheets import read_dog, read_hero

_MOST_GOLD = get_args(Amount)[1].le


class ReadParty(NamedTuple):
    company: Company
    on_heroes: list[Remarks]
    on_party: Remarks

    def remarks(self) -> list[Problem]:
        """All that was not taken as written, each with its hero's name."""
        named = zip(self.company.heroes, self.on_heroes, strict=True)
        return [
            *(
                Problem(N_("{name}: {problem}"), name=hero.name, problem=remark.words)
                for hero, remarks in named
                for remark in remarks.said
            ),
            *(remark.words for remark in self.on_party.said),
        ]


def shipped_parties() -> dict[str, Path]:
    return files.shipped_in(loader.FOLDER / "parties")


def load_party(name_or_path: str, content: Content, options: Options) -> Company:
    return open_party(name_or_path, content, options).company


def open_party(name_or_path: str, content: Content, options: Options) -> ReadParty:
    shipped = shipped_parties()
    path = files.find(name_or_path, shipped)
    text = files.read_file(path, shipped, file_types.PARTY)
    file_types.check_toml(path, text, file_types.PARTY)
    return read_party(text, str(path), content, options)


def parse_party(text: str, source: str, content: Content, options: Options) -> Company:
    return read_party(text, source, content, options).company


def read_party(text: str, source: str, content: Content, options: Options) -> ReadParty:
    """It may name former items and spells, which `former.needed_by` then gives for the run's content."""
    document, content = Document(text, source), former.readable(content)
    document.expect(file_types.PARTY)
    with document.all_errors():
        table, on_heroes = in_our_keys(document)
        file, belongings = document.read_part((), table, PartyFile), Belongings(document, content)
        heroes: list[Hero] = []
        for index, (entry, remarks) in enumerate(zip(file.hero, on_heroes, strict=False)):
            hero = read_hero(belongings, ("hero", index), entry, options, remarks)
            if is_taken(hero.name, (other.name for other in heroes)):
                document.complain(
                    ("hero", index, "name"), N_("Two heroes are called {name}."), name=hero.name
                )
            heroes.append(hero)
        company = outfit(content, Stream(" ".join(fold(hero.name) for hero in heroes), "party"), heroes)
        if file.dog and file.no_dog:
            document.complain(("no_dog",), N_("The file says no_dog, and has a dog too."))
        if file.dog:
            company.dog = read_dog(document, file.dog, content, heroes)
        elif file.no_dog:
            company.dog = None
            company.pack.pop(DOG_FOOD, None)
        on_party = _stow(company, file, belongings)
    return ReadParty(company, on_heroes, on_party)


def _stow(company: Company, file: PartyFile, belongings: Belongings) -> Remarks:
    """What the heroes bring is added to a given pack, and counts towards the usual one."""
    remarks, usual, brought = Remarks(), Counter(company.pack), belongings.pack
    if file.pack is not None:
        company.pack = dict(Counter(belongings.read_pack(file.pack, remarks)) + brought)
    elif brought:
        company.pack = dict(usual | brought)
        if usual - brought:
            remarks.add(
                "converted", N_("The pack was made up to the usual supplies. A [pack] table prevents that.")
            )
    if file.gold is not None or belongings.gold is not None:
        company.gold = min((file.gold or 0) + (belongings.gold or 0), _MOST_GOLD)
    company.own_items = belongings.own_items
    return remarks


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
