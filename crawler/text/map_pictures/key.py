"""The referee's key: what is in each room, then what is in the doorways and corridors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from crawler.model.errors import N_
from crawler.model.lore import Lore
from crawler.model.plan import Chest, Door, Group, Plan
from crawler.model.squares import Square, xy
from crawler.text.labels import in_gold
from crawler.text.language import _, plain, prose
from crawler.text.map_pictures.signs import LEGEND


class Entry(NamedTuple):
    heading: str
    lines: list[str]


def room_key(plan: Plan, lore: Lore) -> tuple[dict[Square, str], list[Entry]]:
    """The number of each room (which goes by its first square), and the key's entries."""
    ground = plan.ground
    # A line that is true of several squares is written once.
    places: dict[Square | None, dict[str, list[Square]]] = defaultdict(lambda: defaultdict(list))
    for at, line in _contents(plan, lore):
        places[ground.room_of.get(at)][line].append(at)
    given = {room.key for room in plan.rooms}
    unused = (str(number) for number in count(1) if str(number) not in given)
    numbers = {first: plain(room.key) or next(unused) for first, room in sorted(ground.rooms.items())}
    entries = []
    for first, number in sorted(numbers.items(), key=lambda pair: pair[1].rjust(9)):
        room = ground.rooms[first]
        said = [" ".join(map(prose, room.text)), _for_referee(room.note)]
        lines = [*filter(None, said), *_placed(places[first])]
        if lines or room.name:
            entries.append(Entry(f"{number}. {prose(room.name)}".strip(), lines))
    if places[None]:
        entries.append(Entry(_("Doors and corridors"), _placed(places[None])))
    if plan.wandering:
        rows = [f"{face}. {_monsters([group], lore)}" for face, group in enumerate(plan.wandering, 1)]
        entries.append(Entry(_("Wandering monsters"), rows))
    return numbers, entries


def _for_referee(note: str) -> str:
    return _("Referee: {note}").format(note=prose(note)) if note else ""


def _placed(lines: dict[str, list[Square]]) -> list[str]:
    return [
        " ".join(["({},{})".format(*xy(at)) for at in sorted(squares)] + [line])
        for line, squares in lines.items()
    ]


def _contents(plan: Plan, lore: Lore) -> Iterator[tuple[Square, str]]:
    for lair in plan.lairs:
        yield (
            lair.at,
            _line(_("Monsters: {monsters}.").format(monsters=_monsters(lair.groups, lore)), lair.note),
        )
    for person in plan.people:
        yield person.at, _line(_("Someone to meet: {name}.").format(name=plain(person.name)), person.text)
    for trap in plan.traps:
        yield trap.at, _line(_("Trap: {trap}.").format(trap=prose(lore.traps[trap.kind].name)), trap.note)
    for chest in plan.chests:
        yield chest.at, _line(_chest(chest, lore) + _opened_by(chest.key, lore), chest.note)
    for door in plan.doors:
        if door.secret or door.key or door.note:
            yield door.at, _line(_door(door) + _opened_by(door.key, lore), door.note)
    for clue in plan.clues:
        yield clue.at, _("Clue: {clue}").format(clue=prose(clue.text))


def _line(fact: str, note: str) -> str:
    return f"{fact} [{prose(note)}]" if note else fact


def _monsters(groups: Iterable[Group], lore: Lore) -> str:
    return ", ".join(f"{group.number} × {prose(lore.monsters[group.monster].name)}" for group in groups)


def _door(door: Door) -> str:
    signs = ["secret"] * door.secret + [door.state] * (door.state != "shut" or not door.secret)
    return ", ".join(_(LEGEND[sign]) for sign in signs).capitalize() + "."


def _chest(chest: Chest, lore: Lore) -> str:
    gold = [in_gold(chest.gold)] if chest.gold else []
    names = Counter(prose(lore.items[item].name) for item in chest.items)
    items = [f"{many} × {name}" if many > 1 else name for name, many in names.items()]
    things = ", ".join(gold + items) or _("nothing")
    if chest.hidden:
        message = N_("Hidden and locked: {things}.") if chest.locked else N_("Hidden: {things}.")
    elif chest.loose:
        message = N_("Lying loose: {things}.")
    else:
        message = N_("Locked chest: {things}.") if chest.locked else N_("Chest: {things}.")
    return _(message).format(things=things)


def _opened_by(key: str, lore: Lore) -> str:
    return " " + _("Key: {key}.").format(key=prose(lore.items[key].name)) if key else ""
