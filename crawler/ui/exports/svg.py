"""The game's screen at one moment, as an SVG picture."""

import re
from collections.abc import Iterator
from html import escape
from itertools import accumulate

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.runs.titles import title_of
from crawler.ui.exports.segments import colours, placed
from crawler.ui.paint.themes import DARK
from crawler.ui.screenshots import Screenshots

# Pixels.
FONT, CELL_WIDTH, CELL_HEIGHT, BASELINE, MARGIN = 15, 9, 18, 14, 12
FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
_SINGLY_SPACED = re.compile("[^ ]+(?: [^ ]+)*")


def svg(playback: Playback, position: int, size: tuple[int, int], overlay: bool) -> Iterator[str]:
    """One self-contained picture: no script, no link, and no font to fetch."""
    playback.seek(position)
    screen = Screenshots(*size, overlay).take(PlayerReplay(playback))
    cells = [(x, y, segment) for y, row in enumerate(screen) for x, segment in placed(row)]
    width, height = size[0] * CELL_WIDTH + 2 * MARGIN, size[1] * CELL_HEIGHT + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{FONT}">\n'
        f"<title>{_xml(title_of(playback.setup))}</title>\n"
        f'<rect width="{width}" height="{height}" rx="8" fill="{DARK.paper}"/>\n'
        '<g shape-rendering="crispEdges">\n'
    )
    yield from (_background(*cell) for cell in cells)
    yield "</g>\n"
    yield from (_letters(*cell) for cell in cells)
    yield "</svg>\n"


def _background(x: int, y: int, segment: Segment) -> str:
    fill = colours(segment.style)[1]
    if fill == DARK.paper:
        return ""
    return (
        f'<rect x="{MARGIN + x * CELL_WIDTH}" y="{MARGIN + y * CELL_HEIGHT}" '
        f'width="{segment.cell_length * CELL_WIDTH}" height="{CELL_HEIGHT}" fill="{fill}"/>\n'
    )


def _letters(x: int, y: int, segment: Segment) -> str:
    """Each letter is put in its column, so nothing depends on the font's widths or on spaces being kept."""
    style = segment.style or Style()
    looks = (
        ' font-weight="bold"' * bool(style.bold)
        + ' font-style="italic"' * bool(style.italic)
        + ' text-decoration="underline"' * bool(style.underline)
    )
    lefts = [
        str(MARGIN + column * CELL_WIDTH) for column in accumulate(map(cell_len, segment.text), initial=x)
    ]
    return "".join(
        f'<text x="{" ".join(lefts[words.start() : words.end()])}" y="{MARGIN + y * CELL_HEIGHT + BASELINE}" '
        f'fill="{colours(style)[0]}"{looks}>{_xml(words[0])}</text>\n'
        for words in _SINGLY_SPACED.finditer(segment.text)
    )


def _xml(text: str) -> str:
    return escape(text).replace("\ufffe", " ").replace("\uffff", " ")  # XML allows these two nowhere
