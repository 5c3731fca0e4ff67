"""Every frame of a run at one size, packed small enough for a web page to hold several."""

import gzip
from base64 import b64encode
from collections.abc import Iterable
from typing import TypeVar

import msgspec
from rich.segment import Segment

from crawler.runs.access import PlayerReplay
from crawler.ui.exports.segments import colours
from crawler.ui.paint.rows import Ink, Row
from crawler.ui.screenshots import Screenshots

T = TypeVar("T")


class _Numbered(dict[T, int]):
    """Things numbered in the order that they were first asked for."""

    def __missing__(self, thing: T) -> int:
        number = self[thing] = len(self)
        return number


class Recording:
    """A frame lists the rows that changed, a row its spans, and a span is text, a width and a style."""

    def __init__(self, camera: Screenshots) -> None:
        self.camera = camera
        self._frames: list[list[int]] = []
        self._changed: list[list[int]] = []  # which rows, in each frame
        self._shown: list[Row] = [[]] * camera.size[1]
        self._rows, self._spans = _Numbered[tuple[int, ...]](), _Numbered[Segment]()
        self._row_numbers: dict[tuple[tuple[str, Ink], ...], int] = {}

    def add_frame(self, replay: PlayerReplay) -> None:
        rows = self.camera.rows(replay)
        changed = [y for y, row in enumerate(rows) if row != self._shown[y]]
        self._shown = rows
        self._changed.append(changed)
        self._frames.append([self._number_of(rows[y]) for y in changed])

    def _number_of(self, row: Row) -> int:
        if (number := self._row_numbers.get(key := tuple(row))) is None:
            spans = tuple(map(self._spans.__getitem__, self.camera.styles.segments(row)))
            number = self._row_numbers[key] = self._rows[spans]
        return number

    def packed(self) -> str:
        """JSON, through gzip and base64, so that nothing in it can be taken for markup."""
        styles = _Numbered[str]()
        spans = [(span.text, span.cell_length, styles[css(span)]) for span in self._spans]
        recording = {
            "size": self.camera.size,
            "styles": [*styles],
            "spans": spans,
            "rows": _zero_when_new(self._rows),
            "changed": self._changed,
            "frames": _zero_when_new(self._frames),
        }
        return b64encode(gzip.compress(msgspec.json.encode(recording), 6, mtime=0)).decode()


def _zero_when_new(lists: Iterable[Iterable[int]]) -> list[list[int]]:
    """Numbers from 1, with 0 for one that has not come up yet. It is always the next, and 0 packs better."""
    seen = set[int]()

    def short(number: int) -> int:
        is_new = number not in seen
        seen.add(number)
        return 0 if is_new else number + 1

    return [[*map(short, numbers)] for numbers in lists]


def css(span: Segment) -> str:
    ink, paper = colours(span.style)
    return f"color:{ink};background:{paper}" + ";font-weight:bold" * bool(span.style and span.style.bold)
