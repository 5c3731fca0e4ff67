"""Sheets as a web page that prints on A4 or Letter. A map too large for one page is cut into parts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import product
from math import ceil
from typing import NamedTuple, TypeVar

from crawler.model.depth_map import ROCK
from crawler.model.squares import Square, square
from crawler.text.language import _, language
from crawler.text.map_pictures.sheet import Sheet
from crawler.text.map_pictures.svg_map import drawn_map, escaped, rulers, symbol, text
from crawler.text.map_pictures.svg_symbols import SIDE, definitions

T = TypeVar("T")

WIDTH_MM, HEIGHT_MM = 186, 228  # for a map: what both papers have inside the margins, under a heading
UNDER_A_TITLE_MM = 165
LEAST_SQUARE_MM, MOST_SQUARE_MM = 4.2, 8
OVERLAP = 2  # squares that neighbouring parts share
_RULER = 1.5  # squares' room for its figures
_STYLE = """
@page { margin: 12mm }
body { font: 9.5pt/1.3 Georgia, "Times New Roman", serif; color: #000; background: #fff;
  max-width: 186mm; margin: 0 auto; overflow-wrap: anywhere }
h1, h2, .about { text-align: center; margin: 0 0 2mm }
h2 { font-size: 12pt }
h3 { font-size: 10pt; margin: 3mm 0 .5mm; break-after: avoid }
section + section, .part, .part + .key { break-before: page }
.map { display: block; margin: 2mm auto; break-inside: avoid }
.legend { display: grid; grid-template-columns: repeat(4, 1fr); margin: 2mm 0; break-inside: avoid }
.legend svg { width: 6mm; height: 6mm; vertical-align: middle; margin-right: 1.5mm }
.key { columns: 2; column-gap: 7mm; border-top: .3mm solid #000; padding-top: 2mm }
.key p { margin: 0 0 .6mm 3mm; text-indent: -3mm }
@media screen { section, .part { margin-top: 12mm } }
"""


class Part(NamedTuple):
    columns: range
    rows: range


def printed_pages(sheets: list[Sheet]) -> Iterator[str]:
    used = {sign for sheet in sheets for sign in sheet.legend}
    yield f'<!DOCTYPE html><html lang="{language()}"><meta charset="utf-8">\n'
    yield f"<title>{escaped(sheets[0].title)}</title><style>{_STYLE}</style>\n"
    yield f'<svg width="0" height="0" style="position:absolute">{definitions(used)}</svg>\n'
    for sheet in sheets:
        yield "<section>"
        yield from _section(sheet)
        yield "</section>\n"
    yield "</html>\n"


def parts_of(sheet: Sheet) -> list[Part]:
    """In reading order, without those that are all rock."""
    across, down = (int(mm / LEAST_SQUARE_MM - 2 * _RULER) for mm in (WIDTH_MM, HEIGHT_MM))
    return [
        Part(columns, rows)
        for rows, columns in product(_cut(len(sheet.rows), down), _cut(len(sheet.rows[0]), across))
        if any(sheet.rows[y][columns.start : columns.stop].strip(ROCK) for y in rows)
    ]


def _cut(length: int, most: int) -> list[range]:
    """As few stretches as will do, all of one length but for the last."""
    count = max(ceil((length - OVERLAP) / (most - OVERLAP)), 1)
    step = ceil((length - OVERLAP) / count)
    return [range(n * step, min((n + 1) * step + OVERLAP, length)) for n in range(count)]


def _section(sheet: Sheet) -> Iterator[str]:
    whole, parts = Part(range(len(sheet.rows[0])), range(len(sheet.rows))), parts_of(sheet)
    marked = sorted({*sheet.signs, *sheet.numbers})
    yield f'<h1>{escaped(sheet.title)}</h1><p class="about">{escaped(sheet.subtitle)}</p>'
    yield from (f'<p class="about"><i>{escaped(it)}</i></p>' for it in sheet.preface)
    if parts == [whole] and _scale(whole, UNDER_A_TITLE_MM) >= LEAST_SQUARE_MM:
        yield _picture(whole, _scale(whole, UNDER_A_TITLE_MM), _drawn(sheet, marked, whole))
        parts = []
    else:
        yield _picture(whole, _scale(whole, UNDER_A_TITLE_MM), _overview(sheet, parts))
    legend = "".join(
        f'<span><svg viewBox="-15 -15 30 30">{symbol(sign, 0, 0)}</svg>{escaped(name)}</span>'
        for sign, name in sheet.legend.items()
    )
    yield f'<div class="legend">{legend}</div>'
    scale = min((_scale(part, HEIGHT_MM) for part in parts), default=0)  # the same, so that they join
    for number, part in enumerate(parts, 1):
        heading = _("Part {number} of {count}").format(number=number, count=len(parts))
        picture = _picture(part, scale, _drawn(sheet, marked, part))
        yield f'<div class="part"><h2>{escaped(heading)}</h2>{picture}</div>'
    if sheet.key:
        yield '<div class="key">'
        for entry in sheet.key:
            yield f"<h3>{escaped(entry.heading)}</h3>"
            yield from (f"<p>{escaped(line)}</p>\n" for line in entry.lines)
        yield "</div>"


def _size(part: Part) -> tuple[float, float]:
    return len(part.columns) + 2 * _RULER, len(part.rows) + 2 * _RULER


def _scale(part: Part, height_mm: float) -> float:
    """Millimetres to a square."""
    width, height = _size(part)
    return min(WIDTH_MM / width, height_mm / height, MOST_SQUARE_MM)


def _picture(part: Part, scale: float, ink: Iterable[str]) -> str:
    (width, height), corner = _size(part), -_RULER * SIDE
    return (
        f'<svg class="map" width="{width * scale:.1f}mm" height="{height * scale:.1f}mm" '
        f'viewBox="{corner:g} {corner:g} {width * SIDE:g} {height * SIDE:g}">{"".join(ink)}</svg>\n'
    )


def _drawn(sheet: Sheet, marked: list[Square], part: Part) -> Iterator[str]:
    """Drawn a square past its edges and clipped, so that a passage that goes on has no wall across it."""
    columns, rows = part
    left, top, right, bottom = max(columns.start - 1, 0), max(rows.start - 1, 0), columns.stop, rows.stop
    corner = square(left, top)
    inside = [
        at
        for y in range(top, bottom + 1)
        for at in marked[bisect_left(marked, square(left, y)) : bisect_right(marked, square(right, y))]
    ]

    def moved(places: dict[Square, T]) -> dict[Square, T]:
        return {at - corner: places[at] for at in inside if at in places}

    piece = sheet._replace(
        rows=tuple(row[left : right + 1] for row in sheet.rows[top : bottom + 1]),
        signs=moved(sheet.signs),
        numbers=moved(sheet.numbers),
    )
    x, y = (columns.start - left) * SIDE, (rows.start - top) * SIDE
    width, height = len(columns) * SIDE, len(rows) * SIDE
    yield f'<svg width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">'
    yield from drawn_map(piece)
    yield "</svg>"
    if sheet.rulers:
        yield from rulers(columns, rows)


def _overview(sheet: Sheet, parts: list[Part]) -> Iterator[str]:
    """The whole in little, with the number of each part."""
    yield from ('<g opacity=".55">', *drawn_map(sheet._replace(signs={}, numbers={})), "</g>")
    for number, (columns, rows) in enumerate(parts, 1):
        x, y, width, height = (it * SIDE for it in (columns.start, rows.start, len(columns), len(rows)))
        size = min(width, height) / 3
        yield (
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="none" stroke="#000" '
            'stroke-dasharray="4 3" vector-effect="non-scaling-stroke"/>'
        )
        style = f'text-anchor="middle" stroke="#fff" stroke-width="{size / 10:g}" paint-order="stroke"'
        yield text(str(number), x + width / 2, y + height / 2 + size / 3, size, style)
