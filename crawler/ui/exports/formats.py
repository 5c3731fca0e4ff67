"""The kinds of file that a run can be exported as, and an export under way."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from crawler.runs.playback import Playback
from crawler.runs.work import Work

SUFFIXES = (".html", ".md", ".cast", ".svg")
_OPENING = {".svg": 0.95, ".md": 0.3}  # the share of an export that opening the run is
SIZE = 120, 40  # columns and rows


def opening_share(suffix: str) -> float:
    return _OPENING.get(suffix, 0.03)


@dataclass
class Export:
    """Iterating gives the file's text in small parts, between which `share` says how far it has got."""

    playback: Playback
    suffix: str
    first: int  # position
    last: int
    overlay: bool = False
    full: bool = False
    size: tuple[int, int] = SIZE

    @classmethod
    def opening(cls, run: Path, suffix: str, last: int | None, overlay: bool, full: bool) -> "Work[Export]":
        """From the run's start, with a playback of its own, so that no screen's is moved."""
        playback = yield from Playback.opening(run)
        return cls(playback, suffix, 0, len(playback) - 1 if last is None else last, overlay, full)

    @property
    def share(self) -> float:
        return max(self.playback.position - self.first, 0) / max(self.last - self.first, 1)

    def __iter__(self) -> Iterator[str]:
        """Each kind is imported as it is needed: Markdown is written sooner without the screens."""
        playback, overlay = self.playback, self.overlay
        if overlay:
            playback.disclose()
        if self.suffix == ".md":
            from crawler.runs.chronicle import chronicle

            return chronicle(playback, self.last, overlay, self.first, self.full)
        if self.suffix == ".svg":
            from crawler.ui.exports.svg import svg

            return svg(playback, self.last, self.size, overlay)
        from crawler.ui.exports.cast import cast
        from crawler.ui.exports.page import page

        return (page if self.suffix == ".html" else cast)(playback, self.last, self.size, overlay, self.first)
