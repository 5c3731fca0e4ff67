"""Sheets as one printable SVG: for each a title, the map, its legend, and the key in columns."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import ceil

from crawler.text.columns import wrapped
from crawler.text.map_pictures.key import Entry
from crawler.text.map_pictures.sheet import Sheet
from crawler.text.map_pictures.svg_map import drawn_map, rulers, symbol, text
from crawler.text.map_pictures.svg_symbols import SIDE, definitions

_LEAST_WIDTH = 900
_UNIT_MM = 0.21  # the narrowest page then fits A4 or Letter
_MARGIN = 48
_LEAST_SCALE, _MOST_SCALE = 0.8, 1.7
_COLUMN, _GUTTER, _LEGEND_COLUMN = 340, 24, 195
_KEY_SIZE, _KEY_LEADING = 11, 14.5
_LETTER_WIDTH = 0.51  # of the type's size, with some to spare: SVG does not wrap text itself
_BOLD = 'font-weight="bold"'


def svg_picture(sheets: list[Sheet]) -> Iterator[str]:
    """In parts, each a line."""
    widest = max(len(sheet.rows[0]) for sheet in sheets) * SIDE
    page = _Page(max(_LEAST_WIDTH, ceil(widest * _LEAST_SCALE) + 2 * _MARGIN))
    for sheet in sheets:
        page.add_heading(sheet)
        page.add_map(sheet)
        page.add_legend(sheet.legend)
        page.add_key(sheet.key)
        page.y += _MARGIN
    used = {sign for sheet in sheets for sign in sheet.legend}
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{page.width * _UNIT_MM:.0f}mm" height="{page.y * _UNIT_MM:.0f}mm" '
        f'viewBox="0 0 {page.width} {ceil(page.y)}" font-family="Georgia, \'Times New Roman\', serif">\n'
    )
    yield f'{definitions(used)}\n<rect width="100%" height="100%" fill="#fff"/>\n'
    yield from (f"{part}\n" for part in chain.from_iterable(page.parts))
    yield "</svg>\n"


def _wrapped(words: str, size: float, width: float) -> list[str]:
    return wrapped(words, int(width / (size * _LETTER_WIDTH)))


class _Page:
    """Laid out from the top down; `y` is how far it has got."""

    def __init__(self, width: int) -> None:
        self.width, self.inner = width, width - 2 * _MARGIN
        self.y: float = _MARGIN
        self.parts: list[Iterable[str]] = []  # the map is drawn only as it is written

    def add_heading(self, sheet: Sheet) -> None:
        self._centred(sheet.title, 30, _BOLD)
        self._centred(sheet.subtitle, 13, 'fill="#555"')
        self._rule()
        for paragraph in sheet.preface:
            self._centred(paragraph, 13, 'font-style="italic"')
            self.y += 4

    def add_map(self, sheet: Sheet) -> None:
        width, height = len(sheet.rows[0]) * SIDE, len(sheet.rows) * SIDE
        scale = min(_MOST_SCALE, self.inner / width)
        self.y += 36
        left = (self.width - width * scale) / 2
        self.parts += [
            [f'<g transform="translate({left:g} {self.y:g}) scale({scale:g})">'],
            drawn_map(sheet),
            rulers(range(len(sheet.rows[0])), range(len(sheet.rows))) if sheet.rulers else (),
            ["</g>"],
        ]
        self.y += height * scale + 12

    def add_legend(self, legend: dict[str, str]) -> None:
        across = self.inner // _LEGEND_COLUMN
        for index, (sign, name) in enumerate(legend.items()):
            if index % across == 0:
                self.y += 28
            x = _MARGIN + 14 + index % across * self.inner / across
            self.parts.append([symbol(sign, x, self.y), text(name, x + 22, self.y + 4, 12)])
        self.y += 12

    def add_key(self, key: list[Entry]) -> None:
        if not key:
            return
        self._rule()
        across = self.inner // _COLUMN
        pitch = (self.inner + _GUTTER) / across
        lines = [line for entry in key for line in _key_lines(entry, pitch - _GUTTER)]
        tall = ceil(len(lines) / across)
        top = self.y
        self.parts.append(
            text(words, _MARGIN + column * pitch + indent, top + (row + 1) * _KEY_LEADING, _KEY_SIZE, style)
            for index, (words, indent, style) in enumerate(lines)
            if words
            for column, row in [divmod(index, tall)]
        )
        self.y += tall * _KEY_LEADING

    def _centred(self, words: str, size: int, style: str) -> None:
        for line in _wrapped(words, size * 1.1, self.inner):
            self.y += size * 1.4
            self.parts.append([text(line, self.width / 2, self.y, size, f'text-anchor="middle" {style}')])

    def _rule(self) -> None:
        self.parts.append([f'<path d="M{_MARGIN} {self.y + 14:g}h{self.inner}" stroke="#000"/>'])
        self.y += 22


def _key_lines(entry: Entry, width: float) -> list[tuple[str, int, str]]:
    """Words, indent and style for each line of type, with an empty one to end the entry."""
    lines = [(words, 0, _BOLD) for words in _wrapped(entry.heading, _KEY_SIZE * 1.1, width)]
    for paragraph in entry.lines:
        wrapped = _wrapped(paragraph, _KEY_SIZE, width - 12)
        lines += [(words, 12 if index else 0, "") for index, words in enumerate(wrapped)]
    return [*lines, ("", 0, "")]
