"""All that a picture of one depth shows. Its words are already translated and harmless."""

from typing import NamedTuple

from crawler.model.content import Content
from crawler.model.depth_map import DOWN, ROCK, DepthMap, Dungeon
from crawler.model.squares import Square
from crawler.text.language import _, prose
from crawler.text.map_pictures.key import Entry, room_key
from crawler.text.map_pictures.players import players_copy
from crawler.text.map_pictures.room_numbers import RoomNumbers
from crawler.text.map_pictures.signs import LEGEND, Signs, hides_a_number, signs_on


class Sheet(NamedTuple):
    title: str
    subtitle: str
    preface: list[str]
    rows: tuple[str, ...]  # all of one length
    signs: Signs
    legend: dict[str, str]
    numbers: dict[Square, str]  # of rooms, on the squares where they are written
    key: list[Entry]
    rulers: bool  # the key gives places as (x,y)


def sheets_of(dungeon: Dungeon, content: Content, *, players: bool, depth: int | None = None) -> list[Sheet]:
    """One depth, or all of them; the players' end where the stairs down are a secret."""
    content = content.extended(dungeon.content)
    sheets: list[Sheet] = []
    for number, depth_map in enumerate(dungeon.depths, 1):
        if depth in (None, number):
            shown = players_copy(depth_map) if players else depth_map
            sheets.append(_sheet(dungeon, shown, content, players, first=not sheets))
            if players and not any(DOWN in row for row in shown.rows):
                break
    return sheets


def _sheet(dungeon: Dungeon, depth_map: DepthMap, content: Content, players: bool, first: bool) -> Sheet:
    signs = signs_on(depth_map)
    used = {sign for here in set(signs.values()) for sign in here}
    numbers = RoomNumbers(depth_map, {at for at, here in signs.items() if hides_a_number(here)})
    key = room_key(depth_map, numbers, content)
    preface = [prose(dungeon.text) if first else "", prose(depth_map.text)]
    if not players:
        notes = [prose(dungeon.note) if first else "", prose(depth_map.note)]
        if first and dungeon.goal:
            notes.append(_("To bring out: {item}.").format(item=prose(content.items[dungeon.goal].name)))
        if any(notes):
            key.insert(0, Entry(_("For the referee"), list(filter(None, notes))))
    version = _("Players' map") if players else _("Referee's map")
    depth_name = prose(depth_map.name) if depth_map.name != dungeon.name else ""
    width = max(map(len, depth_map.rows))
    return Sheet(
        title=prose(dungeon.name),
        subtitle=" · ".join(filter(None, (depth_name, version, _("One square is 10 feet")))),
        preface=list(filter(None, preface)),
        rows=tuple(row.ljust(width, ROCK) for row in depth_map.rows),
        signs=signs,
        legend={sign: _(name) for sign, name in LEGEND.items() if sign in used},
        numbers={it.middle: it.number for it in numbers.rooms.values()},
        key=key,
        rulers=not players,
    )
