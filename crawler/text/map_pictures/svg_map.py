"""The map on a printed sheet: hatched rock, a gridded floor, walls, signs and room numbers."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise

from rich.cells import chop_cells

from crawler.dungeons.row_masks import masks_of, spans
from crawler.model.depth_map import PILLAR, ROCK, WALKABLE
from crawler.model.squares import Square, xy
from crawler.text.map_pictures.sheet import Sheet
from crawler.text.map_pictures.svg_symbols import SIDE, TURNING

_RULER_STEP = 5
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def escaped(words: str) -> str:
    """The only way that words get into a picture or a page."""
    return escape(_NOT_XML.sub("", words))


def text(words: str, x: float, y: float, size: float, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" {style}>{escaped(words)}</text>'


def symbol(sign: str, x: float, y: float, turn: int = 0) -> str:
    return f'<use xlink:href="#{sign}" transform="translate({x:g} {y:g}) rotate({turn})"/>'


def drawn_map(sheet: Sheet) -> Iterator[str]:
    rows = sheet.rows
    floor = "".join(
        f"M{run.start() * SIDE} {y * SIDE}h{len(run[0]) * SIDE}v{SIDE}h-{len(run[0]) * SIDE}z"
        for y, row in enumerate(rows)
        for run in re.finditer(f"[^{ROCK}]+", row)
    )
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    walls = "".join(
        [f"M{start} {line}h{length}" for line, start, length in _edges(rows)]
        + [f"M{line} {start}v{length}" for line, start, length in _edges(columns)]
    )
    yield f'<path d="{walls}" stroke="url(#rock)" stroke-width="{SIDE}" stroke-linecap="round"/>'
    yield f'<path d="{floor}" fill="url(#grid)"/>'
    yield f'<path d="{walls}" stroke="#000" stroke-width="2.4" stroke-linecap="square"/>'
    for at in sorted(sheet.signs):
        for sign in sheet.signs[at]:
            yield symbol(sign, *_centre(at), _turn(rows, at) if sign in TURNING else 0)
    for at, number in sheet.numbers.items():
        x, y = _centre(at)
        yield text(
            number[:6] if number.isascii() else chop_cells(number, 6)[0],
            x,
            y + 5,
            15,
            'font-weight="bold" text-anchor="middle"',
        )


def rulers(columns: range, rows: range) -> Iterator[str]:
    """Above and beside a part of the map whose corner is at the origin."""
    for place, x in enumerate(columns):
        if not x % _RULER_STEP:
            yield text(str(x), (place + 0.5) * SIDE, -8, 9, 'fill="#666" text-anchor="middle"')
    for place, y in enumerate(rows):
        if not y % _RULER_STEP:
            yield text(str(y), -8, (place + 0.65) * SIDE, 9, 'fill="#666" text-anchor="end"')


def _edges(lines: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Each stretch along which rock meets floor between two lines: where across, where along, how long."""
    for index, (before, after) in enumerate(pairwise([0, *masks_of(lines, WALKABLE + PILLAR), 0])):
        for start, end in spans(before ^ after):
            yield index * SIDE, start * SIDE, (end - start) * SIDE


def _centre(at: Square) -> tuple[int, int]:
    x, y = xy(at)
    return x * SIDE + SIDE // 2, y * SIDE + SIDE // 2


def _turn(rows: Sequence[str], at: Square) -> int:
    """Degrees that bring a symbol's north side round to the floor from which it is approached."""
    x, y = xy(at)
    for degrees, (column, row) in ((0, (x, y - 1)), (180, (x, y + 1)), (270, (x - 1, y)), (90, (x + 1, y))):
        if 0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] != ROCK:
            return degrees
    return 0
