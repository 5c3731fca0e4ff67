"""The game's screen through a run, as an asciicast recording."""

import json
from collections.abc import Iterator

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style

from crawler.runs.access import PlayerReplay
from crawler.runs.playback import Playback
from crawler.runs.titles import title_of
from crawler.ui.exports.segments import placed
from crawler.ui.screenshots import Screenshots

Segments = list[list[Segment]]

# Seconds that a frame is held.
ERRAND, BEAT, MOMENT, READING_A_LETTER = 0.2, 0.6, 1.8, 0.05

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
    shown: Segments = [[] for _ in range(height)]
    yield _output(seconds, _HIDE_CURSOR + _CLEAR)
    for position in range(first, last + 1):
        playback.seek(position)
        screen = screenshots.take(replay)
        yield _output(seconds, "".join(map(_redrawn, range(height), shown, screen)))
        shown, seconds = (
            screen,
            seconds + held(playback, position, position in notable, not replay.known().depth),
        )
    yield _output(seconds + MOMENT, f"\x1b[{height};1H{_SHOW_CURSOR}")


def held(playback: Playback, position: int, notable: bool, in_town: bool) -> float:
    """Seconds for which a frame is shown."""
    turn = playback.turn_at(position)
    notes = playback.notes.get(turn, ()) if position == playback.position_of_turn(turn) else ()
    beat = MOMENT if notable or not position else ERRAND if in_town else BEAT
    return beat + READING_A_LETTER * sum(map(len, notes))


def _output(seconds: float, text: str) -> str:
    return json.dumps([round(seconds, 2), "o", text], ensure_ascii=False) + "\n"


def _redrawn(y: int, old: list[Segment], new: list[Segment]) -> str:
    """What a terminal must be sent to turn one row into the other."""
    kept = {(x, segment) for x, segment in placed(old)}
    parts, cursor = [], None
    for x, segment in placed(new):
        if (x, segment) not in kept:
            if x != cursor:
                parts.append(f"\x1b[{y + 1};{x + 1}H")
            parts.append((segment.style or Style()).render(segment.text, color_system=ColorSystem.TRUECOLOR))
            cursor = x + segment.cell_length
    return "".join(parts)
