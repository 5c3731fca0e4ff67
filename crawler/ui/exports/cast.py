"""The game's screen through a run, as an asciicast recording."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style

from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.runs.titles import title_of
from crawler.ui.exports.segments import placed
from crawler.ui.paint.rows import Row
from crawler.ui.screenshots import Screenshots

Spans = list[tuple[int, int, str]]  # of a row: where each starts and ends, and what a terminal is sent for it

# Seconds that a frame is held.
ERRAND, BEAT, MOMENT, READING_A_LETTER = 0.2, 0.6, 1.8, 0.05
KEPT_ROWS = 1000  # the log scrolls, so most rows that change have been drawn before

_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[2J", "\x1b[?25l", "\x1b[?25h"


def cast(
    playback: Playback, last: int, size: tuple[int, int], overlay: bool, first: int = 0
) -> Iterator[str]:
    """Asciicast v2, between two positions. A frame holds only what has changed."""
    width, height = size
    header = {"version": 2, "width": width, "height": height, "title": title_of(playback.setup)}
    yield json.dumps(header | {"env": {"TERM": "xterm-256color"}}) + "\n"
    screenshots, replay, seconds = Screenshots(width, height, overlay), PlayerReplay(playback), 0.0
    notable = {moment.position for moment in playback.moments(overlay)}
    rows: list[Row] = [[]] * height
    shown: list[Spans] = [[]] * height
    spans_of = lru_cache(KEPT_ROWS)(lambda row: _spans(screenshots.styles.segments(list(row))))
    yield _output(seconds, _HIDE_CURSOR + _CLEAR)
    for position in range(first, last + 1):
        playback.seek(position)
        before, rows, parts = rows, screenshots.rows(replay), []
        for y, row in enumerate(rows):
            if row != before[y]:
                old, shown[y] = shown[y], spans_of(tuple(row))
                parts.append(_redrawn(y, old, shown[y]))
        yield _output(seconds, "".join(parts))
        seconds += held(playback, position, position in notable, not replay.known().depth)
    yield _output(seconds + MOMENT, f"\x1b[{height};1H{_SHOW_CURSOR}")


def held(playback: Playback, position: int, notable: bool, in_town: bool) -> float:
    """Seconds for which a frame is shown."""
    turn = playback.turn_at(position)
    notes = playback.notes.get(turn, ()) if position == playback.position_of_turn(turn) else ()
    beat = MOMENT if notable or not position else ERRAND if in_town else BEAT
    return beat + READING_A_LETTER * sum(map(len, notes))


def _output(seconds: float, text: str) -> str:
    return json.dumps([round(seconds, 2), "o", text], ensure_ascii=False) + "\n"


def _spans(row: list[Segment]) -> Spans:
    return [
        (x, x + it.cell_length, (it.style or Style()).render(it.text, color_system=ColorSystem.TRUECOLOR))
        for x, it in placed(row)
    ]


def _redrawn(y: int, old: Spans, new: Spans) -> str:
    """What a terminal must be sent to turn one row into the other."""
    parts, cursor = [], None
    for start, end, sent in filterfalse(set(old).__contains__, new):
        if start != cursor:
            parts.append(f"\x1b[{y + 1};{start + 1}H")
        parts.append(sent)
        cursor = end
    return "".join(parts)
