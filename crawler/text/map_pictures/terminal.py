"""A sheet for the terminal. A square is two columns wide, and colour is never its only signal."""

from itertools import groupby

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.text import Text

from crawler.model.depth_map import ROCK
from crawler.model.squares import ROW, Square, square
from crawler.text.columns import padded, wrapped
from crawler.text.map_pictures.sheet import Sheet

Look = tuple[str, str]  # two columns, and their style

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
_AROUND = (-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1)
_RULER_STEP = 5


def terminal_picture(sheet: Sheet, width: int) -> Text:
    """Words are wrapped to `width`; the map's rows never are."""
    picture = Text()

    def write(words: str, style: str = "", indent: str = "") -> None:
        picture.append("\n".join(wrapped(words, max(width, 20), indent, indent * 2)), style)
        picture.append("\n")

    write(sheet.title, "bold")
    write(sheet.subtitle, "dim")
    for paragraph in sheet.preface:
        write(paragraph, "italic")
    picture.append("\n")
    _draw_map(picture, sheet)
    _draw_legend(picture, sheet, width)
    for entry in sheet.key:
        write(entry.heading, "bold")
        for line in entry.lines:
            write(line, indent="  ")
    return picture


def _draw_map(picture: Text, sheet: Sheet) -> None:
    looks = _looks(sheet)
    columns = range(len(sheet.rows[0]))
    if sheet.rulers:
        ruler = "".join(str(x).ljust(2 * _RULER_STEP) for x in columns[::_RULER_STEP])
        picture.append(f"    {ruler.rstrip()}\n", "dim")
    for y in range(len(sheet.rows)):
        if sheet.rulers:
            picture.append("    " if y % _RULER_STEP else f"{y:3} ", "dim")
        row = [looks.get(square(x, y), _NOTHING) for x in columns]
        for style, run in groupby(row, lambda look: look[1]):
            picture.append("".join(glyph for glyph, _style in run), style)
        picture.append("\n")
    picture.append("\n")


def _looks(sheet: Sheet) -> dict[Square, Look]:
    floor = [square(x, y) for y, row in enumerate(sheet.rows) for x, mark in enumerate(row) if mark != ROCK]
    looks = dict.fromkeys((at + step for at in floor for step in _AROUND), _WALL)
    looks |= dict.fromkeys(floor, _FLOOR)
    for at, signs in sheet.signs.items():
        glyph, style = _LOOKS[signs[-1]]
        if signs[-1] == "trapped":
            glyph = _LOOKS[signs[-2]][0][0] + glyph[1]
        looks[at] = glyph, style + _GROUND
    for at, number in sheet.numbers.items():
        if sheet.signs.get(at, ["water"]) == ["water"]:
            label = set_cell_size(number, 4 if looks.get(at + 1) == _FLOOR else 2)
            for place, part in enumerate(chop_cells(label.rstrip(), 2)[:2], at):
                looks[place] = padded(part, 2), "bold #f5efe0" + _GROUND
    return looks


def _draw_legend(picture: Text, sheet: Sheet, width: int) -> None:
    column = max(map(cell_len, sheet.legend.values())) + 5
    across = max(1, width // column)
    for index, (sign, name) in enumerate(sheet.legend.items(), 1):
        glyph, style = _LOOKS[sign]
        picture.append(glyph, style + _GROUND)
        last = index % across == 0 or index == len(sheet.legend)
        picture.append(f" {name}\n" if last else padded(f" {name}", column - 2))
    picture.append("\n")
