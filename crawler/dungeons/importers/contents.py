"""Puts the file's own treasure, monsters, people and traps on squares."""

from crawler.dungeons.generator.recipes import names
from crawler.dungeons.importers.matching import Matcher
from crawler.dungeons.importers.site import Site
from crawler.dungeons.importers.supplies import purse
from crawler.model.depth_map import Chest, Lair, Person, Room, Sex, Trap
from crawler.model.squares import Square, beside

_SEXES: dict[str, Sex] = {"man": "male", "boy": "male", "monk": "male", "woman": "female", "girl": "female"}


def place_hoards(site: Site, matcher: Matcher) -> list[Square]:
    """Returns the chests that are to hold a key."""
    with_keys = []
    for hoard in site.draft.hoards:
        if (at := site.take_for(hoard.words, hoard.room)) is None:
            continue
        gold, items = matcher.loot(hoard.loot)
        said = hoard.loot.lower()
        if not gold and ("gold" in said or not (items or hoard.has_key or said.startswith("none"))):
            gold = purse(site.dice)  # for “some gold”, or in place of a curio that our rules lack
        site.chests[at] = Chest(
            at, gold, items, hoard.locked, hidden=hoard.hidden, loose=hoard.loose, note=hoard.words
        )
        if hoard.trap:
            site.traps[at] = Trap(at, matcher.trap(hoard.trap, on_a_lid=True), hoard.trap)
        if hoard.has_key:
            with_keys.append(at)
    return with_keys


def place_monsters(site: Site, matcher: Matcher) -> None:
    for place, words in site.draft.monsters:
        if (at := site.take_for(words, place)) is not None:
            site.lairs.append(Lair(at, matcher.groups(words), words))


def place_people(site: Site) -> tuple[Person, ...]:
    """The file gives only a few words; the name, and whatever they leave open, are rolled."""
    dice, people = site.dice, []
    for place, words in site.draft.people:
        if (at := site.take_for(words, place)) is None:
            continue
        said = words.lower().replace(",", " ").replace(".", " ").split()
        either: tuple[Sex, Sex] = ("female", "male")
        sex = next((_SEXES[word] for word in said if word in _SEXES), dice.pick(either))
        calling = next((word for word in said if word in site.content.callings), "warrior")
        race = next((word for word in said if word in site.content.races), "human")
        people.append(Person(at, dice.pick(names()[sex]), "hermit", calling, race, sex))
    return tuple(people)


def place_traps(site: Site, matcher: Matcher) -> None:
    """A door's trap may be told of three times: by its bits, and by the room on each side."""
    doors = site.draft.doors
    told: dict[Square, str] = {}
    for place, words in site.draft.traps:
        at = None
        if isinstance(place, Room):  # just inside a door, where someone will tread
            at = site.take([at for at in site.inside(place) if not doors.keys().isdisjoint(beside(at))])
        if (at := at or site.take_for(words, place)) is not None:
            told[at] = told.get(at) or words
    for at, words in told.items():
        site.traps[at] = Trap(at, matcher.trap(words, on_a_lid=at in doors), words)
