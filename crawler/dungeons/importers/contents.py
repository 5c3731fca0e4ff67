"""Puts the file's own treasure, monsters, features, people and traps on squares."""

import re

from msgspec.structs import replace

from crawler.content.texts import id_of
from crawler.dungeons.generator.piece_amounts import Amounts
from crawler.dungeons.generator.pieces import feature_of
from crawler.dungeons.generator.recipes import hints, names
from crawler.dungeons.importers.matching import Matcher
from crawler.dungeons.importers.site import Site
from crawler.dungeons.importers.supplies import purse
from crawler.dungeons.importers.vocabulary import stems
from crawler.dungeons.importers.wording import any_of, joined
from crawler.dungeons.map_format import MAX_KINDS
from crawler.dungeons.plurals import plural_of
from crawler.model.content import Item
from crawler.model.depth_map import Chest, Lair, Person, Room, Sex, Trap
from crawler.model.squares import Square, beside, xy

_MOST_LETTERS = 40
_MOST_LISTED = 6  # of the things in one hoard
_CURIO_WEIGHT = 10
_TRIFLE = 10  # a thing with a bare name is worth this many times less than a purse
_BOUND = any_of("chained|tied|bound|caged|cage|shackled|prisoner|captive")
_BEARING = re.compile(r"\b(north|south|east|west)(?:-(east|west))?\b|\bcent(?:er|re)\b")
_SEXES: dict[str, Sex] = {"man": "male", "boy": "male", "monk": "male", "woman": "female", "girl": "female"}


def place_hoards(site: Site, matcher: Matcher) -> list[Square]:
    """Returns the chests that are to hold a key."""
    with_keys = []
    for hoard in site.draft.hoards:
        if (at := site.take_for(hoard.words or hoard.text, hoard.room)) is None:
            continue
        gold, items, curios, priced = matcher.loot(hoard.loot, prose=bool(hoard.text))
        items += tuple(filter(None, (curio(site, name) for name in curios)))
        said = hoard.loot.lower()
        if not gold and ("gold" in stems(said) or not (items or hoard.has_key or said.startswith("none"))):
            gold = purse(site)  # for “some gold”, or for words that name nothing
        text = hoard.text or joined(", ".join(priced[:_MOST_LISTED]) + "…" * (len(priced) > _MOST_LISTED))
        site.chests[at] = Chest(
            at, gold, items, hoard.locked, "", hoard.hidden, hoard.loose, hoard.words, text
        )
        if hoard.hidden:
            site.signs[at] = hoard.holder
        if hoard.trap:
            site.traps[at] = Trap(at, matcher.trap(hoard.trap, on_a_lid=True), hoard.trap)
        if hoard.has_key:
            with_keys.append(at)
    return with_keys


def curio(site: Site, name: str, price: int = 0) -> str:
    """A thing that our rules lack, as a valuable of that name. Empty if the map can have no more kinds."""
    name = name[:_MOST_LETTERS].strip()
    kind = "-".join(["curio", *re.findall(r"\w+", name.lower())])
    if kind not in site.items:
        if len(site.items) >= MAX_KINDS // 2:  # which leaves room for keys and former items
            return ""
        price = price or purse(site) // (2 if " " in name else _TRIFLE)
        head, of, rest = name.partition(" of ")
        site.items[kind] = Item(name, plural_of(head) + of + rest, price=price, weight=_CURIO_WEIGHT)
    return kind


def describe_holders(site: Site) -> None:
    """After a room's own words, or the generator's, comes what holds each treasure in plain sight."""
    seen: dict[object, list[str]] = {}
    for hoard in site.draft.hoards:
        if hoard.holder and not hoard.hidden:
            seen.setdefault(hoard.room.areas, []).append(hoard.holder)
    site.draft.rooms = [replace(it, text=(*it.text, *seen.pop(it.areas, ()))) for it in site.draft.rooms]


def place_monsters(site: Site) -> None:
    for place, words in site.draft.monsters:
        if (at := site.take_for(words, place)) is not None:
            site.lairs.append(Lair(at, site.bestiary.lair(words), words))


def place_features(site: Site) -> None:
    amounts = Amounts(site.workings(site.theme), "")
    for place, words, entry in site.draft.fittings:
        at = site.take(_where_said(site, place, words) if isinstance(place, Room) else [place])
        if at is None:
            site.left_out.append(words)
        else:
            site.features.append(replace(feature_of(entry, at, lambda name: (), amounts), note=words))


def _where_said(site: Site, room: Room, words: str) -> list[Square]:
    """The free square that best fits “against the north wall”, and without such words the middle."""
    free = [
        at
        for at in site.inside(room)
        if at not in site.taken and site.draft.doors.keys().isdisjoint(beside(at))
    ]
    free = free or [at for at in site.inside(room) if at not in site.taken]
    if not free:
        return []
    columns, rows = zip(*map(xy, site.inside(room)), strict=True)
    said = found.groups() if (found := _BEARING.search(words)) else ()
    x = (
        min(columns)
        if "west" in said
        else max(columns)
        if "east" in said
        else (min(columns) + max(columns)) / 2
    )
    y = min(rows) if "north" in said else max(rows) if "south" in said else (min(rows) + max(rows)) / 2
    return [min(free, key=lambda at: abs(xy(at)[0] - x) + abs(xy(at)[1] - y))]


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
        bound = _BOUND.search(words)
        text = dice.pick([*(hints().captive if bound else hints().hermit).values()])
        person = Person(at, dice.pick(names()[sex]), "captive" if bound else "hermit", calling, race, sex)
        people.append(replace(person, text=text, text_id=id_of(text)))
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
