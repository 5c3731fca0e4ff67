"""The referee's key: what is in each room, then what is in the doorways and corridors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from crawler.model.content import Content, Monster, TrapKind
from crawler.model.depth_map import Chest, DepthMap, Door, Group
from crawler.model.errors import N_
from crawler.model.squares import Square, xy
from crawler.text.descriptions import describe_spell, monster_numbers, trap_numbers
from crawler.text.features import for_the_referee
from crawler.text.grammar import capital
from crawler.text.labels import dice_text, in_gold
from crawler.text.language import _, plain, prose
from crawler.text.map_pictures.room_numbers import RoomNumbers
from crawler.text.map_pictures.signs import LEGEND


class Entry(NamedTuple):
    heading: str
    lines: list[str]


def room_key(depth_map: DepthMap, numbers: RoomNumbers, content: Content) -> list[Entry]:
    # A line that is true of several squares is written once.
    places: dict[Square | None, dict[str, list[Square]]] = defaultdict(dict)
    for at, line in _contents(depth_map, content):
        places[numbers.room_of[at]].setdefault(line, []).append(at)
    entries = []
    for first, (number, room, _middle) in sorted(numbers.rooms.items(), key=lambda it: it[1].number.rjust(9)):
        said = [" ".join(map(prose, room.text)), _for_referee(room.note)]
        lines = [*filter(None, said), *_placed(places.pop(first, {}))]
        if lines or room.name:
            entries.append(Entry(f"{number}. {prose(room.name)}".strip(), lines))
    if places[None]:
        entries.append(Entry(_("Doors and corridors"), _placed(places[None])))
    table = [_monsters([group], content) for group in depth_map.wandering]
    table += [_("Once: {event}").format(event=for_the_referee(content, it)) for it in depth_map.events]
    if table:
        rows = [f"{face}. {row}" for face, row in enumerate(table, 1)]
        entries.append(Entry(_("Wandering monsters"), rows))
    groups = [*(group for lair in depth_map.lairs for group in lair.groups), *depth_map.wandering]
    if kinds := sorted({_statistics(content.monsters[id], content) for id in {it.monster for it in groups}}):
        entries.append(Entry(_("Monsters' numbers"), kinds))
    return entries


def _statistics(monster: Monster, content: Content) -> str:
    said = [
        _("{monster}: {dice} hit points, morale {morale}, {xp} XP.").format(
            monster=capital(prose(monster.name)),
            dice=dice_text(monster.hit_dice),
            morale=monster.morale,
            xp=monster.xp,
        ),
        f"{capital(monster_numbers(monster))}.",
    ]
    spells = (content.spells[id] for id in monster.spells)
    said += [f"{capital(prose(spell.name))}: {describe_spell(spell)}." for spell in spells]
    if monster.sound:
        said.append(_("Heard as: {sound}.").format(sound=prose(monster.sound)))
    return " ".join(said)


def _trap(trap: TrapKind) -> str:
    name, effect = prose(trap.name), trap_numbers(trap)
    return _("Trap: {trap}.").format(trap=f"{name} ({effect})" if effect else name)


def _for_referee(note: str) -> str:
    return _("Referee: {note}").format(note=prose(note)) if note else ""


def _placed(lines: dict[str, list[Square]]) -> list[str]:
    return [
        " ".join([f"({x},{y})" for x, y in map(xy, sorted(squares))] + [line])
        for line, squares in lines.items()
    ]


def _contents(depth_map: DepthMap, content: Content) -> Iterator[tuple[Square, str]]:
    band = cache(lambda groups: _("Monsters: {monsters}.").format(monsters=_monsters(groups, content)))
    trap_of = cache(lambda kind: _trap(content.traps[kind]))
    for lair in depth_map.lairs:
        yield lair.at, _line(band(lair.groups), lair.note)
    for person in depth_map.people:
        yield person.at, _line(_("Someone to meet: {name}.").format(name=plain(person.name)), person.text)
    for trap in depth_map.traps:
        yield trap.at, _line(trap_of(trap.kind), trap.note)
    for chest in depth_map.chests:
        said = (prose(chest.text), _chest(chest, content) + _opened_by(chest.key, content))
        yield chest.at, _line(" ".join(filter(None, said)), chest.note)
    for door in depth_map.doors:
        if door.secret or door.key or door.note or door.sign:
            yield door.at, _line(_door(door) + _opened_by(door.key, content) + _sign(door), door.note)
    for feature in depth_map.features:
        name = prose(feature.name, feature.name_id)
        heading = _("{choice} (hidden).").format(choice=name) if feature.hidden else f"{name}."
        secret = {"listen": _("It invites a listen."), "search": _("It invites a search.")}.get(
            feature.secret
        )
        yield feature.at, _line(" ".join(filter(None, (heading, prose(feature.text), secret))), feature.note)
        yield from ((feature.at, f"– {for_the_referee(content, it)}") for it in feature.choices)
    for trigger in depth_map.triggers:
        yield (
            trigger.squares[0],
            _line(f"{_('A trigger.')} {for_the_referee(content, trigger.does)}", trigger.note),
        )
    for clue in depth_map.clues:
        yield clue.at, _("Clue: {clue}").format(clue=prose(clue.text))


def _line(fact: str, note: str) -> str:
    return f"{fact} [{prose(note)}]" if note else fact


def _monsters(groups: Iterable[Group], content: Content) -> str:
    return ", ".join(f"{group.number} × {prose(content.monsters[group.monster].name)}" for group in groups)


def _door(door: Door) -> str:
    signs = ["secret"] * door.secret + [door.state] * (door.state != "shut" or not door.secret)
    return ", ".join(_(LEGEND[sign]) for sign in signs).capitalize() + "."


def _sign(door: Door) -> str:
    if not door.sign:
        return ""
    sign = prose(door.sign, door.sign_id)
    if door.sign_side is None:
        return " " + _("Sign: {sign}").format(sign=sign)
    x, y = xy(door.sign_side)
    return " " + _("Sign, from ({x},{y}): {sign}").format(x=x, y=y, sign=sign)


def _chest(chest: Chest, content: Content) -> str:
    gold = [in_gold(chest.gold)] if chest.gold else []
    names = Counter(prose(content.items[item].name) for item in chest.items)
    items = [f"{many} × {name}" if many > 1 else name for name, many in names.items()]
    things = ", ".join(gold + items) or _("nothing")
    if chest.hidden:
        message = N_("Hidden and locked: {things}.") if chest.locked else N_("Hidden: {things}.")
    elif chest.loose:
        message = N_("Lying loose: {things}.")
    else:
        message = N_("Locked chest: {things}.") if chest.locked else N_("Chest: {things}.")
    return _(message).format(things=things)


def _opened_by(key: str, content: Content) -> str:
    return " " + _("Key: {key}.").format(key=prose(content.items[key].name)) if key else ""
