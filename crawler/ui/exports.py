"""The game's own screen in files that other programs show: an asciicast recording and an SVG picture."""

import json
import re
from collections.abc import Iterator
from html import escape
from itertools import accumulate

from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style

from crawler.runs.access import PlayerReplay
from crawler.runs.chronicle import title_of
from crawler.runs.playback import Playback
from crawler.ui.paint.themes import DARK
from crawler.ui.screenshots import Screenshots

Segments = list[list[Segment]]

# Seconds that a frame is held.
BEAT, MOMENT, READING_A_LETTER = 0.6, 1.8, 0.05

_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[2J", "\x1b[?25l", "\x1b[?25h"

# Pixels.
FONT, CELL_WIDTH, CELL_HEIGHT, BASELINE, MARGIN = 15, 9, 18, 14, 12
FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
_SINGLY_SPACED = re.compile("[^ ]+(?: [^ ]+)*")


def cast(playback: Playback, last: int, size: tuple[int, int], overlay: bool) -> Iterator[str]:
    """Asciicast v2, from the opening to the position `last`. A frame holds only what has changed."""
    width, height = size
    header = {"version": 2, "width": width, "height": height, "title": title_of(playback.setup)}
    yield json.dumps(header | {"env": {"TERM": "xterm-256color"}}) + "\n"
    screenshots, replay, seconds = Screenshots(width, height, overlay), PlayerReplay(playback), 0.0
    notable = {moment.position for moment in playback.moments(overlay)}
    shown: Segments = [[] for _ in range(height)]
    yield _output(seconds, _HIDE_CURSOR + _CLEAR)
    for position in range(last + 1):
        playback.seek(position)
        screen = screenshots.take(replay)
        yield _output(seconds, "".join(map(_redrawn, range(height), shown, screen)))
        shown, turn = screen, playback.turn_at(position)
        seconds += MOMENT if position in notable or not position else BEAT
        if position == playback.position_of_turn(turn):
            seconds += READING_A_LETTER * sum(map(len, playback.notes.get(turn, ())))
    yield _output(seconds + MOMENT, f"\x1b[{height};1H{_SHOW_CURSOR}")


def _output(seconds: float, text: str) -> str:
    return json.dumps([round(seconds, 2), "o", text], ensure_ascii=False) + "\n"


def _redrawn(y: int, old: list[Segment], new: list[Segment]) -> str:
    """What a terminal must be sent to turn one row into the other."""
    kept = {(x, segment) for x, segment in _placed(old)}
    parts, cursor = [], None
    for x, segment in _placed(new):
        if (x, segment) not in kept:
            if x != cursor:
                parts.append(f"\x1b[{y + 1};{x + 1}H")
            parts.append((segment.style or Style()).render(segment.text, color_system=ColorSystem.TRUECOLOR))
            cursor = x + segment.cell_length
    return "".join(parts)


def _placed(row: list[Segment]) -> Iterator[tuple[int, Segment]]:
    x = 0
    for segment in Segment.simplify(row):
        yield x, segment
        x += segment.cell_length


def svg(playback: Playback, position: int, size: tuple[int, int], overlay: bool) -> Iterator[str]:
    """One self-contained picture: no script, no link, and no font to fetch."""
    playback.seek(position)
    screen = Screenshots(*size, overlay).take(PlayerReplay(playback))
    cells = [(x, y, segment) for y, row in enumerate(screen) for x, segment in _placed(row)]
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
    fill = _colours(segment.style)[1]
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
        f'fill="{_colours(style)[0]}"{looks}>{_xml(words[0])}</text>\n'
        for words in _SINGLY_SPACED.finditer(segment.text)
    )


def _colours(style: Style | None) -> tuple[str, str]:
    """Ink and paper."""
    style = style or Style()
    ink = (style.color or Color.parse(DARK.text)).get_truecolor().hex
    paper = (style.bgcolor or Color.parse(DARK.paper)).get_truecolor().hex
    return (paper, ink) if style.reverse else (ink, paper)


def _xml(text: str) -> str:
    return escape(text).replace("\ufffe", " ").replace("\uffff", " ")  # XML allows these two nowhere
