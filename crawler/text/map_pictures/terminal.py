"""A sheet for the terminal. A square is two columns wide, and colour is never its only signal."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby

from rich.cells import cell_len, chop_cells, set_cell_size

from crawler.dungeons.row_masks import digits, masks_of
from crawler.model.depth_map import PILLAR, WALKABLE
from crawler.model.squares import ROW
from crawler.text.columns import padded, wrapped
from crawler.text.map_pictures.sheet import Sheet
from crawler.text.map_pictures.signs import by_row, hides_a_number

Look = tuple[str, str]  # two columns, and their style
Paint = Callable[[str, str], str]  # gives words in a style

_GROUND = " on #2b2620"
_FLOOR: Look = ". ", "#6f6453" + _GROUND
_WALL: Look = "██", "#8a7f6d"
_NOTHING: Look = "  ", ""
_LOOKS: dict[str, Look] = {
    "start": ("<@", "bold #ffffff"),
    "up": ("< ", "bold #ffffff"),
    "down": ("> ", "bold #ffffff"),
    "winch": ("W ", "bold #ffffff"),
    "shut": ("+ ", "bold #e0a458"),
    "stuck": ("% ", "bold #e0a458"),
    "locked": ("L ", "bold #ffd75f"),
    "barred": ("B ", "bold #ffd75f"),
    "portcullis": ("# ", "bold #b8c4d0"),
    "secret": ("S ", "bold #ff87ff"),
    "trap": ("^ ", "bold #ff5f5f"),
    "trapped": (" ^", "bold #ff5f5f"),
    "chest": ("$ ", "bold #ffd700"),
    "loose": ("* ", "bold #ffd700"),
    "hidden": ("h$", "bold #ff87ff"),
    "lair": ("M ", "bold #ff8700"),
    "person": ("P ", "bold #87ffaf"),
    "gate": ("#!", "bold #b8c4d0"),
    "feature": ("! ", "bold #5fd7ff"),
    "trigger": ("t ", "#ff87ff"),
    "clue": ("? ", "#87d7ff"),
    "water": ("~~", "#5f87d7"),
    "rubble": (",.", "#9e9484"),
    "moss": ('" ', "#6faf5f"),
    "pillar": ("()", "#b8ad98"),
}
_GROUNDS = {
    ("0", "0"): _NOTHING,
    ("0", "1"): _WALL,
    ("1", "1"): _FLOOR,
}  # is it open; is any near it
_RULER_STEP = 5


def terminal_picture(sheet: Sheet, width: int, paint: Paint = lambda words, style: words) -> Iterator[str]:
    """Its lines. Words are wrapped to `width`; the map's rows never are."""

    def written(words: str, style: str = "", indent: str = "") -> list[str]:
        return [paint(line, style) for line in wrapped(words, max(width, 20), indent, indent * 2)] or [""]

    yield from written(sheet.title, "bold")
    yield from written(sheet.subtitle, "dim")
    for paragraph in sheet.preface:
        yield from written(paragraph, "italic")
    yield from ("", *_map(sheet, paint), "", *_legend(sheet, width, paint), "")
    for entry in sheet.key:
        yield from written(entry.heading, "bold")
        for line in entry.lines:
            yield from written(line, indent="  ")


def _map(sheet: Sheet, paint: Paint) -> Iterator[str]:
    if sheet.rulers:
        ruler = "".join(str(x).ljust(2 * _RULER_STEP) for x in range(0, len(sheet.rows[0]), _RULER_STEP))
        yield paint(f"    {ruler.rstrip()}", "dim")
    stretch = cache(lambda look, length: paint(look[0] * length, look[1]))
    for y, row in enumerate(_looks(sheet)):
        margin = paint("    " if y % _RULER_STEP else f"{y:3} ", "dim") if sheet.rulers else ""
        yield margin + "".join([stretch(look, len([*same])) for look, same in groupby(row)])


def _looks(sheet: Sheet) -> Iterator[list[Look]]:
    """Of each row's squares."""
    width, height = len(sheet.rows[0]), len(sheet.rows)
    floor = [*masks_of(sheet.rows, WALKABLE + PILLAR), 0]  # the last stands for the rows above and below
    signs, numbers = by_row(sheet.signs, height), by_row(sheet.numbers, height)
    for y in range(height):
        near = floor[y - 1] | floor[y] | floor[y + 1]
        grounds = zip(digits(floor[y], width), digits(near | near << 1 | near >> 1, width), strict=False)
        row = list(map(_GROUNDS.__getitem__, grounds))
        for at in signs[y]:
            row[at % ROW] = _look_of(sheet.signs[at])
        for at in numbers[y]:
            if at not in sheet.signs or not hides_a_number(sheet.signs[at]):
                _write_number(row, at % ROW, sheet.numbers[at])
        yield row


@cache
def _look_of(signs: tuple[str, ...]) -> Look:
    glyph, style = _LOOKS[signs[-1]]
    if signs[-1] == "trapped" and signs[:-1]:  # in the legend it stands alone
        glyph = _LOOKS[signs[-2]][0][0] + glyph[1]
    return glyph, style + _GROUND


def _write_number(row: list[Look], x: int, number: str) -> None:
    label = set_cell_size(number, 4 if row[x + 1 : x + 2] == [_FLOOR] else 2)
    for place, part in enumerate(chop_cells(label.rstrip(), 2)[:2], x):
        row[place] = padded(part, 2), "bold #f5efe0" + _GROUND


def _legend(sheet: Sheet, width: int, paint: Paint) -> Iterator[str]:
    column = max(map(cell_len, sheet.legend.values())) + 5
    across = max(1, width // column)
    entries = [
        paint(*_look_of((sign,))) + padded(f" {name}", column - 2) for sign, name in sheet.legend.items()
    ]
    for first in range(0, len(entries), across):
        yield "".join(entries[first : first + across]).rstrip()
